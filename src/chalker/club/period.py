"""The ends of a period, as people give them."""

import re
from datetime import date, datetime, timedelta

from chalker.core.errors import SetupError
from chalker.core.text import quote

Moment = float | date | str | None
"""Unix seconds, a datetime, a date, a year, or text such as `2026-09` or `2026-09-30`, in local time."""
_YEARS = range(1970, 10_000)


def start_of(moment: Moment) -> float:
    return float("-inf") if moment is None else _span(moment)[0]


def end_of(moment: Moment) -> float:
    """The period takes in the whole of a day, month or year that ends it."""
    return float("inf") if moment is None else _span(moment)[1]


def _span(moment: float | date | str) -> tuple[float, float]:
    if isinstance(moment, float) or (isinstance(moment, int) and moment not in _YEARS):
        return moment, moment
    try:
        if isinstance(moment, datetime):
            return moment.timestamp(), moment.timestamp()
        text = moment.isoformat() if isinstance(moment, date) else str(moment).strip()
        if found := re.fullmatch(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?", text):
            year, month, day = found.groups()
            first = datetime(int(year), int(month or 1), int(day or 1))
            later = first + timedelta(days=1 if day else 31 if month else 366)
            return first.timestamp(), (later if day else later.replace(day=1)).timestamp() - 0.001
    except (ValueError, OverflowError, OSError):
        pass
    raise SetupError(f"a date is written as 2026-09-30, 2026-09 or 2026, not {quote(moment)}", reason="bad-date")
