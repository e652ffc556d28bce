"""The coach of one match. All that it knows of the game is what the rule set says to aim at."""

from collections.abc import Mapping
from random import Random
from typing import Any

from chalker.core.options import Option
from chalker.darts.coach.advice import advise, best_spot
from chalker.darts.coach.match_skill import MatchSkill
from chalker.darts.coach.outlook import outlook
from chalker.darts.coach.position import Position
from chalker.darts.coach.scatter import HIGHEST_LEVEL, LOWEST_LEVEL, scatter_for
from chalker.darts.coach.spots import Spot
from chalker.darts.coach.threat import nearest_threat
from chalker.darts.coach.throwers import spot_for, throw_at
from chalker.darts.coach.winning_chances import leg_chances
from chalker.darts.engine import aims
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.finishes import OutRule, lowest_score
from chalker.darts.interface import Aim, Context, Countdown
from chalker.darts.loading.rule_set import RuleSet
from chalker.darts.view.types import Advice

_END = "end"
_Racer = tuple[float, Position, OutRule]
"""A side's scatter, position and out rule."""


def _level(name: str, label: str, help: str) -> Option:
    return Option(name, label, "number", None, LOWEST_LEVEL, HIGHEST_LEVEL, per_player=True, help=help)


_COMPUTERS = _level("computers", "Computer's average", "The computer throws for this player, to this average.")
_AVERAGES = _level("averages", "Own average", "For advice and leg chances. Left empty, it is judged from the match.")


def options_for(rule_set: RuleSet) -> tuple[Option, ...]:
    return (_COMPUTERS, _AVERAGES) if rule_set.counts_down else (_COMPUTERS,)


class Coach:
    """`options` holds the values of `options_for`. Advice and darts are for the player whose turn it is."""

    def __init__(self, referee: Referee, options: Mapping[str, Any]) -> None:
        self._referee = referee
        self.levels = self._by_player(options.get("computers", {}))
        """The average of each player who is a computer."""
        # A computer allows for the size of the field, so that the scoreboard shows the average in its name.
        field = len(referee.sides) if referee.rule_set.counts_down else 2
        known = {player: scatter_for(each) for player, each in self._by_player(options.get("averages", {})).items()}
        known |= {player: scatter_for(level, field) for player, level in self.levels.items()}
        self._skill = MatchSkill(referee, known)
        self._latest_race: tuple[State, list[_Racer]] | None = None

    def throw(self, state: State, rng: Random) -> str:
        aim, sigma = self._referee.aim(state), self._scatter(state)
        spot = best_spot(sigma, *self._task(state, aim)) if isinstance(aim, Countdown) else self._spot(state, aim)
        return throw_at(spot.x, spot.y, sigma, rng, self._referee.rule_set.splits_singles) if spot else _END

    def advice(self, state: State) -> Advice | None:
        aim = self._referee.aim(state)
        if isinstance(aim, Countdown):
            told = advise(self._scatter(state), *self._task(state, aim))
            return {"text": told.text, "action": told.dart, "route": list(told.route), "x": told.x, "y": told.y}
        if aim.stop is not None and not self._spot(state, aim):
            return {"text": "Stop on that dart", "action": _END}
        return {"text": aim.text} if aim.text else None

    def leg_chances(self, state: State) -> list[float] | None:
        """By side, where sides race each other down to zero."""
        race = self._race(state)
        if not race:
            return None
        sigmas, positions, outs = zip(*race, strict=True)
        return leg_chances(sigmas, positions, self._side(state), outs[0])

    def _task(self, state: State, countdown: Countdown) -> tuple[Position, OutRule, int | None]:
        own = self._side(state)
        threat = nearest_threat(outlook(*each) for side, each in enumerate(self._race(state)) if side != own)
        return _position(countdown, self._context(state, own)), countdown.out, threat

    def _race(self, state: State) -> list[_Racer]:
        """A view asks for it twice: for the advice and for the leg chances."""
        latest = self._latest_race
        if latest is None or latest[0] is not state:
            latest = self._latest_race = state, self._find_race(state)
        return latest[1]

    def _find_race(self, state: State) -> list[_Racer]:
        """Nothing unless two or more sides are all counting down."""
        referee, race = self._referee, []
        if not referee.rule_set.counts_down or len(referee.sides) == 1 or state.leg.out:
            return []
        scatters = self._skill.scatters(state)
        for side, team in enumerate(referee.lineup.sides):
            context = self._context(state, side)
            aim = aims.by_bed(referee.rule_set, state.leg.states[side], context)
            if not isinstance(aim, Countdown):
                return []
            race.append((sum(map(scatters.__getitem__, team)) / len(team), _position(aim, context), aim.out))
        return race

    def _spot(self, state: State, aim: Aim) -> Spot | None:
        return spot_for(self._scatter(state), aim, self._context(state, self._side(state)).darts_left)

    def _context(self, state: State, side: int) -> Context:
        return self._referee.context(state.leg, side, state.open_visit)

    def _scatter(self, state: State) -> float:
        return self._skill.scatters(state)[self._thrower(state)]

    def _thrower(self, state: State) -> int:
        player = self._referee.turn(state)
        assert player is not None, "nobody is coached once the match is over"
        return player

    def _side(self, state: State) -> int:
        return self._referee.lineup.side_of[self._thrower(state)]

    def _by_player(self, by_name: Mapping[str, int]) -> dict[int, int]:
        return {self._referee.lineup.players.index(name): value for name, value in by_name.items()}


def _position(countdown: Countdown, context: Context) -> Position:
    # A user's rule set may count down to a score that cannot be finished; it is played as the nearest that can.
    left = max(countdown.left, lowest_score(countdown.out))
    return Position(left, context.darts_left, left + max(context.visit_points, 0), countdown.opened)
