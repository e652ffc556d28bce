"""Looking back over a race game: what each move cost, and how kind the throws were. It needs no NumPy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum, hypot
from typing import TYPE_CHECKING, Protocol

from chalker.analysis.estimating import Estimator
from chalker.analysis.race_matches import race_rules
from chalker.analysis.solving.judge import Choice
from chalker.core.errors import ChalkerError
from chalker.core.text import quote
from chalker.match import Match, timeline_of
from chalker.race.rules import RaceRules
from chalker.race.state import State

if TYPE_CHECKING:
    from chalker.analysis.solving.solution import Solution

MISTAKE = 1e-5
"""The least cost that counts as a mistake. It is above a table's error."""


@dataclass(frozen=True)
class ReviewedMove:
    number: int
    """Its place in the log, from 1."""
    player: int
    hand: tuple[int, ...]
    action: str
    choices: int
    win_chance: float
    """The player's, after the move."""
    best: str
    cost: float
    """The win chance that `best` would have added."""


@dataclass(frozen=True)
class ReviewedPlayer:
    name: str
    luck: float
    """The win chance that the player's own throws gave or took, each against the average throw."""
    cost: float
    decisions: int
    """Moves for which there was a choice."""
    mistakes: int
    luck_error: float = 0.0
    """How far `luck` is likely to be from the truth, as a standard error; 0 with a table."""


@dataclass(frozen=True)
class Review:
    game: str
    exact: bool
    players: tuple[ReviewedPlayer, ...]
    moves: tuple[ReviewedMove, ...]
    trained: bool = False
    """Whether the estimate is a trained player's. Without one it is rough, and understates luck."""


class _Critic(Protocol):
    def rank(self, state: State) -> list[Choice]: ...

    def win_chances(self, state: State) -> Sequence[float]: ...


def review(
    match: Match, solution: "Solution | None" = None, *, progress: Callable[[float], None] | None = None
) -> Review:
    """Judge the actions in effect: exactly with a solution of the match's rules, and by an estimate without."""
    rules, timeline = race_rules(match, "reviewed"), timeline_of(match)
    states = timeline.states[: timeline.cursor + 1]
    critic = Estimator(rules.engine, states) if solution is None else _judge_of(solution, match)
    luck: list[list[float]] = [[] for _ in rules.players]
    moves = []
    for place, (action, player, _) in enumerate(timeline.entries[: timeline.cursor]):
        state = states[place]
        if player is not None and state.moves:
            moves.append(_judge_move(critic, state, action, place + 1))
        elif player is not None:
            luck[player].append(critic.win_chances(states[place + 1])[player] - _before_throw(critic, rules, state))
        if progress:
            progress((place + 1) / timeline.cursor)
    error, trained = (critic.error, critic.trained) if isinstance(critic, Estimator) else (0.0, False)
    players = (
        _sum_up(name, luck[seat], error, [move for move in moves if move.player == seat])
        for seat, name in enumerate(rules.players)
    )
    return Review(rules.game, solution is not None, tuple(players), tuple(moves), trained)


def _judge_of(solution: "Solution", match: Match) -> _Critic:
    from chalker.analysis.solving.solution import Solution, judge_of

    if not isinstance(solution, Solution):
        raise ChalkerError(f"a solution comes from solve or open_table, not {quote(solution)}")
    return judge_of(solution, match)


def _before_throw(critic: _Critic, rules: RaceRules, state: State) -> float:
    if isinstance(critic, Estimator):
        return critic.before_throw(state)
    engine = rules.engine
    return sum(throw.chance * critic.win_chances(engine.throw(state, throw))[state.turn] for throw in engine.throws)


def _judge_move(critic: _Critic, state: State, action: str, number: int) -> ReviewedMove:
    choices = critic.rank(state)
    chance = dict(choices)[action]
    cost = max(0.0, choices[0].win_chance - chance)
    best = choices[0].action if cost else action
    return ReviewedMove(number, state.turn, state.hand, action, len(choices), chance, best, cost)


def _sum_up(name: str, luck: Sequence[float], error: float, moves: Sequence[ReviewedMove]) -> ReviewedPlayer:
    return ReviewedPlayer(
        name=name,
        luck=fsum(luck),
        cost=sum(move.cost for move in moves),
        decisions=sum(move.choices > 1 for move in moves),
        mistakes=sum(move.cost >= MISTAKE for move in moves),
        luck_error=error * hypot(*luck),
    )
