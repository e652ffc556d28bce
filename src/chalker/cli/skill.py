"""The ways of telling `chalker aim` how well a player throws."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from chalker import ChalkerError, SetupError, analysis
from chalker.cli.files import read_input
from chalker.cli.history import read_ledger
from chalker.cli.throws_file import read_darts
from chalker.core.rules import Json
from chalker.core.text import count_of, quote
from chalker.darts.coach import scatter
from chalker.darts.coach.scatter import Estimate
from chalker.darts.form import RECENT_LEGS

_RECENT_SAVES = 2_000
_MOST_LEGS = 1_000_000
_MOST_THROWS_SIZE = 1 << 20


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
    darts = read_darts(read_input(file, _MOST_THROWS_SIZE))
    estimate = analysis.scatter_from_throws(darts, target)
    return Skill(estimate.sigma, estimate, f"{count_of(len(darts), 'dart')} at {target.upper()}")


def _recent_form(player: str, presets: Sequence[Path] | None) -> Json | None:
    """Only the latest legs are used, and a regular player's are all in the latest saves of a long history."""
    with contextlib.suppress(ChalkerError):
        form = read_ledger(None, presets, _RECENT_SAVES)[0].notes_on(player, "x01")
        if (form.get("scatter") or {}).get("legs") == RECENT_LEGS:
            return form
    return None


def skill_from_saves(player: str, presets: Sequence[Path] | None) -> Skill:
    form = _recent_form(player, presets) or read_ledger(None, presets)[0].notes_on(player, "x01")
    found = form.get("scatter")
    if found is None:
        raise SetupError(f"{quote(form['player'])} has no singles X01 saved; try --average")
    estimate = Estimate(found["sigma"], found["low"], found["high"])
    return Skill(estimate.sigma, estimate, f"{count_of(found['legs'], 'saved leg')} of {form['player']}'s")
