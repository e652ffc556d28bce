"""What is wrong with a rulebook, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from chalker.core.errors import SetupError
from chalker.core.text import printable

_MOST_IN_A_MESSAGE = 5


class Problem(NamedTuple):
    """An error or a warning. `file` and `line` are None for what came from an option or a save."""

    file: str | None
    line: int | None
    key: str | None
    message: str

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.file and self.line else self.file
        return printable(": ".join(part for part in (place, self.key, self.message) if part))


class RulebookError(SetupError):
    """Every error that was found. The message gives the first few."""

    def __init__(self, errors: Iterable[Problem], warnings: Iterable[Problem] = ()) -> None:
        self.errors = tuple(errors)
        self.warnings = tuple(warnings)
        lines = [str(error) for error in self.errors[:_MOST_IN_A_MESSAGE]]
        if more := len(self.errors) - len(lines):
            lines.append(f"and {more} more, which `chalker check` lists")
        super().__init__("\n".join(lines), reason="bad-rulebook")

    def __reduce__(self) -> tuple[type["RulebookError"], tuple[tuple[Problem, ...], ...]]:
        return type(self), (self.errors, self.warnings)
