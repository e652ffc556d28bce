"""Perfect play in the terminal, from a solved table."""

from pathlib import Path

from chalker import Match
from chalker.cli.live import Adviser


def adviser_for(match: Match, table: Path | None) -> Adviser:
    return match
