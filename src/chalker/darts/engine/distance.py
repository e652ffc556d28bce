"""How long a match is: legs and sets, and who has won it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self

from chalker.core.errors import SetupError
from chalker.core.options import Option
from chalker.core.text import count_of

OPTIONS = (
    Option("legsToWin", "Legs to win", "number", 1, lowest=1, help="In set play, the legs that win a set."),
    Option("setsToWin", "Sets to win", "number", lowest=1, help="Leave it empty to play legs only."),
    Option("twoClear", "Two clear legs", "switch", False, help="In set play, only in the deciding set."),
    Option("suddenDeath", "Sudden death at", "number", lowest=1, help="With two clear legs: at this many all."),
    Option("fixedLegs", "Fixed number of legs", "number", lowest=1, help="All are played, and a draw is possible."),
)


class Standing(NamedTuple):
    """The match score, by side. `legs` and `leg` start again with each set."""

    legs: tuple[int, ...]
    sets: tuple[int, ...]
    leg: int = 1
    set: int = 1
    legs_played: int = 0
    ending: Literal["won", "drawn", "lost", "abandoned"] | None = None
    leaders: tuple[int, ...] = ()
    """The sides that won the match, or that drew it."""
    conceded_by: int | None = None


class Distance(NamedTuple):
    legs_to_win: int
    sets_to_win: int | None
    two_clear: bool
    sudden_death: int | None
    fixed_legs: int | None
    shared_wins: bool
    """Sides that reach the winning post together all win, instead of playing on."""

    @classmethod
    def from_options(cls, options: Mapping[str, Any], shared_wins: bool) -> Self:
        distance = cls._make((*(options[option.name] for option in OPTIONS), shared_wins))
        if distance.fixed_legs and (distance.sets_to_win or distance.two_clear):
            raise SetupError("fixedLegs plays every leg, so it cannot go with setsToWin or twoClear")
        if distance.sudden_death and not distance.two_clear:
            raise SetupError("suddenDeath ends a match of two clear legs, so it needs twoClear")
        if distance.sudden_death and distance.sudden_death < distance.legs_to_win - 1:
            raise SetupError(
                f"with legsToWin at {distance.legs_to_win}, suddenDeath must be {distance.legs_to_win - 1} or more"
            )
        return distance

    @property
    def is_one_leg(self) -> bool:
        return (self.fixed_legs or self.legs_to_win) == 1 and not (self.sets_to_win or self.two_clear)

    def describe(self) -> str:
        if self.is_one_leg:
            return "one leg"
        if self.fixed_legs:
            return count_of(self.fixed_legs, "leg")
        text = f"first to {count_of(self.legs_to_win, 'leg')}"
        if self.sets_to_win:
            text = f"first to {count_of(self.sets_to_win, 'set')}, each {text}"
        if self.two_clear:
            text += ", two clear in the deciding set" if self.sets_to_win else ", two clear"
        return f"{text}, sudden death at {self.sudden_death} all" if self.sudden_death else text

    def after_leg(self, before: Standing, winners: Collection[int]) -> Standing:
        now = before._replace(legs=_credit(before.legs, winners), legs_played=before.legs_played + 1)
        ahead = _leaders(now.legs)
        if self.fixed_legs:
            if now.legs_played < self.fixed_legs:
                return now._replace(leg=now.leg + 1)
            return now._replace(ending="won" if len(ahead) == 1 else "drawn", leaders=ahead)
        if not self._legs_are_enough(now):
            return now._replace(leg=now.leg + 1)
        if not self.sets_to_win:
            return now._replace(ending="won", leaders=ahead)
        now = now._replace(sets=_credit(now.sets, ahead))
        if max(now.sets) == self.sets_to_win:
            return now._replace(ending="won", leaders=_leaders(now.sets))
        return now._replace(legs=(0,) * len(now.legs), leg=1, set=now.set + 1)

    def after_leg_lost(self, before: Standing) -> Standing:
        """Everybody went out, in a game that can be lost. Only a fixed number of legs is still played out."""
        now = self.after_leg(before, ())
        if self.fixed_legs and (not now.ending or any(now.legs)):
            return now
        return before._replace(legs_played=now.legs_played, ending="lost")

    def _legs_are_enough(self, now: Standing) -> bool:
        most, next_most, *_ = *sorted(now.legs, reverse=True), 0
        if most < self.legs_to_win or (most == next_most and not self.shared_wins):
            return False
        deciding = not self.sets_to_win or now.sets.count(self.sets_to_win - 1) > 1
        if not (self.two_clear and deciding):
            return True
        return most - next_most >= 2 or (self.sudden_death is not None and most > self.sudden_death)


def _credit(counts: Sequence[int], sides: Collection[int]) -> tuple[int, ...]:
    return tuple(count + (side in sides) for side, count in enumerate(counts))


def _leaders(counts: Sequence[int]) -> tuple[int, ...]:
    return tuple(side for side, count in enumerate(counts) if count == max(counts))
