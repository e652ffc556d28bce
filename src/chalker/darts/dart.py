"""Where a dart can land."""

from typing import NamedTuple, Self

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
    def inner(self) -> bool:
        """In the small single, between the bull and the treble. Only a game that splits the singles sees this."""
        return False

    @property
    def choice(self) -> str | None:
        """The `any` of `T20:any`. Only a game that offers the choice sees one."""
        return None

    @property
    def bed(self) -> str:
        """The name of where it landed, without any choice."""
        if not self.ring:
            return "MISS"
        return "I" * self.inner + "SDT"[self.ring - 1] + ("B" if self.number == BULL else str(self.number))

    @property
    def name(self) -> str:
        return _NAMES.get(self) or self.bed


class DetailedDart(Dart):
    """Its details lie outside the tuple, so it unpacks as two values and equals the plain dart."""

    _inner: bool
    _choice: str | None

    @classmethod
    def of(cls, dart: Dart, inner: bool = False, choice: str | None = None) -> Self:
        detailed = cls(*dart)
        detailed._inner, detailed._choice = inner, choice
        return detailed

    @property
    def inner(self) -> bool:
        return self._inner

    @property
    def choice(self) -> str | None:
        return self._choice

    @property
    def name(self) -> str:
        return self.bed if self.choice is None else f"{self.bed}:{self.choice}"


MISS = Dart(0, 0)
DARTS = (*(Dart(number, ring) for ring in (1, 2, 3) for number in range(1, 21)), Dart(BULL, 1), Dart(BULL, 2), MISS)
BY_NAME = {dart.bed: dart for dart in DARTS}
_NAMES = {dart: name for name, dart in BY_NAME.items()}
INNER_SINGLES = {f"IS{number}": DetailedDart.of(Dart(number, 1), inner=True) for number in range(1, 21)}
