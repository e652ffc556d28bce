"""Matches as each person saw them: who they played, and how it went."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from chalker.club.identity import Identities
from chalker.club.pages import Outcome
from chalker.club.record import Player, Record
from chalker.core.save import FixtureMark
from chalker.core.stats import StatGroup


class Played(NamedTuple):
    """A match that counts."""

    record: Record
    people: list[str | None]
    """Each player's key in `Identities`."""
    practice: bool

    def rivals_of(self, player: Player) -> list[int]:
        return [seat for seat, other in enumerate(self.record.players) if other.side != player.side]


class Appearance(NamedTuple):
    """One person in one match."""

    match: Played
    player: Player

    @property
    def outcome(self) -> Outcome:
        """`practice` is for a game finished alone."""
        result = self.match.record.result
        if len(result.sides) == 1 and result.finished:
            return "practice"
        return result.outcome_of(result.sides[self.player.side])


def distinct(records: Iterable[Record]) -> list[Record]:
    """Oldest first, without empty or distrusted matches, or a copy of a match that another copy extends."""
    counted = (each for each in records if each.trail and each.trusted)
    ordered = sorted(counted, key=lambda each: (each.id, each.trail, each.at or 0))
    kept = [
        record
        for record, after in zip(ordered, [*ordered[1:], None], strict=False)
        if not (after and after.id == record.id and after.trail.startswith(record.trail))
    ]
    return sorted(_last_word_on_each_fixture(kept), key=lambda record: record.at or 0)


def _last_word_on_each_fixture(records: list[Record]) -> Iterable[Record]:
    """A typed score that corrects a scored match replaces its result. The darts that were thrown still count.

    Of two copies of a competition, the one that has gone further comes later, and so stands.
    """
    typed = {_fixture_key(each.fixture): each for each in records if each.fixture and each.is_typed}
    for record in records:
        if record.fixture and record.is_typed:
            continue
        if not record.fixture or (key := _fixture_key(record.fixture)) not in typed:
            yield record
        elif (ruling := typed[key]).players:
            thrown = {player.name: player for player in record.players}
            players = (thrown.get(each.name, each)._replace(side=each.side) for each in ruling.players)
            typed[key] = ruling._replace(players=tuple(players))
        else:  # A walkover has replaced it.
            yield record._replace(result=replace(record.result, ending="abandoned"))
    yield from typed.values()


def _fixture_key(fixture: FixtureMark) -> tuple[str, str]:
    return fixture["competition"], fixture["fixture"]


def played(record: Record, identities: Identities, group: StatGroup) -> Played:
    """A routine is practice, and so is any match in which people sit on only one side."""
    human_sides = {player.side for player in record.players if player.kind != "computer"}
    return Played(record, identities.in_match(record), group.practice or len(human_sides) < 2)


def by_person(matches: Iterable[Played]) -> dict[str, list[Appearance]]:
    appearances = defaultdict(list)
    for match in matches:
        for key, player in zip(match.people, match.record.players, strict=False):
            if key is not None:
                appearances[key].append(Appearance(match, player))
    return appearances
