"""How a game gives a weaker player a start, so that a club can keep and suggest one without knowing the game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Handicap:
    key: str
    """Games with the same key share a person's handicap. `x01-501` and `x01-301` do not."""
    label: str
    """Such as `Start in 501`."""
    option: str
    """The per-player option that sets it."""
    scratch: int
    """That option's value for a player with no handicap."""
    spread: int
    """The standard deviation of one leg's or frame's margin, in the option's unit. Negative if less is an advantage."""
    lowest: int
    highest: int
    values: tuple[int, ...]
    """Each player's value in this match."""

    def advantage(self, player: int) -> float:
        """In standard deviations."""
        return (self.values[player] - self.scratch) / self.spread

    def value_for(self, advantage: float) -> int:
        return max(self.lowest, min(self.highest, round(self.scratch + advantage * self.spread)))
