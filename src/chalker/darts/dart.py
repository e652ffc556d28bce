"""Where a dart can land."""

from typing import NamedTuple

BULL = 25
DARTS_IN_A_VISIT = 3


class Dart(NamedTuple):
    """`number` is 1 to 20, 25 for the bull or 0 for a miss. `ring` multiplies it: the inner bull's is 2."""

    number: int
    ring: int

    @property
    def points(self) -> int:
        return self.number * self.ring

    @property
    def name(self) -> str:
        if not self.ring:
            return "MISS"
        return "SDT"[self.ring - 1] + ("B" if self.number == BULL else str(self.number))


MISS = Dart(0, 0)
DARTS = (*(Dart(number, ring) for ring in (1, 2, 3) for number in range(1, 21)), Dart(BULL, 1), Dart(BULL, 2), MISS)
BY_NAME = {dart.name: dart for dart in DARTS}
