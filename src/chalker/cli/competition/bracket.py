"""A bracket in box-drawing characters."""

from collections import defaultdict
from collections.abc import Mapping

from rich.text import Text

from chalker.cli.terminal import plain
from chalker.club.competition.view_types import BracketView, CellView, FixtureView

_LINES = 4
_SCORE_WIDTH = 4
_NARROWEST, _WIDEST = 12, 26
_JOINTS = {
    frozenset(ways): mark
    for ways, mark in {
        "lr": "─",
        "ud": "│",
        "ld": "┐",
        "lu": "┘",
        "rd": "┌",
        "ru": "└",
        "udr": "├",
        "ldr": "┬",
        "lur": "┴",
    }.items()
}


def draw_bracket(
    bracket: BracketView, fixtures: Mapping[str, FixtureView], titles: Mapping[str, str], room: int
) -> Text | None:
    """None if it is too wide for the room."""
    count, cells = len(bracket["rounds"]), {cell["fixture"]: cell for cell in bracket["cells"]}
    longest = max(plain(name or "").cell_len for id in cells for name in fixtures[id]["sides"])
    width = min(max(longest, 15) + _SCORE_WIDTH, _WIDEST, (room + 2) // count - 2)
    if width < _NARROWEST:
        return None
    texts: dict[tuple[int, int], Text] = {}
    joints: dict[tuple[int, int], set[str]] = defaultdict(set)
    for id, cell in cells.items():
        middle, column = _middle(cell), cell["column"]
        texts[middle - 1, column], texts[middle + 1, column] = (_side(fixtures[id], side, width) for side in (0, 1))
        texts[middle, column] = _rule(fixtures[id], width)
        if cell["next"]:
            target = _middle(cells[cell["next"]])
            joints[middle, column].add("l")
            joints[target, column].add("r")
            for line in range(min(middle, target), max(middle, target)):
                joints[line, column].add("d")
                joints[line + 1, column].add("u")
    lines = [Text("  ").join(_fitted(plain(titles[id], "bold"), width) for id in bracket["rounds"])]
    for line in range(max(line for line, _ in texts) + 1):
        lines.append(text := Text())
        for column in range(count):
            ways = joints.get((line, column), set())
            text.append_text(texts.get((line, column)) or Text(" " * width))
            text.append(_JOINTS.get(frozenset(ways), " ") + ("─" if "r" in ways else " "), "dim")
    for text in lines:
        text.rstrip()
    return Text("\n").join(lines)


def _middle(cell: CellView) -> int:
    return round(cell["row"] * _LINES) + 1


def _fitted(text: Text, width: int) -> Text:
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def _side(fixture: FixtureView, side: int, width: int) -> Text:
    name = fixture["sides"][side]
    if name is None:
        return _fitted(plain(fixture["awaiting"][side] or "", "dim"), width)
    score = f" {fixture['score'][side]} " if fixture["score"] else ""
    return _fitted(plain(name, "bold" if name == fixture["winner"] else ""), max(width - len(score), 1)).append(score)


def _rule(fixture: FixtureView, width: int) -> Text:
    note = f" board {fixture['board']}" if fixture["board"] else " w/o" if fixture["how"] == "walkover" else ""
    label = f"─ {fixture['id']}{note or ' third place' * (fixture['stage'] == 'third')} "
    return Text(label.ljust(width, "─")[:width], "yellow" if fixture["board"] else "dim")
