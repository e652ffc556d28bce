"""Who each name in a match is: a person on the roster, or a guest known only by name."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from chalker.club.record import Record
from chalker.club.roster import Person, Roster
from chalker.core.players import name_key

_GUEST = "guest:"
_key = cache(name_key)


class Identities:
    """A key for each person: the roster's id, or else their name without regard to letter case."""

    def __init__(self, roster: Roster, records: Iterable[Record]) -> None:
        self._roster = roster
        self._former: dict[str, list[tuple[float, str]]] = defaultdict(list)
        for person in roster.entries():
            for name, until in person.former_names.items():
                self._former[_key(name)].append((until, person.id))
        self._told_apart: set[str] = set()
        """Names such as `ann`, which sat at one table with `Ann`. For these, letter case tells two people apart."""
        for names in {tuple([player.name for player in record.players]) for record in records}:
            keys = list(map(_key, names))
            self._told_apart.update(key for key in keys if keys.count(key) > 1)
        self._known: dict[tuple[str, str | None], str] = {}

    def in_match(self, record: Record) -> list[str | None]:
        """Each player's key; None for a computer or a placeholder. Nobody ever plays against themselves."""
        keys: list[str | None] = []
        for player in record.players:
            key = self.of(player.name, player.person, record.at) if player.kind == "person" else None
            is_taken = key is not None and key in keys  # As when two people who met have been merged.
            keys.append(f"{_GUEST}namesake:{player.name}" if is_taken else key)
        return keys

    def of(self, name: str, id: str | None = None, at: float | None = None) -> str:
        """With no time, the name means whoever has it today."""
        if key := self._known.get((name, id)):
            return key
        folded = _key(name)
        held_then = [each for each in self._former.get(folded, ()) if at is not None and at <= each[0]]
        person = (
            (self._roster.get(id) if id else None)
            or (self._roster.get(min(held_then)[1]) if held_then else None)
            or self._holder(name)
            or (self._roster.get(max(self._former[folded])[1]) if folded in self._former else None)
        )
        key = person.id if person else _GUEST + (name.strip() if folded in self._told_apart else folded)
        if folded not in self._former:
            self._known[name, id] = key
        return key

    def _holder(self, name: str) -> Person | None:
        person = self._roster.get(name)
        if person and _key(name) in self._told_apart:
            return person if any(entry.name == name.strip() for entry in self._roster.entries()) else None
        return person

    def name_on_roster(self, key: str) -> str | None:
        person = None if key.startswith(_GUEST) else self._roster.get(key)
        return person.name if person else None
