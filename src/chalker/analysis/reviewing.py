"""Looking back over a race game: what each move cost, and how kind the throws were. It needs no NumPy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from chalker.analysis.solving.identity import race_rules
from chalker.analysis.solving.judge import Choice
from chalker.match import Match, timeline_of
from chalker.race import computer
from chalker.race.referee.engine import Engine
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


@dataclass(frozen=True)
class Review:
    game: str
    exact: bool
    players: tuple[ReviewedPlayer, ...]
    moves: tuple[ReviewedMove, ...]


class _Critic(Protocol):
    def rank(self, state: State) -> list[Choice]: ...

    def win_chances(self, state: State) -> Sequence[float]: ...


class _Estimator:
    """The computer players' judgement, which works for any rulebook."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def rank(self, state: State) -> list[Choice]:
        choices = (Choice(*each) for each in computer.action_chances(self._engine, state).items())
        return sorted(choices, key=lambda choice: -choice.win_chance)

    def win_chances(self, state: State) -> Sequence[float]:
        return computer.win_chances(self._engine, state)


def review(
    match: Match, solution: "Solution | None" = None, *, progress: Callable[[float], None] | None = None
) -> Review:
    """Judge the actions in effect: exactly with a solution of the match's rules, and by an estimate without."""
    rules, timeline = race_rules(match, "reviewed"), timeline_of(match)
    critic = _critic(match, rules.engine, solution)
    luck, moves = [0.0] * len(rules.players), []
    for place, (action, player, _) in enumerate(timeline.entries[: timeline.cursor]):
        state = timeline.states[place]
        if player is not None and state.moves:
            moves.append(_judge_move(critic, state, action, place + 1))
        elif player is not None:
            luck[player] += _luck(critic, rules.engine, state, action)
        if progress:
            progress((place + 1) / timeline.cursor)
    players = (
        _sum_up(name, luck[seat], [move for move in moves if move.player == seat])
        for seat, name in enumerate(rules.players)
    )
    return Review(rules.game, solution is not None, tuple(players), tuple(moves))


def _critic(match: Match, engine: Engine, solution: "Solution | None") -> _Critic:
    if solution is None:
        return _Estimator(engine)
    from chalker.analysis.solving.solution import judge_of

    return judge_of(solution, match)


def _luck(critic: _Critic, engine: Engine, state: State, action: str) -> float:
    """Held against the mean of all the throws, so that it averages zero however rough the critic is."""
    after = {throw.action: critic.win_chances(engine.throw(state, throw))[state.turn] for throw in engine.throws}
    return after[action] - sum(throw.chance * after[throw.action] for throw in engine.throws)


def _judge_move(critic: _Critic, state: State, action: str, number: int) -> ReviewedMove:
    choices = critic.rank(state)
    chance = dict(choices)[action]
    cost = max(0.0, choices[0].win_chance - chance)
    best = choices[0].action if cost else action
    return ReviewedMove(number, state.turn, state.hand, action, len(choices), chance, best, cost)


def _sum_up(name: str, luck: float, moves: Sequence[ReviewedMove]) -> ReviewedPlayer:
    return ReviewedPlayer(
        name=name,
        luck=luck,
        cost=sum(move.cost for move in moves),
        decisions=sum(move.choices > 1 for move in moves),
        mistakes=sum(move.cost >= MISTAKE for move in moves),
    )
