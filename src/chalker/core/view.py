"""What every family's view holds. Each extends these, and the app's types are generated from the result."""

from typing import NotRequired, TypedDict


class PlayerView(TypedDict):
    name: str


class View(TypedDict):
    """A family adds `family`, as a Literal of its name, and `players`, a list of its own `PlayerView`."""

    game: str
    turn: int | None
    over: bool
    winners: list[int]
    notice: NotRequired[str]
