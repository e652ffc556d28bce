"""A club's people. Each has an id; a name is only a label."""

import json
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from chalker.core.copies import new_id
from chalker.core.errors import SaveError, SetupError
from chalker.core.handicap import Handicap
from chalker.core.json_reader import split_document
from chalker.core.options import Option
from chalker.core.plain_data import plain_data
from chalker.core.players import name_key, read_players
from chalker.core.rules import Rules
from chalker.core.save import is_time
from chalker.core.text import quote, suggest
from chalker.match import Match, session_of

FORMAT = "chalker-roster"
VERSION = 1
MAX_PEOPLE = 10_000

Game = Match | str | Rules[Any]
"""A game's name, or any match of it."""


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    former_names: Mapping[str, float] = field(default_factory=dict)
    """Each with the time until which it was theirs, so that older saves still join by name."""
    merged_into: str | None = None
    handicaps: Mapping[str, int] = field(default_factory=dict)
    """By `Handicap.key`."""


class Roster:
    """The people of a club. Wherever a method takes a person, give a name (in any letter case) or an id."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self._people: dict[str, Person] = {}
        self._ids_by_name: dict[str, str] = {}
        self._merged: dict[str, None] = {}
        if not isinstance(names, list | tuple):
            raise SetupError(f"a roster starts from a list of names, not {quote(names)}")
        for name in names:
            self.add(name)

    def __iter__(self) -> Iterator[Person]:
        """Everyone in order of name, leaving out those who are merged into another."""
        standing = (person for person in self._people.values() if person.merged_into is None)
        return iter(sorted(standing, key=lambda person: name_key(person.name)))

    def __len__(self) -> int:
        return len(self._people) - len(self._merged)

    def get(self, who: str) -> Person | None:
        """The person that a name or id now stands for, after any merges."""
        return self.find(who) if self._entry(who) else None

    def find(self, who: str) -> Person:
        person = self._require(who)
        while person.merged_into:
            person = self._people[person.merged_into]
        return person

    def entries(self) -> list[Person]:
        """Everyone, with those who are merged into another."""
        return list(self._people.values())

    def add(self, name: str) -> Person:
        if len(self._people) >= MAX_PEOPLE:
            raise SetupError(f"a roster holds at most {MAX_PEOPLE:,} people", reason="roster-full")
        return self._put(Person(new_id(), self._free_name(name)))

    def rename(self, who: str, name: str) -> Person:
        person = self._require(who)
        name = self._free_name(name, holder=person.id)
        former = {**person.former_names, person.name: round(time.time(), 3)}
        former = {old: until for old, until in former.items() if name_key(old) != name_key(name)}
        del self._ids_by_name[name_key(person.name)]
        return self._put(replace(person, name=name, former_names=former))

    def merge(self, who: str, into: str) -> Person:
        """Count one name's matches as another person's, until `unmerge`. `who` need not be on the roster."""
        kept = self.find(into)
        person = self._entry(who)
        if person and self.find(person.id).id == kept.id:
            raise SetupError(
                f"{quote(person.name)} and {quote(kept.name)} are one person already", reason="same-person"
            )
        if person and person.merged_into:
            other = quote(self.find(person.id).name)
            raise SetupError(f"{quote(person.name)} is merged into {other}; unmerge them first", reason="merged")
        self._put(replace(person or self.add(who), merged_into=kept.id))
        return kept

    def unmerge(self, who: str) -> Person:
        person = self._require(who)
        if person.merged_into is None:
            raise SetupError(f"{quote(person.name)} is not merged into anyone", reason="not-merged")
        return self._put(replace(person, merged_into=None))

    def remove(self, who: str) -> None:
        """Their matches stay, under the names that they were played with."""
        person = self._require(who)
        for other in self.entries():
            if other.merged_into == person.id:
                self._put(replace(other, merged_into=person.merged_into))
        del self._people[person.id], self._ids_by_name[name_key(person.name)]
        self._merged.pop(person.id, None)

    def merged_into(self, who: str) -> list[Person]:
        person = self.find(who)
        return [each for each in map(self._people.__getitem__, self._merged) if self.find(each.id) is person]

    def other_names(self, who: str) -> list[str]:
        """Former names, and the names that are merged into this person."""
        person = self.find(who)
        own = [person, *self.merged_into(who)]
        return [name for each in own for name in (each.name, *each.former_names) if name != person.name]

    def set_handicap(self, who: str, game: Game, value: int | str | None) -> Person:
        """The start that the person takes in that game and those like it. None takes it away."""
        person, handicap = self.find(who), handicap_of(game)
        limits = Option("a handicap", handicap.label, "number", lowest=handicap.lowest, highest=handicap.highest)
        handicaps = {**person.handicaps, handicap.key: limits.read(plain_data(value), ())}
        return self._put(replace(person, handicaps={key: each for key, each in handicaps.items() if each is not None}))

    def handicaps(self, game: Game, players: Sequence[str]) -> dict[str, dict[str, int]]:
        """The options that give these players the handicaps on the roster. Empty if none of them has one."""
        if (handicap := rules_of(game).handicap) is None:
            return {}
        people = {name: person for name in players if (person := self.get(name))}
        kept = {
            name: person.handicaps[handicap.key] for name, person in people.items() if handicap.key in person.handicaps
        }
        return {handicap.option: kept} if kept else {}

    def enrol(self, match: Match) -> None:
        """Have the match's saves say who its players are, so that it stays theirs whatever the names become."""
        session = session_of(match)
        entries = {name: self._entry(name) for name in session.rules.players}
        session.people = {name: person.id for name, person in entries.items() if person}

    def absorb(self, other: "Roster") -> None:
        """Add the people of another device's roster. One whose name is here under another id is that person."""
        new = [person for person in other.entries() if person.id not in self._people]
        if len(self._people) + len(new) > MAX_PEOPLE:
            raise SetupError(f"a roster holds at most {MAX_PEOPLE:,} people", reason="roster-full")
        ids = {person.id: self._ids_by_name.get(name_key(person.name), person.id) for person in new}
        for person in new:
            if ours := self._people.get(ids[person.id]):
                former, handicaps = {**person.former_names, **ours.former_names}, {**person.handicaps, **ours.handicaps}
                self._put(replace(ours, former_names=former, handicaps=handicaps))
            else:
                self._put(replace(person, merged_into=ids.get(person.merged_into or "", person.merged_into)))

    def dumps(self) -> str:
        people = [asdict(person) for person in self._people.values()]
        return json.dumps({"format": FORMAT, "version": VERSION, "people": people}, indent=1) + "\n"

    @classmethod
    def loads(cls, text: str) -> Self:
        data, rest = split_document(text)
        match data:
            case {"format": "chalker-roster", "version": int(version)} if version > VERSION:
                raise SaveError("this roster is from a newer Chalker; upgrade Chalker to open it", code="newer-save")
            case {"format": "chalker-roster", "people": list(people)} if not rest.strip():
                roster = cls()
                roster._read(people)
                return roster
        raise SaveError("this is not a roster of Chalker")

    def _read(self, people: list[Any]) -> None:
        if len(people) > MAX_PEOPLE:
            raise SaveError(f"the roster holds more than the limit of {MAX_PEOPLE:,} people")
        for number, entry in enumerate(people, 1):
            try:
                person = _read_person(entry)
                if person.id in self._people:
                    raise SetupError("their id is another's")
                self._put(replace(person, name=self._free_name(person.name)))
            except SetupError as problem:
                raise SaveError(f"the roster is damaged at person {number}: {problem}") from None
        sound: set[str | None] = {None}
        for person in self._people.values():
            chain: set[str | None] = set()
            link: str | None = person.id
            while link not in sound:
                if link in chain or link not in self._people:
                    raise SaveError(f"the roster is damaged: {quote(person.name)} is merged into nobody")
                chain.add(link)
                link = self._people[link].merged_into
            sound |= chain

    def _entry(self, who: str) -> Person | None:
        if not isinstance(who, str):
            raise SetupError(f"a person is a name or an id, not {quote(who)}")
        return self._people.get(who) or self._people.get(self._ids_by_name.get(name_key(who), ""))

    def _require(self, who: str) -> Person:
        if person := self._entry(who):
            return person
        hint = suggest(who, (person.name for person in self))
        raise SetupError(f"nobody on the roster is called {quote(who)}; {hint}", reason="unknown-person")

    def _free_name(self, name: str, holder: str | None = None) -> str:
        name = " ".join(read_players([name])[0].split())
        if (taken := self._ids_by_name.get(name_key(name), holder)) != holder:
            message = f"{quote(self._people[taken or ''].name)} is on the roster already; add an initial or a surname"
            raise SetupError(message, reason="duplicate-name")
        return name

    def _put(self, person: Person) -> Person:
        self._people[person.id] = person
        self._merged.pop(person.id, None)
        if person.merged_into:
            self._merged[person.id] = None
        self._ids_by_name[name_key(person.name)] = person.id
        return person


def rules_of(game: Game) -> Rules[Any]:
    if isinstance(game, str | os.PathLike):
        game = Match(game)
    return session_of(game).rules if isinstance(game, Match) else game


def handicap_of(game: Game) -> Handicap:
    rules = rules_of(game)
    if rules.handicap is None:
        raise SetupError(f"{rules.title or rules.game} has no handicaps", reason="no-handicap")
    return rules.handicap


def _read_person(entry: object) -> Person:
    match entry:
        case {"id": str(id), "name": str(name), **rest} if id:
            former, merged, handicaps = rest.get("former_names", {}), rest.get("merged_into"), rest.get("handicaps", {})
            if (
                isinstance(former, dict)
                and isinstance(handicaps, dict)
                and isinstance(merged, str | None)
                and all(map(is_time, former.values()))
                and all(type(value) is int for value in handicaps.values())
            ):
                return Person(id, name, former, merged, handicaps)
    raise SetupError(f"it reads {quote(entry)}")
