"""The matches that count, and who played in each. A `Season` is the public face of one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from chalker.club.appearances import Appearance, Played, by_person, distinct, played
from chalker.club.form import family_notes
from chalker.club.identity import Identities
from chalker.club.record import Record, parse_all
from chalker.club.roster import Roster
from chalker.core.errors import ChalkerError, SetupError
from chalker.core.rules import Json
from chalker.core.stats import StatGroup
from chalker.core.text import quote, suggest


@dataclass(frozen=True)
class Ledger:
    matches: list[Played]
    """Oldest first."""
    groups: Mapping[str, StatGroup]
    identities: Identities
    latest_names: Mapping[str, str]
    """By person's key. A part of a ledger keeps the names of the whole."""

    @classmethod
    def of(cls, records: Iterable[Record], groups: Mapping[str, StatGroup], roster: Roster | None) -> Self:
        counted = distinct(records)
        identities = Identities(Roster() if roster is None else roster, counted)
        matches = [played(record, identities, groups[record.group]) for record in counted]
        names = {
            key: player.name
            for match in matches
            for key, player in zip(match.people, match.record.players, strict=True)
            if key
        }
        return cls(matches, groups, identities, {key: name.strip() for key, name in names.items()})

    @cached_property
    def people(self) -> dict[str, list[Appearance]]:
        return by_person(self.matches)

    def appearances_of(self, key: str) -> list[Appearance]:
        return self.people.get(key, [])

    @cached_property
    def _names(self) -> dict[str, str]:
        return {key: self.identities.name_on_roster(key) or name for key, name in self.latest_names.items()}

    def name(self, key: str) -> str:
        return self._names.get(key) or self.identities.name_on_roster(key) or self.latest_names[key]

    def name_in(self, match: Played, seat: int) -> str:
        key = match.people[seat]
        return self.name(key) if key else match.record.players[seat].name

    def find(self, player: str) -> str:
        """The key for a name, or for a key."""
        key = player if player in self.latest_names else self.identities.of(player)
        if key in self.latest_names or self.identities.name_on_roster(key):
            return key
        hint = suggest(player, map(self.name, self.latest_names))
        raise ChalkerError(f"no saved match has a player called {quote(player)}; {hint}", reason="unknown-person")

    def notes_on(self, player: str, group: str) -> Json:
        """What a family says of one person, from matches and practice alike, with their name as `player`."""
        key = self.find(player)
        own = [each for each in self.appearances_of(key) if each.match.record.group == group]
        counts = parse_all(each.player.all_counts for each in own)
        return {"player": self.name(key), **(family_notes(self.groups[group], own, counts) if own else {})}

    def check_merge(self, one: str, other: str) -> None:
        """Both names must be known, and must never have been in one match."""
        first, second = self.find(one), self.find(other)
        if first != second and any(first in match.people and second in match.people for match in self.matches):
            message = f"{quote(one)} and {quote(other)} have played in the same match, so they are two people"
            raise SetupError(message, reason="two-people")
