"""Between a competition and the boards: which matches each may start, and how their results get back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from chalker.club.competition.competition import log_of, plan_of
from chalker.club.competition.matches import match_for
from chalker.club.competition.step import Step
from chalker.club.competition.view_types import CardMatchView, CompetitionView, FixtureView
from chalker.core.copies import new_id
from chalker.core.errors import ChalkerError, IllegalAction
from chalker.core.save import FixtureMark, Save
from chalker.host.boards import Board, kind_of
from chalker.host.competitions import OpenCompetition
from chalker.host.protocol import Call
from chalker.host.refusal import Refused
from chalker.match import Match, session_of

_MOST_OFFERED = 24


class Slot(NamedTuple):
    """A fixture, or one match of its card."""

    fixture: str
    part: int | None

    @classmethod
    def of(cls, mark: FixtureMark) -> "Slot":
        fixture, _, part = mark["fixture"].partition("/")
        return cls(fixture, int(part) if part.isdecimal() else None)

    def within(self, view: CompetitionView) -> FixtureView | CardMatchView | None:
        fixture = next((each for each in view["fixtures"] if each["id"] == self.fixture), None)
        if fixture is None or self.part is None:
            return fixture
        return next((each for each in fixture["card"] if each["part"] == self.part), None)


def save_for(held: OpenCompetition, slot: Slot) -> Save:
    plan, own_files = plan_of(held.competition)
    step = Step(plan, log_of(held.competition).timeline.state, slot._asdict())
    return session_of(match_for(step, held.competition.id, own_files)).save()


def open_to(view: CompetitionView, board: Board) -> list[tuple[FixtureView, Slot]]:
    """What is called to this board. If the competition calls nobody, any board may take what is ready."""
    if board.kind != kind_of(view) or board.number > len(view["boards"]) > 0:
        return []
    fixtures = view["fixtures"]
    if view["boards"]:
        called = {view["boards"][board.number - 1]["fixture"]}
        if called == {None} and view["card"]:  # A card's matches spread to the idle boards.
            called = {each["fixture"] for each in view["boards"]}
        fixtures = [each for each in fixtures if each["id"] in called]
    return [(fixture, slot) for fixture in fixtures for slot in _ready_slots(fixture)]


def _ready_slots(fixture: FixtureView) -> Iterator[Slot]:
    if not fixture["card"] and fixture["state"] == "ready":
        yield Slot(fixture["id"], None)
    for match in fixture["card"] if fixture["state"] in ("ready", "playing") else ():
        if match["state"] == "ready" and all(match["players"]):
            yield Slot(fixture["id"], match["part"])


class CallSheet:
    """Each board's calls in one competition. A call keeps its match's id for as long as it stands."""

    def __init__(self) -> None:
        self.calls: dict[Board, list[Call]] = {}
        self._ids: dict[tuple[Board, Slot], str] = {}
        self._saves: dict[Slot, tuple[object, Save]] = {}
        self._made_from: object = None

    def update(self, held: OpenCompetition, boards: Sequence[Board]) -> None:
        if self._made_from == (made_from := (len(held.lines), boards)):
            return
        view, ids = held.view, dict[tuple[Board, Slot], str]()
        self.calls, playing = {board: [] for board in boards}, set(_players_in_play(view))
        for board in boards:
            # A match with a busy player is still offered, because the other board may only be lagging.
            offers = sorted(open_to(view, board), key=lambda each: not playing.isdisjoint(_players(*each)))
            for fixture, slot in offers[:_MOST_OFFERED]:
                with suppress(ChalkerError):  # Its game may have left the host's presets. The desk's start says so.
                    save = self._save(held, fixture, slot)
                    id = ids[board, slot] = self._ids.get((board, slot)) or new_id()
                    self.calls[board].append(_call(view, fixture, slot, replace(save, id=id), playing))
        self._ids, self._made_from = ids, made_from
        self._saves = {slot: self._saves[slot] for _, slot in ids}

    def _save(self, held: OpenCompetition, fixture: FixtureView, slot: Slot) -> Save:
        """Setting up a match takes milliseconds, so it is done again only if its players or their options change."""
        entrants = [each for each in held.view["entrants"] if each["name"] in fixture["sides"]]
        players = _players(fixture, slot), entrants
        if slot not in self._saves or self._saves[slot][0] != players:
            self._saves[slot] = players, save_for(held, slot)
        return self._saves[slot][1]


def _players(fixture: FixtureView, slot: Slot) -> list[str]:
    if slot.part is None:
        return [side for side in fixture["sides"] if side]
    return [name for side in fixture["card"][slot.part - 1]["players"] for name in side or ()]


def _players_in_play(view: CompetitionView) -> Iterator[str]:
    for fixture in (each for each in view["fixtures"] if each["state"] == "playing"):
        parts: list[int | None] = [each["part"] for each in fixture["card"] if each["state"] == "playing"]
        for part in parts if fixture["card"] else [None]:
            yield from _players(fixture, Slot(fixture["id"], part))


def _call(view: CompetitionView, fixture: FixtureView, slot: Slot, save: Save, playing: set[str]) -> Call:
    if slot.part is None:
        label = next(each["title"] for each in view["rounds"] if each["id"] == fixture["round_id"])
        sides = [side or "" for side in fixture["sides"]]
    else:
        label = view["card"][slot.part - 1]["label"]
        sides = [" & ".join(side or ()) for side in fixture["card"][slot.part - 1]["players"]]
    return {
        "competition": view["id"],
        "name": view["name"],
        "fixture": slot.fixture,
        "part": slot.part,
        "label": label,
        "sides": sides,
        "marker": fixture["marker"],
        "busy": [name for name in _players(fixture, slot) if name in playing],
        "document": save.dumps(),
    }


def take_up(held: OpenCompetition, slot: Slot, match: Match, board: Board) -> None:
    """Start the fixture that a board's new match claims to be, if it is that board's to play."""
    if begun := is_played_by(held, slot, match.id):  # It was started before the competition came to the host.
        number = next(each["board"] for each in held.view["fixtures"] if each["id"] == slot.fixture)
        is_here = board.kind == kind_of(held.view) and (slot.part is not None or number in (None, board.number))
        if not is_here or match.id not in matches_in_play(held.view):
            raise Refused("not-yours", "another board has this match")
    elif slot not in (each for _, each in open_to(held.view, board)):
        raise IllegalAction(f"the fixture was not called to {board.name} when this match reached the host")
    ours, theirs = save_for(held, slot), session_of(match).save()
    if any(getattr(ours, key) != getattr(theirs, key) for key in ("family", "players", "config", "seed")):
        raise Refused("not-yours" if begun else "other-rules", "the fixture has other players or rules than this match")
    if not begun:
        start(held, slot, match.id, board)


def matches_in_play(view: CompetitionView) -> Iterator[str | None]:
    for fixture in view["fixtures"]:
        if fixture["state"] == "playing":
            yield fixture["match"]
            yield from (each["match"] for each in fixture["card"] if each["state"] == "playing")


def start(held: OpenCompetition, slot: Slot, match: str, board: Board) -> None:
    move(held, slot, board)
    held.begin(slot.fixture, slot.part, match)


def move(held: OpenCompetition, slot: Slot, board: Board) -> None:
    """Have the competition show the fixture where it is really played, if it can."""
    boards = held.view["boards"] if board.kind == kind_of(held.view) and slot.part is None else []
    if board.number <= len(boards) and boards[board.number - 1]["fixture"] != slot.fixture:
        with suppress(IllegalAction):
            held.competition.call(slot.fixture, board.number)


def has_known(held: OpenCompetition, match: str) -> bool:
    """Whether this match has ever been in the competition, even if the desk has since taken it out."""
    return any(match in line for line in held.lines)


def is_played_by(held: OpenCompetition, slot: Slot, match: str) -> bool:
    """Not once the desk has put the fixture back, or decided it."""
    shown = slot.within(held.view)
    return shown is not None and shown["match"] == match and shown["how"] in (None, "match")


def follow(held: OpenCompetition, slot: Slot, match: Match, board: Board) -> None:
    """Bring the fixture into line with its match: a result, a corrected one, or one that has been undone."""
    shown = slot.within(held.view)
    if shown is None or not is_played_by(held, slot, match.id):
        raise IllegalAction("the desk has put back or decided the fixture")
    if match.result().ending != "playing":
        held.competition.record(slot.fixture, match, part=slot.part)
    elif shown["state"] == "done":
        held.competition.put_back(slot.fixture, part=slot.part)
        start(held, slot, match.id, board)
