"""A picture of the board, coloured by what each aim is worth."""

import io

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from matplotlib.patheffects import withStroke

from chalker.analysis.aiming.model import REACH, Floats
from chalker.core.errors import SetupError
from chalker.core.text import quote
from chalker.darts.coach.board import CLOCKWISE, EDGE, OUTER_BULL, RINGS, point_at

_KINDS = ("png", "svg")
_HALF_THE_DARTS = 1.1774
"""The radius, in sigmas, of the circle that holds half of a player's darts."""
_MARK = "#00e5ff"


def draw(surface: Floats, best: tuple[float, float], sigma: float, title: str, kind: str, *, for_points: bool) -> bytes:
    if kind not in _KINDS:
        raise SetupError(f"a heat map is {' or '.join(_KINDS)}, not {quote(kind)}")
    figure = Figure(figsize=(8, 7.4), layout="constrained")
    axes = figure.add_subplot()
    extent = (-REACH - 0.5, REACH + 0.5, -REACH - 0.5, REACH + 0.5)
    # Bright is good in both pictures. The scale leaves out the worst aims, to tell the good ones apart.
    if for_points:
        image = axes.imshow(surface, "inferno", origin="lower", extent=extent, vmin=np.quantile(surface, 0.45))
        scale = figure.colorbar(image, shrink=0.7, extend="min", label="Expected points a dart")
    else:
        worst = max(np.quantile(surface, 0.6), surface.min() + 0.05)
        image = axes.imshow(surface, "inferno_r", origin="lower", extent=extent, vmax=worst)
        scale = figure.colorbar(image, shrink=0.7, extend="max", label="Expected darts to finish")
        scale.ax.invert_yaxis()
    image.set_clip_path(Circle((0, 0), REACH, transform=axes.transData))
    _draw_wires(axes)
    _mark(axes, best, sigma)
    axes.set_axis_off()
    axes.set_title(title, fontsize=15)
    figure.supxlabel(f"Scatter {sigma:.3g} mm. Half of the darts land inside the dashed circle.", fontsize=10)

    file = io.BytesIO()
    with matplotlib.rc_context({"svg.hashsalt": "chalker", "svg.fonttype": "none"}):
        figure.savefig(file, format=kind, dpi=120, metadata={"Date": None} if kind == "svg" else None)
    return file.getvalue()


def _draw_wires(axes: Axes) -> None:
    for radius, _ in RINGS:
        axes.add_patch(Circle((0, 0), radius, fill=False, color="#b4b4b4", linewidth=0.6))
    for sector, number in enumerate(CLOCKWISE):
        xs, ys = zip(*(point_at(radius, sector + 0.5) for radius in (OUTER_BULL, EDGE)), strict=True)
        axes.plot(xs, ys, color="#b4b4b4", linewidth=0.6)
        label = axes.text(*point_at(188, sector), str(number), color="white", ha="center", va="center", fontsize=13)
        label.set_path_effects([withStroke(linewidth=2.5, foreground="black")])


def _mark(axes: Axes, best: tuple[float, float], sigma: float) -> None:
    axes.plot(*best, marker="P", markersize=11, color=_MARK, markeredgecolor="black")
    axes.add_patch(Circle(best, _HALF_THE_DARTS * sigma, fill=False, color=_MARK, linestyle="--", linewidth=1.3))
    axes.set(xlim=(-REACH - 12, REACH + 12), ylim=(-REACH - 12, REACH + 12))
