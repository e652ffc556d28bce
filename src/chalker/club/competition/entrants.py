"""Who takes part: one player, partners who play together, or a team with a squad."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from chalker.club.competition.settings import MAX_ENTRANTS, read_label, read_mapping
from chalker.core.errors import SetupError
from chalker.core.players import name_key
from chalker.core.rules import Json
from chalker.core.text import quote

MAX_SQUAD = 40
_KEYS = ("name", "players", "squad", "options", "people")


@dataclass(frozen=True)
class Entrant:
    name: str
    players: tuple[str, ...] = ()
    """Partners, who all play in each match."""
    squad: tuple[str, ...] = ()
    """Those from whom a captain fills a card."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """The game's per-player options: each a value for the whole entrant, or a mapping by member."""
    people: Mapping[str, str] = field(default_factory=dict)
    """Roster ids, by member."""

    @cached_property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def side(self) -> tuple[str, ...]:
        """The players of its matches, where there is no card."""
        return self.players or (self.name,)

    @property
    def members(self) -> tuple[str, ...]:
        return self.squad or self.side

    def option(self, name: str, member: str) -> Any:
        value = self.options.get(name)
        return value.get(member) if isinstance(value, Mapping) else value

    def to_json(self) -> Json | str:
        given = {key: value for key in _KEYS if (value := getattr(self, key))}
        return given if len(given) > 1 else self.name


def read_entrants(given: object) -> tuple[Entrant, ...]:
    if isinstance(given, str | bytes) or not isinstance(given, Sequence):
        raise SetupError(f"entrants must be a list of names, not {quote(given)}")
    if not 2 <= len(given) <= MAX_ENTRANTS:
        raise SetupError(
            f"a competition takes 2 to {MAX_ENTRANTS} entrants, not {len(given):,}", reason="entrant-count"
        )
    entrants = tuple(read_entrant(each, f"entrant {number}") for number, each in enumerate(given, 1))
    check_distinct(entrants)
    return entrants


def read_entrant(given: object, what: str) -> Entrant:
    """A name, a list of partners, or a mapping with the fields of an `Entrant`."""
    if isinstance(given, list | tuple):
        given = {"players": given}
    elif not isinstance(given, Mapping):
        return Entrant(read_label(given, f"{what}'s name"))
    fields = read_mapping(given, what, _KEYS)
    players, squad = (read_names(fields.get(key), f"{what}'s {key}") for key in ("players", "squad"))
    if players and squad:
        raise SetupError(f"{what} has both players and a squad; give partners as players, and a team as a squad")
    people = read_mapping(fields.get("people"), f"{what}'s people")
    return Entrant(
        read_label(fields.get("name", " & ".join(players)), f"{what}'s name"),
        players,
        squad,
        read_mapping(fields.get("options"), f"{what}'s options"),
        {name: read_label(id, f"the id of {quote(name)}") for name, id in people.items()},
    )


def read_names(given: object, what: str) -> tuple[str, ...]:
    if given is None:
        return ()
    if not isinstance(given, list | tuple) or len(given) > MAX_SQUAD:
        raise SetupError(f"{what} must be a list of at most {MAX_SQUAD} names, not {quote(given)}")
    return tuple(read_label(name, f"a name in {what}") for name in given)


def check_distinct(entrants: Iterable[Entrant]) -> None:
    """Two entrants could meet, and a match cannot tell two players of one name apart."""
    owners: dict[str, Entrant] = {}
    for entrant in entrants:
        members = entrant.players or entrant.squad
        for name in members if entrant.name in members else (entrant.name, *members):
            if (other := owners.get(name_key(name))) is not None:
                where = {each.name for each in (other, entrant) if name_key(each.name) != name_key(name)}
                place = f" (in {' and '.join(map(quote, sorted(where)))})" if where else ""
                raise SetupError(
                    f"{quote(name)} is entered twice{place}; give each a different name", reason="duplicate-name"
                )
            owners[name_key(name)] = entrant
