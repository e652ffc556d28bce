"""What the tools for race games ask of a match. It needs no NumPy."""

from chalker.core.errors import ChalkerError
from chalker.core.options import Option
from chalker.core.text import printable, quote
from chalker.match import Match, timeline_of
from chalker.race.rules import RaceRules

MAX_THROWS = Option("max_throws", "Most throws", "number", 10_000, lowest=1, highest=1_000_000)


def race_rules(match: Match, needed_for: str) -> RaceRules:
    if not isinstance(match, Match):
        raise ChalkerError(f"only a Match can be {needed_for}, not {quote(match)}; Match.loads opens a save's text")
    rules = timeline_of(match).rules
    if not isinstance(rules, RaceRules):
        raise ChalkerError(f"only a race game can be {needed_for}, and {printable(rules.game)} is {rules.family}")
    return rules
