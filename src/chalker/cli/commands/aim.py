import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chalker import SetupError, analysis
from chalker.cli.arguments import AsJson, Out, Presets
from chalker.cli.files import write_output
from chalker.cli.outputs import check_outputs
from chalker.cli.skill import Skill, skill_from_average, skill_from_saves, skill_from_throws
from chalker.cli.terminal import console, note, plain, print_json
from chalker.core.rules import Json
from chalker.core.text import quote
from chalker.darts.coach.board import DOUBLE_INSIDE, EDGE, TREBLE_INSIDE, TREBLE_OUTSIDE

if TYPE_CHECKING:
    from chalker.analysis.aiming import Aim

_SKILL, _POSITION = "How well you throw (give one)", "A position in X01"
_USUAL_LEGS = 10
_WIRES = {
    TREBLE_INSIDE: "just inside the treble",
    TREBLE_OUTSIDE: "just outside the treble",
    DOUBLE_INSIDE: "just inside the double",
}
_BY_A_WIRE = 6


def aim(
    sigma: Annotated[
        float | None, typer.Option("--sigma", metavar="MM", help="Your scatter.", rich_help_panel=_SKILL)
    ] = None,
    average: Annotated[
        float | None,
        typer.Option(help="Your three-dart average in matches of 501, double out.", rich_help_panel=_SKILL),
    ] = None,
    throws: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Darts thrown at `--target`; `-` reads them.", rich_help_panel=_SKILL),
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="A player of your saved matches.", rich_help_panel=_SKILL)
    ] = None,
    legs: Annotated[int | None, typer.Option(help=f"The legs behind `--average`; {_USUAL_LEGS} by default.")] = None,
    alone: Annotated[bool, typer.Option("--alone", help="The average comes from practice with no opponent.")] = False,
    target: Annotated[
        str | None, typer.Option(metavar="BED", help="What `--throws` were aimed at; the bull by default.")
    ] = None,
    score: Annotated[int | None, typer.Option(help="What is left.", rich_help_panel=_POSITION)] = None,
    darts: Annotated[int, typer.Option(help="The darts in hand.", rich_help_panel=_POSITION)] = 3,
    start: Annotated[
        int | None,
        typer.Option(help="The score when the visit began, to which a bust returns.", rich_help_panel=_POSITION),
    ] = None,
    out: Annotated[
        Out, typer.Option(case_sensitive=False, help="What a leg must end on.", rich_help_panel=_POSITION)
    ] = Out.double,
    double_in: Annotated[
        bool, typer.Option("--double-in", help="You had yet to open when the visit began.", rich_help_panel=_POSITION)
    ] = False,
    heat_map: Annotated[
        Path | None, typer.Option("--heat-map", metavar="FILE", help="Draw every aim's worth, as `.png` or `.svg`.")
    ] = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """Find where to aim, for how well you throw: for the most points or, with `--score`, the quickest finish."""
    if sum(each is not None for each in (sigma, average, throws, player)) != 1:
        raise SetupError("say how well you throw with one of --sigma, --average, --throws and --player")
    if average is None and (legs is not None or alone):
        raise SetupError("--legs and --alone describe an --average")
    if throws is None and target is not None:
        raise SetupError("--target says what --throws were aimed at")
    kind = heat_map.suffix.lower().lstrip(".") if heat_map else None
    if kind not in (None, "png", "svg"):
        raise SetupError(f"--heat-map takes a file ending in .png or .svg, not {quote(str(heat_map))}")
    check_outputs({"--heat-map": heat_map}, reads=[throws])

    if average is not None:
        skill = skill_from_average(average, _USUAL_LEGS if legs is None else legs, alone)
    elif throws is not None:
        skill = skill_from_throws(throws, "BULL" if target is None else target)
    else:
        skill = Skill(sigma or 0.0) if player is None else skill_from_saves(player, presets)
    best = analysis.aim(skill.sigma, score, darts, start=start, out=out.value, double_in=double_in)
    if heat_map and kind:
        write_output(heat_map, best.heat_map(kind))
        note(f"Heat map: {heat_map}")
    if as_json:
        print_json(_as_json(best, skill))
    else:
        rules = f"{'double in and ' if double_in else ''}{out.value} out"
        for line in _describe(best, skill, score, rules):
            console().print(plain(line))


def _as_json(best: "Aim", skill: Skill) -> Json:
    return {
        "x": best.x,
        "y": best.y,
        "bed": best.bed,
        "points_per_dart": round(best.points_per_dart, 3),
        "darts_for_501": round(best.darts_for_501, 3),
        "darts_to_finish": None if best.darts_to_finish is None else round(best.darts_to_finish, 3),
        "hits": {bed: round(chance, 3) for bed, chance in best.hits.items()},
        "sigma": round(best.sigma, 3),
        "sigma_interval": skill.estimate and [round(skill.estimate.low, 2), round(skill.estimate.high, 2)],
    }


def _describe(best: "Aim", skill: Skill, score: int | None, rules: str) -> list[str]:
    lines = []
    if estimate := skill.estimate:
        interval = f"{estimate.low:.1f} to {estimate.high:.1f} at 95% confidence"
        lines.append(f"Scatter: {estimate.sigma:.1f} mm ({interval}), from {skill.source}.")
    lines.append(f"Aim {_place(best)}: {_from_the_centre(best)}.")
    lines.append("It lands in " + ", ".join(f"{bed} {share:.0%}" for bed, share in list(best.hits.items())[:5]) + ".")
    if score is None:
        lines.append(f"That scores {best.points_per_dart:.2f} points a dart.")
    else:
        lines.append(f"From {score} you need {best.darts_to_finish:.1f} more darts on average.")
    return [*lines, f"A leg of 501, {rules}, takes {best.darts_for_501:.1f} darts on average at best."]


def _from_the_centre(best: "Aim") -> str:
    offsets = ((best.x, "right of" if best.x > 0 else "left of"), (best.y, "above" if best.y > 0 else "below"))
    ways = [f"{abs(mm):.0f} mm {way}" for mm, way in offsets if mm]
    return f"{' and '.join(ways)} the centre" if ways else "dead centre"


def _place(best: "Aim") -> str:
    radius = math.hypot(best.x, best.y)
    if best.bed == "MISS":
        return "wide of the board"
    if radius > EDGE:
        return f"{radius - EDGE:.0f} mm outside {best.bed}"
    if best.bed[0] != "S" or best.bed == "SB":
        return f"at {best.bed}"
    for wire, words in _WIRES.items():
        if abs(radius - wire) < _BY_A_WIRE:
            return f"at {best.bed} ({words})"
    return f"at {best.bed} (the {'small' if radius <= TREBLE_INSIDE else 'big'} single)"
