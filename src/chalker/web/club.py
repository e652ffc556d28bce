"""The worker's calls for form, leaderboards, ratings and the roster. The page stores the records and the roster."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypedDict, cast

from chalker._version import __version__
from chalker.club import record
from chalker.club.export import leaderboard_rows, rating_rows
from chalker.club.ledger import Ledger
from chalker.club.pages import CompetitionPlayed, Form, GamePlayed, Leaderboards, Opponent, PlayerRow, RatingTable
from chalker.club.reading import read_records
from chalker.club.record import Record
from chalker.club.roster import Roster
from chalker.club.season import Season, season_of
from chalker.core.errors import ChalkerError
from chalker.core.rules import Json, Rules
from chalker.core.sheet.export import csv_text
from chalker.core.stats import StatGroup
from chalker.web.offers import Offer, game_of, labelled_refusals

_MATCHES_CHARTED = 100


class SeasonPart(TypedDict, total=False):
    game: str | None
    since: float | str | None
    until: float | str | None
    competition: str | None
    practice: bool | None


class SeasonOutline(TypedDict):
    players: list[PlayerRow]
    games: list[GamePlayed]
    competitions: list[CompetitionPlayed]


class FormPage(TypedDict):
    form: Form
    opponents: list[Opponent]


class RosterPerson(TypedDict):
    id: str
    name: str
    other_names: list[str]
    merged: list[str]
    """The names that `unmerge` would part from this person."""
    handicaps: dict[str, int]


class HandicapKind(TypedDict):
    key: str
    label: str
    scratch: int


class Calls:
    def __init__(self, folder: Path, own_files: Sequence[Path]) -> None:
        self._folder, self._own_files = folder, own_files
        self._records: dict[str, list[Record]] = {}
        self._groups: dict[str, StatGroup] = {}
        self._roster_text: str | None = None
        self._roster = Roster()
        self._made: Season | None = None

    def version(self) -> str:
        """Stored records of another version must be made again."""
        return f"{__version__}-{record.VERSION}"

    def read(self, text: str, at: float) -> Json:
        """A journal's records as `lines`, with the `groups` that they need. No lines if it counts for nothing."""
        try:
            records, groups = read_records(text, self._own_files, at)
        except ChalkerError:
            return {"lines": None, "groups": {}}
        lines = [each.dumps() for each in records] if all(each.trusted for each in records) else None
        return {"lines": lines, "groups": {key: group.to_json() for key, group in groups.items()}}

    def hold(self, lines: dict[str, list[str] | None], groups: dict[str, Json]) -> None:
        """Take these journals' records, in place of any that they had. None forgets a journal."""
        self._groups |= {key: StatGroup.from_json(group) for key, group in groups.items()}
        gc.disable()  # Records hold no cycles.
        try:
            for key, own in lines.items():
                self._records[key] = list(map(Record.loads, own or ()))
        finally:
            gc.enable()
        self._made = None

    def use_roster(self, text: str | None) -> None:
        if text != self._roster_text:
            self._roster, self._roster_text, self._made = Roster.loads(text) if text else Roster(), text, None

    def outline(self) -> SeasonOutline:
        season = self._season()
        return {"players": season.players(), "games": season.games(), "competitions": season.competitions()}

    def form(self, person: str, part: SeasonPart) -> FormPage:
        season = self._season().only(**part)
        return {"form": season.form(person, latest=_MATCHES_CHARTED), "opponents": season.head_to_head(person)}

    def leaderboards(self, part: SeasonPart, fewest_matches: int) -> list[Leaderboards]:
        return self._season().only(**part).leaderboards(fewest_matches=fewest_matches)

    def ratings(self, part: SeasonPart) -> list[RatingTable]:
        return self._season().only(**part).ratings()

    def leaderboards_csv(self, part: SeasonPart, fewest_matches: int) -> str:
        return csv_text(leaderboard_rows(self.leaderboards(part, fewest_matches)))

    def ratings_csv(self, part: SeasonPart) -> str:
        return csv_text(rating_rows(self.ratings(part)))

    def seed(self, offer: Offer, options: Json, names: list[str]) -> list[str]:
        return self._season().seed(self._rules(offer, options), names)

    def fair_handicaps(self, offer: Offer, options: Json, names: list[str]) -> dict[str, dict[str, int]]:
        return self._season().fair_handicaps(self._rules(offer, options), names)

    def roster_options(self, offer: Offer, options: Json, names: list[str]) -> dict[str, dict[str, int]]:
        return self._roster.handicaps(self._rules(offer, options), names)

    def handicap_kinds(self, offers: list[Offer]) -> dict[str, HandicapKind]:
        """By the name of the first game that has each."""
        kinds: dict[str, tuple[str, HandicapKind]] = {}
        for offer in offers:
            if not offer["seats"] and (handicap := self._rules(offer, {}).handicap):  # A rulebook is slow to read.
                kind = HandicapKind(key=handicap.key, label=handicap.label, scratch=handicap.scratch)
                kinds.setdefault(handicap.key, (offer["name"], kind))
        return dict(kinds.values())

    def change_roster(self, change: str, arguments: Json) -> Json:
        """The changed roster's `text` and `people`. It takes effect when the page has stored it and hands it back."""
        roster = Roster.loads(self._roster.dumps())
        match change, arguments:
            case "add", {"names": names}:
                for name in names:
                    if not roster.get(name):
                        roster.add(name)
            case "rename", {"who": who, "name": name}:
                roster.rename(who, name)
            case "merge", {"who": who, "into": into}:
                self._ledger().check_merge(who, into)
                roster.merge(who, into)
            case "unmerge", {"who": who}:
                roster.unmerge(who)
            case "remove", {"who": who}:
                roster.remove(who)
            case "handicap", {"who": who, "offer": offer, "value": value}:
                roster.set_handicap(who, self._rules(offer, {}), value)
            case "absorb", {"text": text}:
                roster.absorb(Roster.loads(text))
            case _:
                raise ValueError(change)
        return {"text": roster.dumps(), "people": people_of(roster)}

    def _season(self) -> Season:
        if self._made is None:
            self._made = season_of(self._ledger())
        return self._made

    def _ledger(self) -> Ledger:
        records = (each for own in self._records.values() for each in own if each.group in self._groups)
        return Ledger.of(records, self._groups, self._roster)

    def _rules(self, offer: Offer, options: Json) -> Rules[Any]:
        """Per-player options are left out, since they name players who are not in this stand-in."""
        personal = {option["name"] for option in cast(list[Json], offer["options"]) if option["per_player"]}
        with labelled_refusals(offer):
            return game_of(offer, self._folder).create({key: options[key] for key in options.keys() - personal})


def people_of(roster: Roster) -> list[RosterPerson]:
    return [
        {
            "id": person.id,
            "name": person.name,
            "other_names": roster.other_names(person.id),
            "merged": [each.name for each in roster.merged_into(person.id)],
            "handicaps": dict(person.handicaps),
        }
        for person in roster
    ]
