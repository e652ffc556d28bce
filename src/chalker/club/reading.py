"""From the text of a save, a match's or a competition's, to its records."""

import re

from chalker.catalogue.games import PresetSources
from chalker.club.record import Record, record_of
from chalker.core.errors import SetupError
from chalker.core.stats import StatGroup
from chalker.core.text import quote
from chalker.match import Match, session_of

_COMPETITION = re.compile(r'"family"\s*:\s*"competition"')


def read_records(text: str, presets: PresetSources, at: float) -> tuple[list[Record], dict[str, StatGroup]]:
    """A match has one record, and a competition one for each typed result. `at` is for a match with no times."""
    if _COMPETITION.search(text):  # No name can hold this, since JSON escapes its quotes.
        from chalker.club.competition import Competition

        return records_in(Competition.loads(text, presets=presets))
    return records_in(Match.loads(text, presets=presets), at)


def records_in(played: object, at: float | None = None) -> tuple[list[Record], dict[str, StatGroup]]:
    if isinstance(played, Match):
        session = session_of(played)
        return [record_of(session, at)], {session.rules.stats.key: session.rules.stats}
    from chalker.club.competition import Competition, season  # Most histories have none, and it is slow to import.

    if not isinstance(played, Competition):
        raise SetupError(f"a season is made of matches and competitions, not {quote(played)}")
    return season.records_of(played)
