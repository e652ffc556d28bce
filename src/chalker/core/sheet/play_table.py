"""Playing a table's visits in the order in which the players threw them."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

from chalker.core.errors import IllegalAction
from chalker.core.sheet.actions import Reader, enter, located, play_line
from chalker.core.sheet.headings import Owners
from chalker.core.sheet.rows import Line
from chalker.core.sheet.style import Progress
from chalker.core.sheet.table import Table
from chalker.core.sheet.visits import Visit
from chalker.core.text import quote
from chalker.core.timeline import Timeline

Block = list[Visit] | Line
"""Visits that are all played before any below them: one row, or rows whose columns run on without a gap."""

_DASH = re.compile("[-\u2013\u2014]+")
_NUMBER = re.compile(r"[0-9]{1,9}")
_WITH_REMAINDER = re.compile(r"(.+?) ?[ (]([0-9]{1,9})\)?")


class TablePlayer:
    def __init__(self, timeline: Timeline[Any], reader: Reader, source: str, table: Table) -> None:
        self._timeline, self._reader, self._style, self._source = timeline, reader, reader.style, source
        self._blocks = list(_blocks(table.rows))
        visits = [visit for row in table.rows if isinstance(row, list) for visit in row]
        self._last_lines = {player: visit.line for visit in visits if visit.text for player in visit.owners}
        # Names above a list that marks the end of each visit itself.
        typed = (action for visit in visits for action in reader.actions(visit.text))
        ends_own_visits = not self._style.visit_length and self._style.no_score in map(reader.spelling, typed)
        self._ends_visits = table.is_certain or not ends_own_visits
        self._leg_start = timeline.state

    def play(self, note: Callable[[str], None], start_order_is_known: bool) -> None:
        place = 0
        while place < len(self._blocks):
            cursor, before = self._timeline.cursor, self._progress()
            try:
                place = self._play_leg(place)
            except IllegalAction:
                may_differ = before.legs > 0 or not start_order_is_known
                end = self._play_with_another_opener(place, cursor, before, note) if may_differ else None
                if end is None:
                    raise
                place = end

    def _play_leg(self, first: int) -> int:
        """Play on until a leg ends with its block, or instructions have been obeyed. Returns the next block."""
        legs = self._progress().legs
        for place in range(first, len(self._blocks)):
            block = self._blocks[place]
            if isinstance(block, Line):
                play_line(self._timeline, self._reader, block, self._source)
                return place + 1
            self._play_block(block)
            if (progress := self._progress()).legs > legs and (progress.openers or self._turn() is None):
                return place + 1
        return len(self._blocks)

    def _play_with_another_opener(
        self, first: int, cursor: int, before: Progress, note: Callable[[str], None]
    ) -> int | None:
        """Leagues differ on who opens a leg. Believe a sheet whose leg only works out with somebody else first."""
        block, timeline = self._blocks[first], self._timeline
        if isinstance(block, Line) or (cursor and timeline.entries[cursor - 1].action in before.openers):
            return None
        for player, action in enumerate(before.openers):
            timeline.seek(cursor)
            try:
                enter(timeline, action)
                end = self._play_leg(first)
            except IllegalAction:
                continue
            after = self._progress()
            if after.legs == before.legs + 1 and (after.openers or self._turn() is None):
                note(f"{self._source}, line {block[0].line}: taken that {self._name(player)} threw first in this leg")
                return end
        return None

    def _play_block(self, block: Sequence[Visit]) -> None:
        is_one_row, before = block[0].line == block[-1].line, self._timeline.state
        legs = self._progress().legs
        queues: dict[Owners, deque[Visit]] = {}
        for visit in block:
            if visit.text:
                queues.setdefault(visit.owners, deque()).append(visit)
        while waiting := [queue[0] for queue in queues.values() if queue]:
            has_ended = is_one_row and self._progress().legs > legs
            if idle := next((each for each in waiting if self._is_no_throw(each, waiting, has_ended)), None):
                queues[idle.owners].popleft()
                continue
            visit, legs_before = self._next_visit(waiting), self._progress().legs
            self._play_visit(queues[visit.owners].popleft())
            overtaken = waiting[0] if is_one_row and waiting[0] is not visit else None
            if overtaken and self._progress().legs > legs_before and not _DASH.fullmatch(overtaken.text):
                raise self._refusal(overtaken, f"the leg was over before this visit; {self._opener_advice()}")
        for visit in block:
            if not visit.text:
                self._check_idle_remainders(visit, before)

    def _is_no_throw(self, visit: Visit, waiting: Sequence[Visit], leg_has_ended: bool) -> bool:
        """A dash for a player who had no turn, or the 501 at the top of a chalkboard."""
        if _DASH.fullmatch(visit.text):
            return leg_has_ended or self._turn() is None
        if not _is_number(visit.text, self._remainder(visit)):
            return False
        spelling = self._reader.spelling(visit.text)
        if not visit.by_remainder and not (spelling and self._style.gives_remainder(spelling)):
            return spelling is None
        # It is what was left. Beside another player's score, that is a first visit that scored nothing.
        beside = (each for each in waiting if each.line == visit.line)
        return bool(self._progress().openers) and all(_is_number(each.text, self._remainder(each)) for each in beside)

    def _next_visit(self, waiting: Sequence[Visit]) -> Visit:
        turn, first = self._turn(), min(waiting, key=lambda visit: visit.line)
        if due := next((visit for visit in waiting if turn in visit.owners), None):
            return due
        if turn is None:
            return first  # The rules say why not.
        openers = self._progress().openers
        has_left_a_gap = self._last_lines.get(turn, 0) > first.line or not self._timeline.cursor
        if openers and has_left_a_gap:  # The empty cell says who threw first.
            self._enter(first, openers[min(first.owners)])
            return first
        why = f"it is {self._name(turn)}'s turn, but the sheet has no visit for it"
        if self._style.no_score:
            why += f"; a dash is a visit that scored nothing, and {self._opener_advice()}"
        raise self._refusal(first, why)

    def _play_visit(self, visit: Visit) -> None:
        before, left = self._progress(), self._remainder(visit)
        if before.openers:
            self._leg_start = self._timeline.state
        if visit.leg is not None and visit.leg != before.legs and self._turn() is not None:
            if visit.leg > before.legs:
                raise self._refusal(visit, "the sheet starts another leg here, but nobody has won the one before")
            raise self._refusal(visit, "the sheet has this in a leg that was already won")
        actions, remainders = self._actions(visit, left)
        blanks = self._style.miss, self._style.no_score
        for action in actions:
            is_over = self._progress().visits > before.visits or self._turn() not in (*visit.owners, None)
            turn, cursor = self._turn(), self._timeline.cursor
            if is_over and self._style.visit_length and self._reader.spelling(action) in blanks:
                continue  # A column for each dart may be filled up after the last.
            self._enter(visit, action)
            began_another = self._turn() != turn or self._progress().visit_is_open or self._style.visit_length
            if is_over and began_another and self._timeline.cursor > cursor and not self._reader.is_instruction(action):
                raise self._refusal(visit, f"a cell is one visit, and this one had ended before {quote(action)}")
        if self._ends_visits and self._style.no_score and self._progress().visit_is_open:
            self._enter(visit, self._style.no_score)
        if left is not None:
            self._check_figures(visit, remainders, left - self._progress().points)

    def _actions(self, visit: Visit, left: int | None) -> tuple[list[str], list[str]]:
        """The visit's actions, and what the sheet says was left after them."""
        text, remainders = visit.text, visit.remainders
        if visit.by_remainder and _NUMBER.fullmatch(text):
            if left is None or int(text) > left:
                raise self._refusal(visit, "this game has no remainder" if left is None else f"only {left} was left")
            return [self._style.total(left - int(text))], remainders
        found = _WITH_REMAINDER.fullmatch(text) if left is not None and len(text) < 100 else None
        is_bracketed = text.endswith(")")
        if found and is_bracketed and found[1] == str(left) and 0 < int(found[2]) <= (self._style.visit_length or 0):
            return [self._style.total(int(found[1]), throws=int(found[2]))], remainders
        if found and (is_bracketed or not self._reader.is_single_throw(found[2])):
            is_phrase = not is_bracketed and self._reader.actions(text)[-1] != found[2]
            if not is_phrase:
                text, remainders = found[1], [*remainders, found[2]]
        actions = self._reader.actions(text)
        blank = self._style.miss or self._style.no_score
        return [blank if blank and _DASH.fullmatch(each) else each for each in actions], remainders

    def _check_figures(self, visit: Visit, remainders: Sequence[str], left: int) -> None:
        points = self._progress().points
        for written in remainders:
            is_remark = not any(map(str.isdigit, written)) or (left == 0 and not written.isdecimal())
            if not is_remark and not _is_number(written, left):
                raise self._mismatch(visit, f"the sheet has {quote(written)} left, but this visit leaves {left}")
        scored = (self._style.remainder(self._leg_start, min(visit.owners)) or 0) - left
        for written in visit.totals:
            if points and written.isdecimal() and not any(_is_number(written, each) for each in (points, left, scored)):
                raise self._mismatch(
                    visit, f"the sheet has {quote(written)} beside it, but it scores {points} and leaves {left}"
                )

    def _check_idle_remainders(self, visit: Visit, before: object) -> None:
        """A remainder with no score beside it is carried down, or starts a leg."""
        lefts = [
            self._style.remainder(state, player) for state in (before, self._timeline.state) for player in visit.owners
        ]
        for written in visit.remainders:
            if lefts[0] is not None and written.isdecimal() and not any(_is_number(written, each) for each in lefts):
                raise self._mismatch(visit, f"the sheet has {quote(written)} left and no score, but {lefts[0]} is left")

    def _enter(self, visit: Visit, action: str) -> None:
        try:
            enter(self._timeline, action)
        except IllegalAction as refusal:
            raise located(refusal, self._place(visit)) from None

    def _progress(self) -> Progress:
        return self._style.progress(self._timeline.state)

    def _turn(self) -> int | None:
        return self._timeline.rules.turn(self._timeline.state)

    def _remainder(self, visit: Visit) -> int | None:
        turn = self._turn()
        player = turn if turn is not None and turn in visit.owners else min(visit.owners)
        return self._style.remainder(self._timeline.state, player)

    def _name(self, player: int) -> str:
        return quote(self._timeline.rules.players[player])[1:-1]

    def _opener_advice(self) -> str:
        openers = self._style.progress(self._timeline.rules.start()).openers
        return f"a line such as {openers[-1]} above a leg says who threw first" if openers else "every turn needs one"

    def _place(self, visit: Visit) -> str:
        place = f"{self._source}, line {visit.line}, column {quote(visit.heading)}"
        return f"{place}, {quote(visit.text)}" if visit.text else place

    def _refusal(self, visit: Visit, why: str) -> IllegalAction:
        return IllegalAction(f"{self._place(visit)}: {why}", reason="bad-table")

    def _mismatch(self, visit: Visit, why: str) -> IllegalAction:
        return IllegalAction(f"{self._place(visit)}: {why}", reason="wrong-remainder")


def _is_number(written: str, number: int | None) -> bool:
    return bool(_NUMBER.fullmatch(written)) and int(written) == number


def _blocks(rows: Sequence[Block]) -> Iterator[Block]:
    """Columns with no gaps just list each player's visits, so their rows need not keep step."""
    rows = [row for row in rows if row]
    for is_visits, run in groupby(
        rows, lambda row: isinstance(row, list) and (row[0].leg, any(each.text for each in row))
    ):
        blocks = list(run)
        scores = [row for row in blocks if isinstance(row, list)]
        sides = [{visit.owners for visit in row if visit.text and not _DASH.fullmatch(visit.text)} for row in scores]
        is_packed = all(len(side) == len(row) for side, row in zip(sides, scores, strict=True)) and all(
            below <= above for above, below in pairwise(sides)
        )
        if is_visits and is_packed:
            yield [visit for row in scores for visit in row]
        else:
            yield from blocks
