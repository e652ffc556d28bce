"""From the records of many matches to one player's page."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from chalker.core.errors import ChalkerError
from chalker.core.rules import Json
from chalker.core.text import quote, suggest
from chalker.form.records import Record
from chalker.form.sections import SECTIONS, Section


def players_of(records: Iterable[Record]) -> list[Json]:
    """Everyone who has played, the most recent first."""
    latest_first = sorted(_by_player(records).values(), key=lambda own: -(own[-1].at or 0))
    return [{"name": own[-1].name, "matches": len(own), "last_played": own[-1].at} for own in latest_first]


def form_of(name: str, records: Iterable[Record]) -> Json:
    """A section for each kind of game played, with its figures over all matches and match by match."""
    by_player = _by_player(records)
    if not (own := by_player.get(_same_person(name))):
        known = (each[-1].name for each in by_player.values())
        raise ChalkerError(f"no saved match has a player called {quote(name)}; {suggest(name, known)}")
    played = [(section, [record for record in own if record.section == section.key]) for section in SECTIONS]
    sections = [_describe(section, records) for section, records in played if records]
    return {"player": own[-1].name, "matches": len(own), "sections": sections}


def _by_player(records: Iterable[Record]) -> dict[str, list[Record]]:
    """Each person's records, oldest first."""
    by_player = defaultdict(list)
    for record in sorted(records, key=lambda record: record.at or 0):
        by_player[_same_person(record.name)].append(record)
    return by_player


def _same_person(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _describe(section: Section, records: Sequence[Record]) -> Json:
    charted = [figure for figure in section.figures if figure.charted]
    history = [
        {
            "at": record.at,
            "game": record.game,
            "opponents": list(record.opponents),
            "result": record.result,
            "figures": {figure.key: figure.of([record]) for figure in charted},
        }
        for record in records
    ]
    return {
        "key": section.key,
        "title": section.title,
        "figures": {figure.key: figure.of(records) for figure in section.figures},
        "labels": {figure.key: figure.label for figure in section.figures},
        "charted": [figure.key for figure in charted],
        "history": history,
        "bars": None,
        "note": None,
    } | section.extras(records)
