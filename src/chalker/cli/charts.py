"""Charts drawn in text, which read without colour."""

from collections.abc import Sequence
from statistics import fmean

from rich.table import Table
from rich.text import Text

from chalker.cli.terminal import plain

_HEIGHT = 7
_MARGIN = 9
_BAR_WIDTH = 30
_WIDEST_STEP = 6


def over_time(values: Sequence[float], first: str, last: str, width: int, ascii_only: bool = False) -> Text:
    """A dot for each value from left to right; when they outnumber the columns, for the mean of a few."""
    room = max(width - _MARGIN - 1, 10)
    if len(values) > room:
        values = [fmean(values[len(values) * at // room : len(values) * (at + 1) // room]) for at in range(room)]
    step = min(room // len(values), _WIDEST_STEP)
    lowest, highest = min(values), max(values)
    height = _HEIGHT if highest > lowest else 1
    rows = [round((value - lowest) / (highest - lowest or 1) * (height - 1)) for value in values]
    dot, tick, corner, rule = "*|+-" if ascii_only else "●┤└─"

    chart = Text()
    for row in reversed(range(height)):
        level = lowest + (highest - lowest) * row / max(height - 1, 1)
        chart.append(f"{level:>{_MARGIN - 2}.1f} {tick}", "dim")
        chart.append("".join((dot if own == row else " ").center(step) for own in rows).rstrip() + "\n", "cyan")
    length = max(step * len(values), len(first) + len(last) + 2)
    chart.append(f"{corner:>{_MARGIN}}{rule * length}\n{'':{_MARGIN}}{first}{last:>{length - len(first)}}", "dim")
    return chart


def bars(rows: Sequence[tuple[str, float, str]], ascii_only: bool = False) -> Table:
    """Each row is a label, the value that sets its bar's length, and the text after the bar."""
    longest = max(value for _, value, _ in rows) or 1
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", min_width=_MARGIN - 2)
    for label, value, text in rows:
        bar = ("#" if ascii_only else "█") * round(_BAR_WIDTH * value / longest)
        table.add_row(plain(label), Text(bar, "cyan"), plain(text))
    return table
