"""One logged action, being applied: its fields, read and checked against the state that it is making."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from chalker.club.competition.plan import Plan
from chalker.club.competition.settings import MAX_SCORE
from chalker.club.competition.state import Fixture, State
from chalker.core.errors import IllegalAction
from chalker.core.players import name_key
from chalker.core.text import printable, quote, suggest


@dataclass(frozen=True)
class Step:
    plan: Plan
    state: State
    fields: Mapping[str, Any]
    at: float | None = None

    def index(self) -> int:
        """Of the fixture that the action names."""
        id = self.fields.get("fixture")
        index = self.plan.draw.by_id.get(id.strip().upper()) if isinstance(id, str) else None
        if index is None or self.state.fixtures[index].is_bye:
            raise IllegalAction(f"there is no fixture {quote(id)}", reason="unknown-fixture")
        return index

    def known_fixture(self) -> tuple[int, Fixture]:
        """The fixture that the action names, which must have both of its sides."""
        fixture = self.state.fixtures[index := self.index()]
        if min(fixture.sides) < 0:
            raise IllegalAction(
                f"{self.plan.draw.ties[index].id} is waiting for an earlier result", reason="fixture-waiting"
            )
        return index, fixture

    def find(self, name: object) -> int | None:
        """The entrant with this name, whatever its letter case."""
        key = name_key(name) if isinstance(name, str) else None
        return next((seed for seed, each in enumerate(self.state.entrants) if each and each.key == key), None)

    def entrant(self, name: object) -> int:
        if (seed := self.find(name)) is None:
            hint = suggest(name if isinstance(name, str) else "", (each.name for each in self.state.entrants if each))
            raise IllegalAction(f"no entrant is called {quote(name)}; {hint}", reason="unknown-entrant")
        return seed

    def side(self, fixture: Fixture, key: str) -> int:
        """0 or 1, for the entrant that this field names."""
        if (seed := self.entrant(self.fields.get(key))) not in fixture.sides:
            raise IllegalAction(
                f"{self.name(seed)} is not in the fixture {self.state.names(fixture)}", reason="wrong-players"
            )
        return fixture.sides.index(seed)

    def name(self, seed: int) -> str:
        """For a message."""
        return printable(self.state.entrant(seed).name)

    def part(self) -> int | None:
        """The match of the card that the action names, from 0; None for the whole fixture."""
        if self.fields.get("part") is None:
            return None
        if not self.plan.card:
            raise IllegalAction("this competition has no card, so a fixture has no parts", reason="no-card")
        return self.number("part", 1, len(self.plan.card)) - 1

    def number(self, key: str, lowest: int, highest: int) -> int:
        if type(value := self.fields.get(key)) is not int or not lowest <= value <= highest:
            raise IllegalAction(f"{key} must be a whole number from {lowest:,} to {highest:,}, not {quote(value)}")
        return value

    def score(self) -> tuple[int, int]:
        match score := self.fields.get("score"):
            case [home, away] if all(type(each) is int and 0 <= each <= MAX_SCORE for each in score):
                return home, away
        raise IllegalAction(
            f"a score is two whole numbers from 0, such as 2, 1, not {quote(score)}", reason="bad-score"
        )
