"""How darts is written on a sheet."""

from collections.abc import Sequence

from chalker.core.sheet.style import Progress, SheetStyle
from chalker.darts.actions import Abandon, End, Left, Mend, Naming
from chalker.darts.dart import DARTS_IN_A_VISIT, MISS, Dart
from chalker.darts.engine.referee import Referee
from chalker.darts.engine.state import State
from chalker.darts.interface import Total
from chalker.darts.notation import Notation

_RINGS = "single double treble triple top tops outer inner"
_NOTHING = "nil zero nought nothing none nowt missed misses busted bounce bounceout"
_NUMBERS = "one two three four five six seven eight nine ten twenty thirty forty fifty sixty seventy eighty ninety"


class DartsSheet(SheetStyle):
    no_score = End().name
    miss = MISS.name
    visit_length = DARTS_IN_A_VISIT
    score_words = frozenset(f"{_RINGS} {_NOTHING} {_NUMBERS} hundred maximum max".split())

    def __init__(self, referee: Referee, notation: Notation) -> None:
        self._referee, self._notation = referee, notation
        self._openers = tuple(Naming("start", player).name for player in range(len(referee.lineup.players)))

    def split(self, words: Sequence[str]) -> list[str]:
        return self._notation.split(words)

    def is_instruction(self, action: str) -> bool:
        return isinstance(self._notation.read(action), Naming | Abandon | Mend)

    def is_single_throw(self, action: str) -> bool:
        return isinstance(self._notation.read(action), Dart)

    def gives_remainder(self, action: str) -> bool:
        return isinstance(self._notation.read(action), Left)

    def progress(self, state: State) -> Progress:
        latest, is_open = state.latest, state.open_visit is not None
        return Progress(
            legs=state.standing.legs_played,
            visits=latest.number - is_open if latest else 0,
            visit_is_open=is_open and not state.standing.ending,
            points=latest.points if latest else 0,
            openers=() if state.leg.begun or state.standing.ending else self._openers,
        )

    def remainder(self, state: State, player: int) -> int | None:
        referee, side = self._referee, self._referee.lineup.side_of[player]
        if not referee.rule_set.counts_down:
            return None
        return int(referee.judge.score(state.leg, side))

    def total(self, points: int, throws: int | None = None) -> str:
        return Total(points, throws or DARTS_IN_A_VISIT).name
