"""What a competition adds to a season: its typed results. A match that was scored is an ordinary save already."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from chalker.club.competition.cards import card_of
from chalker.club.competition.competition import Competition, log_of, plan_of
from chalker.club.competition.games import Sides, own_options, rules_between, try_part
from chalker.club.competition.plan import Plan
from chalker.club.competition.rules import read_action
from chalker.club.competition.state import Fixture, Outcome, State
from chalker.club.record import Player, Record, typed_trail
from chalker.core.errors import SetupError
from chalker.core.result import Result, Side
from chalker.core.save import FixtureMark
from chalker.core.stats import StatGroup


class _Decided(NamedTuple):
    id: str
    fixture: Fixture
    part: int
    sides: Sides | None
    """None where the players are not known, or are whole teams."""
    outcome: Outcome


def records_of(competition: Competition) -> tuple[list[Record], dict[str, StatGroup]]:
    """A record for each typed result between named people. A walkover's record only annuls the match it replaced."""
    (plan, own_files), timeline = plan_of(competition), log_of(competition).timeline
    state = timeline.state
    actions = (read_action(entry.action) for entry in timeline.entries[: timeline.cursor] if '"match"' in entry.action)
    scored = {_id_of(str(action.get("fixture")).strip().upper(), action.get("part")) for action in actions}
    try:
        games = [try_part(part, own_files, {}) for part in plan.parts]
    except SetupError:
        return [], {}  # Without its game, nobody can say which leaderboard a result belongs on.
    units = [rules.result(rules.start()).unit for rules in games]
    records, trail = [], typed_trail(timeline.cursor)
    for each in _decided(plan, state):
        rules, outcome = games[each.part], each.outcome
        if outcome.how == "typed" and each.sides:
            result, players = _result(each.sides, outcome, units[each.part]), _players(competition, each, each.sides)
        elif not outcome.was_played and each.id in scored:
            result, players = Result("abandoned", "", ()), ()
        else:
            continue
        mark: FixtureMark = {"competition": competition.id, "name": plan.name, "fixture": each.id}
        game = (rules.family, rules.game, rules.title or rules.game, rules.stats.key)
        records.append(Record(f"{competition.id}/{each.id}", trail, outcome.at, *game, result, players, mark))
    return records, {rules.stats.key: rules.stats for rules in games}


def _id_of(fixture: str, part: object) -> str:
    return fixture if part is None else f"{fixture}/{part}"


def _decided(plan: Plan, state: State) -> Iterator[_Decided]:
    for tie, fixture in zip(plan.draw.ties, state.fixtures, strict=True):
        if fixture.card:
            for at, match in enumerate(card_of(plan, state, fixture)):
                home, away = match.players
                if match.outcome:
                    yield _Decided(
                        _id_of(tie.id, at + 1), fixture, at, (home, away) if home and away else None, match.outcome
                    )
        elif fixture.outcome and not plan.card:
            first, second = map(state.entrant, fixture.sides)
            sides = None if first.squad or second.squad else (first.side, second.side)
            yield _Decided(tie.id, fixture, 0, sides, fixture.outcome)


def _result(sides: Sides, outcome: Outcome, unit: str) -> Result:
    seats = (range(len(sides[0])), range(len(sides[0]), len(sides[0]) + len(sides[1])))
    made = (
        Side(" & ".join(sides[at]), tuple(seats[at]), 2 if outcome.winner == 1 - at else 1, outcome.score[at])
        for at in (0, 1)
    )
    return Result("drawn" if outcome.winner is None else "won", unit, tuple(made))


def _players(competition: Competition, decided: _Decided, sides: Sides) -> tuple[Player, ...]:
    (plan, own_files), state = plan_of(competition), log_of(competition).timeline.state
    entrants = [state.entrant(seed) for seed in decided.fixture.sides]
    advantages: dict[str, float] = {}
    if any(entrant.options for entrant in entrants):
        game = plan.parts[decided.part].game.find(own_files)
        with contextlib.suppress(SetupError):
            rules = rules_between(game, own_options(game, sides, entrants), sides)
            if handicap := rules.handicap:
                advantages = {name: round(handicap.advantage(seat), 3) for seat, name in enumerate(rules.players)}
    return tuple(
        Player(name, entrants[at].people.get(name), "person", at, advantages.get(name, 0))
        for at, side in enumerate(sides)
        for name in side
    )
