"""What can be done in a darts match. Each action's `name` is its standard spelling."""

from typing import Literal, NamedTuple

from chalker.darts.dart import Dart
from chalker.darts.interface import Total


class End(NamedTuple):
    """The visit is over."""

    name: str = "end"


Throw = Dart | Total | End
"""What a visit is made of."""


class Left(NamedTuple):
    """A visit entered as what it leaves. It is logged as its total."""

    left: int
    darts: int
    at_double: int | None

    @property
    def name(self) -> str:
        return f"left:{self.left}{Total(None, self.darts, self.at_double).suffix}"


class Repeat(NamedTuple):
    dart: Dart
    times: int

    @property
    def name(self) -> str:
        return f"{self.dart.name}x{self.times}"


class Naming(NamedTuple):
    """A player opens the leg, wins it on the bull after the round limit, or gives up the match."""

    verb: Literal["start", "bull", "concede"]
    player: int

    @property
    def name(self) -> str:
        return f"{self.verb}:{self.player + 1}"


class Abandon(NamedTuple):
    name: str = "abandon"


class Mend(NamedTuple):
    """Replaces a visit or one of its darts, inserts a visit before it, or removes it. Both are numbered from 1."""

    verb: Literal["mend", "insert", "remove"]
    visit: int
    dart: int | None = None
    throws: tuple[Throw | Left, ...] = ()

    @property
    def name(self) -> str:
        place = f"{self.verb}:{self.visit}" + ("" if self.dart is None else f".{self.dart}")
        return f"{place}={'+'.join(throw.name for throw in self.throws)}" if self.throws else place


Action = Throw | Left | Repeat | Naming | Abandon | Mend
