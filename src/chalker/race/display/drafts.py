"""Boards for the editor, on which every cell can be tapped."""

from dataclasses import replace

from chalker.race.display.layout import layout
from chalker.race.display.types import Layout
from chalker.race.rulebook import Rulebook, RulebookError, load
from chalker.race.rulebook.artwork import Artwork
from chalker.race.rulebook.editing.draft import Draft


def board_alone(draft: Draft) -> Rulebook | None:
    """The board of a draft whose rules have errors, on which its routes can be drawn again."""
    if draft.board is None:
        return None
    rules = {"pieces": 1, "routes": {"none": [draft.board.cells[0].label]}}
    topology = draft.node(("engine", "topology")).plain()
    try:
        return load({"engine": {"plugin": "race", "topology": topology, "plugins": {"race": rules}}})
    except RulebookError:
        return None


def with_holes(rulebook: Rulebook) -> Layout:
    """The layout for every seat. A grid's holes are in it too, as cells with no fill."""
    drawing, board = layout(replace(rulebook, spec=rulebook.whole_spec), named=True), rulebook.board
    if board.kind == "graph":
        return drawing
    first, drawn = drawing["cells"][0], {cell["label"] for cell in drawing["cells"]}
    origin = next(cell for cell in board.cells if cell.label == first["label"])
    for hole in (board.cells[index] for index in sorted(Artwork(rulebook).voids)):
        if hole.label not in drawn:
            cell = first.copy()
            cell.update({"label": hole.label, "name": hole.label, "caption": None, "used": False, "mark": None})
            cell.update({"x": first["x"] + hole.x - origin.x, "y": first["y"] + hole.y - origin.y, "fill": "none"})
            drawing["cells"].append(cell)
    return drawing
