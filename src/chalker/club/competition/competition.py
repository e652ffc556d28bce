"""The public face of a competition."""

import datetime
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, cast

from chalker.catalogue.games import Catalogue, FilePath, Game, PresetSources
from chalker.club.competition import matches
from chalker.club.competition.cards import line_up_in_order
from chalker.club.competition.configure import check_options, configure, split_pair
from chalker.club.competition.entrants import Entrant, read_entrant, read_names
from chalker.club.competition.games import per_player_options
from chalker.club.competition.plan import Plan
from chalker.club.competition.results import settled_parts
from chalker.club.competition.rules import FAMILY, CompetitionRules, write_action
from chalker.club.competition.settings import read_date, read_format, read_mapping
from chalker.club.competition.state import State
from chalker.club.competition.step import Step
from chalker.club.competition.view import Viewer
from chalker.club.competition.view_types import CompetitionView
from chalker.core.errors import IllegalAction, SaveError, SetupError
from chalker.core.json_reader import split_document
from chalker.core.options import combine_options
from chalker.core.plain_data import plain_data
from chalker.core.replay import FrozenTimeline
from chalker.core.rules import Json
from chalker.core.save import is_ours, read_save
from chalker.core.session import Session
from chalker.core.text import quote
from chalker.core.timeline import Timeline
from chalker.match import Match, session_of

AnyEntrant = str | Sequence[str] | Mapping[str, Any]


class Competition:
    """A configuration and a log of results. Brackets, tables and the order of play are derived from them.

    `format` is knockout, double, league or groups, and `entrants` are in seed order. `options` go to the game; any
    other keyword is the competition's. Each method that changes it is one step of undo, or raises a ChalkerError and
    changes nothing. `part` is the number of a match on a team card.
    """

    def __init__(
        self,
        format: str,
        entrants: Sequence[AnyEntrant],
        *,
        game: FilePath | Mapping[str, Any] | None = None,
        options: Mapping[str, Any] | None = None,
        presets: PresetSources = None,
        **settings: Any,
    ) -> None:
        self._create(Catalogue(presets).find, *plain_data((format, entrants, game, options, settings)))

    def _create(
        self, find: Callable[[Any], Game], format: object, entrants: object, game: object, options: object, more: object
    ) -> None:
        config, own_files = configure(read_format(format), entrants, game, options, more, find)
        plan = Plan(format, config)
        self._hold(plan, Session(Timeline(CompetitionRules(plan))), own_files)

    def _hold(self, plan: Plan, session: Session[State], own_files: Sequence[Path]) -> None:
        self._plan, self._session, self._own_files = plan, session, [file.absolute() for file in own_files]
        self._viewer = Viewer(plan, self._own_files)

    @property
    def id(self) -> str:
        """The same in every save of this competition, and different for any other."""
        return self._session.id

    def view(self) -> dict[str, Any]:
        """The fixtures, tables, brackets and places, as plain JSON data."""
        return cast(Json, view_of(self))

    def start(self, fixture: str, *, part: int | None = None) -> Match:
        """Mark a ready fixture as playing, and return its match."""
        match = matches.match_for(self._step(fixture=fixture, part=part), self.id, self._own_files)
        self._do("start", fixture=fixture, part=part, match=match.id)
        return match

    def record(self, fixture: str, result: Match | Sequence[int], *, part: int | None = None) -> None:
        """Give or correct a result: a finished match, or a score in the order of the fixture's sides."""
        if not isinstance(result, Match):
            return self._do("record", fixture=fixture, part=part, score=result)
        step, session = self._step(fixture=fixture, part=part), session_of(result)
        self._do("record", fixture=fixture, part=part, **matches.result_of(step, result))
        session.fixture = session.fixture or matches.mark_of(step, self.id)
        return None

    def walkover(self, fixture: str, winner: str, *, part: int | None = None) -> None:
        """Let `winner` win unplayed."""
        self._do("walkover", fixture=fixture, part=part, winner=winner)

    def put_back(self, fixture: str, *, part: int | None = None) -> None:
        """Make a started or done fixture ready again."""
        self._do("put_back", fixture=fixture, part=part)

    def line_up(self, fixture: str, team: str, players: Sequence[str] | Mapping[int, AnyEntrant | None]) -> None:
        """Fill in one side of a card: from a list of those present, in playing order, or by each match's number.

        A list leaves alone the matches that have begun. In a mapping, an empty list forfeits that match, and None
        leaves it to be named later.
        """
        if not isinstance(players := plain_data(players), Mapping):
            in_order = line_up_in_order(self._plan.card, read_names(players, "a line-up"))
            fixed = settled_parts(self._step(fixture=fixture, team=team))
            players = {at + 1: names for at, names in enumerate(in_order) if at not in fixed}
        named = {
            key if isinstance(key, str) else quote(key): [names] if isinstance(names, str) else names
            for key, names in players.items()
        }
        self._do("line_up", fixture=fixture, team=team, matches=named)

    def withdraw(self, name: str, *, strike: bool = False) -> None:
        """Give a walkover in each fixture not yet done. In a league, `strike` removes all their fixtures instead."""
        self._do("withdraw", name=name, strike=bool(strike) or None)

    def reinstate(self, name: str) -> None:
        """End a withdrawal. Its walkovers stand until each is put back."""
        self._do("reinstate", name=name)

    def enter(self, entrant: AnyEntrant, *, against: str | None = None) -> None:
        """Add a late entrant in place of a bye: that of `against`, or else of the lowest seed who has one."""
        late = read_entrant(plain_data(entrant), "the late entrant")
        if all(each.players for each in self._plan.entrants):
            late = split_pair(late)
        self._do("enter", entrant=self._checked(late), against=against)

    def change(
        self,
        entrant: str,
        *,
        name: str | None = None,
        squad: Sequence[str] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        """Mend a name, replace a squad, or set per-player options, such as a handicap, for the matches to come."""
        step = self._step()
        old = step.state.entrant(step.entrant(entrant))
        fields = {
            "name": old.name if name is None else name,
            "players": old.players,
            "squad": old.squad if squad is None else squad,
            "options": combine_options(old.options, read_mapping(options, "options")),
        }
        new = read_entrant(plain_data(fields), quote(old.name))
        kept = {member: id for member, id in old.people.items() if member in new.members}
        own = {
            key: {member: each for member, each in value.items() if member in new.members or member not in old.members}
            if isinstance(value, Mapping)
            else value
            for key, value in new.options.items()
        }
        self._do("change", name=entrant, entrant=self._checked(replace(new, people=kept, options=own)))

    def adjust(self, name: str, points: int) -> None:
        """Add table points, or dock them with a negative number."""
        self._do("adjust", name=name, points=points)

    def choose(self, *names: str) -> None:
        """Say who advances, among those whom a finished group leaves level."""
        self._do("choose", names=names)

    def call(self, fixture: str, board: int) -> None:
        """Call or move a fixture to a board that is not in play."""
        self._do("call", fixture=fixture, board=board)

    def mark(self, fixture: str, name: str) -> None:
        """Name the marker of a fixture that is on a board. They need not be an entrant."""
        self._do("mark", fixture=fixture, name=name)

    def set_boards(self, boards: int) -> None:
        """Change the number of boards."""
        self._do("set_boards", boards=boards)

    def schedule(
        self, date: str | datetime.date | None, *, round: int | str | None = None, fixture: str | None = None
    ) -> None:
        """Give or move the date of one round or one fixture. None takes it away."""
        if (round is None) == (fixture is None):
            raise IllegalAction("a date is for either a round or a fixture")
        self._do("schedule", date=None if date is None else read_date(date), round=round, fixture=fixture)

    def undo(self) -> bool:
        """Take back one step; False if there is none."""
        return self._session.timeline.seek(self._session.timeline.cursor - 1)

    def redo(self) -> bool:
        """Repeat the step last taken back; False if there is none."""
        return self._session.timeline.seek(self._session.timeline.cursor + 1)

    def dumps(self) -> str:
        """The whole competition as JSON, in the format of a match's save."""
        return self._session.save().dumps()

    @classmethod
    def loads(cls, text: str, *, presets: PresetSources = None) -> Self:
        """Open a saved competition. `presets` is needed only to start matches of a game in a file of one's own."""
        data, journal = split_document(text)
        if not is_ours(data):
            raise SaveError("this JSON is not a competition of Chalker", reason="not-a-competition")
        save = read_save(data, journal)
        if save.family != FAMILY:
            raise SaveError("this is the save of a match, not of a competition", reason="not-a-competition")
        if max(save.revisions, default=save.revision) > CompetitionRules.revision:
            raise SaveError("this competition is from a newer Chalker; upgrade Chalker to open it", code="newer-save")
        try:
            plan = Plan(save.game, save.config)
            if save.players:
                raise SetupError("it lists players")
        except SetupError as problem:
            raise SaveError(f"the competition is damaged: {problem}") from None
        session = Session.open(CompetitionRules(plan), save)
        if isinstance(session.timeline, FrozenTimeline):
            raise SaveError(f"the competition is damaged: {session.timeline.difference}")
        competition = cls.__new__(cls)
        competition._hold(plan, session, Catalogue(presets).own_files() if presets else [])
        return competition

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._hold(self._plan, self._session.copy(), self._own_files)
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (type(self), self.dumps(), self._own_files)

    def __repr__(self) -> str:
        state = self._session.timeline.state
        return f"<Competition {self._plan.name!r}, {state.done} of {state.total} fixtures done>"

    def _step(self, **fields: object) -> Step:
        """For reading only: its state is the one in effect."""
        return Step(self._plan, self._session.timeline.state, plain_data(fields))

    def _do(self, verb: str, **fields: object) -> None:
        self._session.timeline.play(write_action(verb, plain_data(fields)), int(time.time()))

    def _checked(self, entrant: Entrant) -> Json | str:
        games = [part.game.find(self._own_files) for part in self._plan.parts] if entrant.options else []
        return check_options(entrant, [option for game in games for option in per_player_options(game)]).to_json()


def _unpickle(kind: type[Competition], text: str, own_files: list[Path]) -> Competition:
    return kind.loads(text, presets=own_files)


def competition_of(
    find: Callable[[Any], Game], format: object, entrants: object, game: object, options: object, settings: object
) -> Competition:
    """For the app, which finds its games in its own way."""
    competition = Competition.__new__(Competition)
    competition._create(find, format, entrants, game, options, settings)
    return competition


def view_of(competition: Competition) -> CompetitionView:
    """`Competition.view`, with its keys known to the type checker."""
    return competition._viewer.view(competition.id, competition._session.timeline.state)


def log_of(competition: Competition) -> Session[State]:
    """For Chalker's own front ends."""
    return competition._session


def plan_of(competition: Competition) -> tuple[Plan, list[Path]]:
    """Its plan, and the user's files in which its games are looked for."""
    return competition._plan, competition._own_files
