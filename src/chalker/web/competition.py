"""The worker's calls about competitions. One is open at a time, beside any open match."""

import datetime
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TypedDict

from chalker.catalogue.games import Game, family
from chalker.club.competition import Competition
from chalker.club.competition.competition import competition_of, log_of, plan_of, view_of
from chalker.club.competition.configure import split_pair
from chalker.club.competition.entrants import Entrant, check_distinct
from chalker.club.competition.field import field_of, late_entrant, with_handicaps
from chalker.club.competition.matches import stand_in
from chalker.club.competition.rules import read_action
from chalker.club.competition.sheets import page, rows
from chalker.club.competition.sheets.names import Listed, read_list
from chalker.club.competition.view_types import CompetitionView
from chalker.club.roster import Roster, rules_of
from chalker.core.errors import IllegalAction, SetupError
from chalker.core.rules import Json
from chalker.core.sheet.export import csv_text
from chalker.core.text import quote
from chalker.match import Match
from chalker.web.offers import Offer, game_of, labelled_refusals

_STEPS = {
    "start": "the start of {}",
    "record": "the result of {}",
    "walkover": "the walkover in {}",
    "put_back": "putting back {}",
    "line_up": "a line-up for {}",
    "call": "the call of {}",
    "mark": "the marker of {}",
    "withdraw": "the withdrawal of {}",
    "reinstate": "the return of {}",
    "change": "the change to {}",
    "adjust": "the points of {}",
    "enter": "the late entry",
    "choose": "the choice of who advances",
    "set_boards": "the number of boards",
    "schedule": "a date",
}
_ROWS = {"results": rows.result_rows, "table": rows.table_rows, "cards": rows.card_rows}


class CompetitionSnapshot(TypedDict):
    view: CompetitionView
    cursor: int
    last: Json | None
    undo: str | None
    """What undo would take back, in a few words."""
    redo: str | None


class Calls:
    _competition: Competition

    def __init__(self, folder: Path, own_files: Sequence[Path]) -> None:
        self._folder, self._own_files = folder, own_files
        self._records: list[str] = []

    def receive(self) -> None:
        """The user's rulebooks arrive as this call's files."""

    def about(self, offer: Offer, options: Json) -> Json:
        """What the form for a new competition shows of its game."""
        with labelled_refusals(offer):
            return _about(game_of(offer, self._folder), options)

    def names(self, text: str, pairs: bool) -> Json:
        """How many entrants the text lists, and everyone among them."""
        field = [Entrant(each.name, squad=each.squad) for each in read_list(text)]
        field = list(map(split_pair, field)) if pairs else field
        check_distinct(field)
        return {"count": len(field), "members": [name for each in field for name in each.members]}

    def new(self, format: str, offer: Offer, options: Json, entrants: Json, settings: Json, weekly: str | None) -> Json:
        """`entrants` has their `text`, and what `field_of` needs. A card's games are offers."""

        def find(each: Offer) -> Game:
            return game_of(each, self._folder)

        listed = with_handicaps(read_list(entrants["text"]), entrants["fair"])
        roster, ranking = _roster(entrants["roster"]), entrants["ranking"]
        with nullcontext() if "card" in settings else labelled_refusals(offer):
            how = {"pairs": entrants["pairs"], "handicaps": entrants["handicaps"]}
            field = field_of(listed, find(offer), options, roster, **how, rank=ranking and (lambda *_: ranking))
            competition = competition_of(find, format, field, offer, options, settings)
            if weekly:
                settings |= {"dates": _weeks_from(weekly, view_of(competition))}
                competition = competition_of(find, format, field, offer, options, settings)
        return _whole(self._adopt(competition))

    def open(self, text: str) -> Json:
        competition = self._adopt(self._load(text))
        return {"details": _details(competition), "snapshot": _snapshot(competition)}

    def convert(self, text: str) -> Json:
        """An imported file as one document. The open competition stays open."""
        return _whole(self._load(text))

    def step(self, name: str, values: list[object], named: Json) -> Json:
        """Call one of the `Competition`'s methods."""
        if name not in (*_STEPS, "undo", "redo"):
            raise IllegalAction(f"{quote(name)} is no step of a competition")
        getattr(self._competition, name)(*values, **named)
        return self._change()

    def start(self, fixture: str, part: int | None) -> Json:
        match = self._competition.start(fixture, part=part)
        return {"document": match.dumps(), **self._change()}

    def record_match(self, fixture: str, part: int | None, text: str) -> Json:
        self._competition.record(fixture, Match.loads(text, presets=self._own_files), part=part)
        return self._change()

    def enter(self, text: str, against: str | None, roster: str | None) -> Json:
        self._competition.enter(late_entrant(self._competition, _one(text), _roster(roster)), against=against)
        return self._change()

    def csv(self, kind: str) -> str:
        return csv_text(_ROWS[kind](view_of(self._competition)))

    def sheet(self, fixture: str | None) -> Json:
        """The page to print. Its style comes apart, because the app's policy allows no style element."""
        return {"html": page.sheet(view_of(self._competition), fixture), "style": page.STYLE}

    def _load(self, text: str) -> Competition:
        rulebooks = (file for file in self._folder.glob("opened/**/*") if file.suffix in family("race").SUFFIXES)
        return Competition.loads(text, presets=[*self._own_files, *rulebooks])

    def _adopt(self, competition: Competition) -> Competition:
        self._competition = competition
        self._records.clear()
        log_of(competition).keep_journal(self._records.append)
        return competition

    def _change(self) -> Json:
        return {"record": self._records.pop() if self._records else None, "snapshot": _snapshot(self._competition)}


def _roster(text: str | None) -> Roster:
    return Roster.loads(text) if text else Roster()


def _one(text: str) -> Listed:
    if len(listed := read_list(text)) != 1:
        raise SetupError("type one name")
    return listed[0]


def _weeks_from(first: str, view: CompetitionView) -> list[datetime.date]:
    rounds = {each["round"] for each in view["fixtures"] if each["stage"] == view["fixtures"][0]["stage"]}
    try:
        return [datetime.date.fromisoformat(first) + datetime.timedelta(weeks=week) for week in range(len(rounds))]
    except (ValueError, OverflowError):
        raise SetupError("the first round's date is no date", reason="bad-date") from None


def _about(game: Game, options: Json) -> Json:
    rules = rules_of(stand_in(game, options))
    handicap = rules.handicap and {"option": rules.handicap.option, "label": rules.handicap.label}
    return {"handicap": handicap, "stats": [[stat.key, stat.label] for stat in rules.stats.stats if stat.ranked]}


def _details(competition: Competition) -> Json:
    plan, own_files = plan_of(competition)
    try:
        return {} if plan.card else _about(plan.parts[0].game.find(own_files), {})
    except SetupError:
        return {}


def _snapshot(competition: Competition) -> CompetitionSnapshot:
    timeline, view = log_of(competition).timeline, view_of(competition)
    done, undone = timeline.entries[: timeline.cursor][-1:], timeline.entries[timeline.cursor :][:1]
    return {
        "view": view,
        "cursor": timeline.cursor,
        "last": {"at": done[0].at} if done else None,
        "undo": _in_words(done[0].action, view) if done else None,
        "redo": _in_words(undone[0].action, view) if undone else None,
    }


def _in_words(action: str, view: CompetitionView) -> str:
    fields = read_action(action)
    sides = (each["sides"] for each in view["fixtures"] if each["id"] == fields.get("fixture"))
    return _STEPS[fields["do"]].format(" v ".join(filter(None, next(sides, ()))) or fields.get("name", "a fixture"))


def _whole(competition: Competition) -> Json:
    return {"document": competition.dumps(), "details": _details(competition), "snapshot": _snapshot(competition)}
