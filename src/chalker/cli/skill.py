"""The ways of telling `chalker aim` how well a player throws."""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from chalker import SetupError, analysis
from chalker.cli.files import read_input
from chalker.cli.history import read_history
from chalker.cli.terminal import note
from chalker.core.sheet import words
from chalker.core.text import count_of, quote
from chalker.darts.coach import scatter
from chalker.darts.coach.scatter import Estimate
from chalker.form import form_of

_MOST_LEGS = 1_000_000
_MOST_THROWS_SIZE = 1 << 20
_MOST_TITLE_LINES = 5
_PROSE = re.compile(r"(?!(?:SB|DB|BULL|MISS)$)(?:[^\W\d_]+|[^\W\d]{3,}\d)[:=.]*", re.IGNORECASE)
"""A word that is no dart, or a column's heading such as `dart1`."""


class Skill(NamedTuple):
    sigma: float
    estimate: Estimate | None = None
    source: str = ""
    """What the estimate rests on, in words."""


def skill_from_average(average: float, legs: int, alone: bool) -> Skill:
    players = 1 if alone else 2
    lowest, highest = scatter.averages_covered(players)
    if not lowest <= average <= highest:
        raise SetupError(f"--average must be from {lowest} to {highest}, not {average:g}; beyond that, give --sigma")
    if not 1 <= legs <= _MOST_LEGS:
        raise SetupError(f"--legs must be from 1 to {_MOST_LEGS:,}, not {quote(legs)}")
    estimate = scatter.scatter_from_average(average, legs, players)
    return Skill(estimate.sigma, estimate, f"an average of {average:g} over {count_of(legs, 'leg')}")


def skill_from_throws(file: Path, target: str) -> Skill:
    text = read_input(file, _MOST_THROWS_SIZE)
    lines = [found for line in text.split("\n") if (found := list(words(line)))]
    titles = list(takewhile(_is_title, lines[:_MOST_TITLE_LINES]))
    for title in titles:
        note(f"skipped {quote(' '.join(title))} as a title")
    darts = [word for line in lines[len(titles) :] for word in line]
    estimate = analysis.scatter_from_throws(darts, target)
    return Skill(estimate.sigma, estimate, f"{count_of(len(darts), 'dart')} at {target.upper()}")


def _is_title(line: list[str]) -> bool:
    """Only a line that is mostly words, so that a mistyped dart is reported and never skipped."""
    return 2 * sum(bool(_PROSE.fullmatch(word)) for word in line) >= len(line)


def skill_from_saves(player: str, presets: Sequence[Path] | None) -> Skill:
    form = form_of(player, read_history(None, presets)[0])
    found = next((section["scatter"] for section in form["sections"] if section["key"] == "x01"), None)
    if found is None:
        raise SetupError(f"{quote(form['player'])} has no singles X01 saved; try --average")
    estimate = Estimate(found["sigma"], found["low"], found["high"])
    return Skill(estimate.sigma, estimate, f"{count_of(found['legs'], 'saved leg')} of {form['player']}'s")
