"""The report's pictures, as SVG. Only plain words reach Matplotlib, which would read `$` as mathematics."""

import base64
import io
import re
from collections.abc import Mapping, Sequence
from html import escape

import numpy as np
from matplotlib import colormaps, rc_context
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from chalker.analysis.simulation.figures import Figures
from chalker.analysis.simulation.wording import setting_text
from chalker.race.display.types import CellLayout, Layout
from chalker.race.rulebook.artwork import ink_on

_ACCENT, _INK, _FAINT = "#2f6f8f", "#22292f", "#d5dbe0"
_HEAT = colormaps["YlOrRd"]
_MOST_BARS = 60
_MOST_LETTERS = 90
_PLAIN = re.compile(r"[\w.,\[\] -]*", re.ASCII)


def lengths_plot(result: Figures) -> str:
    shortest, longest = min(result.lengths), result.throws_percentile(99.9)
    width = -(-(longest - shortest + 1) // _MOST_BARS)
    if width > 1:
        width += -width % len(result.seats)  # Whole rounds, or the bars would beat against the order of play.
    edges = np.arange(shortest, longest + width + 1, width) - 0.5
    shares = np.array(list(result.lengths.values())) / result.games
    axes = _axes(2.8)
    axes.hist(list(result.lengths), bins=edges.tolist(), weights=shares, color=_ACCENT, rwidth=0.9)
    axes.axvline(result.mean_throws, color=_INK, linestyle="--", linewidth=1, label=f"mean {result.mean_throws:,.1f}")
    axes.set(xlabel="Throws in a game" + (f" (a bar spans {width})" if width > 1 else ""), ylabel="Share of games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False)
    return _image(axes, "Histogram of game lengths")


def win_rates_plot(results: Sequence[Figures], swept: Sequence[str], colors: Mapping[str, str]) -> str:
    """`colors` has every seat of the sweep."""
    axes = _axes(3)
    for place, result in enumerate(results, 1):
        even = 1 / len(result._rulebook.spec.sides)
        axes.hlines(even, place - 0.42, place + 0.42, color=_INK, linestyle=":", linewidth=1)
        width = min(0.25, 0.8 / len(result.seats))
        centres = place + (np.arange(len(result.seats)) - (len(result.seats) - 1) / 2) * width
        fills = [colors[seat] for seat in result.seats]
        axes.bar(centres, np.array(result.wins) / result.games, width, color=fills, edgecolor=_INK, linewidth=0.5)
        axes.vlines(centres, *zip(*result.win_intervals, strict=True), color="white", linewidth=4)
        axes.vlines(centres, *zip(*result.win_intervals, strict=True), color=_INK, linewidth=2)
    axes.set(ylabel="Games won")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    _label_variants(axes, results, swept)
    return _image(axes, "Bar chart of win rates by variant")


def variants_plot(results: Sequence[Figures], swept: Sequence[str]) -> str:
    percents = {"whislo": 5, "q1": 25, "med": 50, "q3": 75, "whishi": 95}
    boxes = [{name: result.throws_percentile(percent) for name, percent in percents.items()} for result in results]
    axes = _axes(2.8)
    axes.bxp(boxes, showfliers=False, manage_ticks=False, widths=0.5, medianprops={"color": _ACCENT, "linewidth": 2})
    axes.set(ylabel="Throws in a game")
    _label_variants(axes, results, swept)
    return _image(axes, "Box plot of game lengths by variant")


def _label_variants(axes: Axes, results: Sequence[Figures], swept: Sequence[str]) -> None:
    """By their values if those are few and plain, or else by their numbers in the table."""
    labels = [", ".join(setting_text(result.settings[key]) for key in swept) for result in results]
    axes.set(xlabel="Variant", xlim=(0.5, len(results) + 0.5))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    if len(results) * (2 + max(map(len, labels))) <= _MOST_LETTERS and _PLAIN.fullmatch("".join([*swept, *labels])):
        axes.set_xticks(range(1, len(results) + 1), labels)
        axes.set(xlabel=", ".join(swept))


def _axes(height: float) -> Axes:
    axes = Figure(figsize=(8, height), layout="constrained").add_subplot()
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color=_FAINT)
    axes.set_axisbelow(True)
    return axes


def _image(axes: Axes, description: str) -> str:
    picture = io.BytesIO()
    assert isinstance(axes.figure, Figure)
    with rc_context({"svg.hashsalt": "chalker"}):  # The same games give the same file.
        axes.figure.savefig(picture, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    return f'<img alt="{description}" src="data:image/svg+xml;base64,{base64.b64encode(picture.getvalue()).decode()}">'


def interval_bar(rate: float, interval: tuple[float, float], scale: float, color: str) -> str:
    """A bar from 0 to `rate` with a whisker over the interval, where `scale` is the full width."""
    low, high, end = (f"{value / scale:.2%}" for value in (*interval, rate))
    return (
        f'<svg class="bar" aria-hidden="true"><rect y="2" width="{end}" height="18" fill="{escape(color)}" '
        f'stroke="{_INK}" stroke-opacity=".4" fill-opacity=".45"/><g stroke="{_INK}" stroke-width="2">'
        f'<line x1="{low}" x2="{high}" y1="11" y2="11"/><line x1="{low}" x2="{low}" y2="22"/>'
        f'<line x1="{high}" x2="{high}" y2="22"/></g></svg>'
    )


def heat_map(layout: Layout, counts: Mapping[str, int], games: int, description: str) -> str:
    """The board, with each cell shaded by and showing its count a game."""
    cells = {cell["label"]: cell for cell in layout["cells"]}
    xs, ys = [cell["x"] * 100 for cell in cells.values()], [cell["y"] * 100 for cell in cells.values()]
    width, height = max(xs) - min(xs) + 104, max(ys) - min(ys) + 104
    most = max(counts.values())
    parts = [
        f'<path d="M{a["x"] * 100:g} {a["y"] * 100:g}L{b["x"] * 100:g} {b["y"] * 100:g}" stroke="#9aa5ad" '
        'stroke-width="5"/>'
        for a, b in ((cells.get(first), cells.get(second)) for first, second in layout["edges"])
        if a and b
    ]
    parts += (_cell(cell, layout["marks"], counts.get(label), most, games) for label, cell in cells.items())
    ramp = ",".join(to_hex(_HEAT(step / 8)) for step in range(9))
    return (
        f'<svg class="board" role="img" aria-label="{description}" style="max-width:{width * 0.8:.0f}px" '
        f'viewBox="{min(xs) - 52:g} {min(ys) - 52:g} {width:g} {height:g}" text-anchor="middle">{"".join(parts)}</svg>'
        f'<p class="scale">0<span style="background:linear-gradient(90deg,{ramp})"></span>{_rate(most / games)}</p>'
    )


def _cell(cell: CellLayout, marks: Mapping[str, str], count: int | None, most: int, games: int) -> str:
    fill = to_hex(_HEAT(count / most)) if count else "#f1f3f5"
    ink, label = ink_on(fill), escape(cell["label"])
    radius = 48 if cell["shape"] == "circle" else 7
    parts = [f'<rect x="-48" y="-48" width="96" height="96" rx="{radius}" fill="{fill}" stroke="#9aa5ad"/>']
    if cell["mark"]:
        parts.append(
            f'<path d="{escape(marks[cell["mark"]])}" transform="translate(0 29) scale(.34)" fill="none" '
            f'stroke="{ink}" stroke-width="7"/>'
        )
    if count is not None:
        parts.append(f"<title>{label}: {count / games:.4g} a game</title>")
        parts.append(f'<text y="-24" font-size="17" fill="{ink}">{label}</text>')
        parts.append(f'<text y="10" font-size="29" font-weight="600" fill="{ink}">{_rate(count / games)}</text>')
    return f'<g transform="translate({cell["x"] * 100:g} {cell["y"] * 100:g})">{"".join(parts)}</g>'


def _rate(rate: float) -> str:
    if 0 < rate < 0.005:
        return "&lt;.01"
    return f"{rate:.{0 if rate >= 100 or rate == 0 else 1 if rate >= 10 else 2}f}"
