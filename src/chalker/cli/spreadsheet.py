"""Writing CSV files."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from chalker.cli.files import write_output
from chalker.core.sheet.export import csv_text


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Write to a file, or to standard output for `-`."""
    write_output(path, csv_text([header, *rows]), "utf-8-sig")
