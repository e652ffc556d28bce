"""A view as a page to print: black on white, with room to write in what is still to be played."""

import math
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import groupby

from chalker.club.competition.sheets.rows import table_cells
from chalker.club.competition.view_types import BracketView, CellView, CompetitionView, FixtureView, TableView
from chalker.core.text import printable

STYLE = """
@page { margin: 12mm; }
.sheet { color: #000; background: #fff; font: 11pt/1.3 system-ui, sans-serif; max-width: 190mm; margin: auto; }
h1 { font-size: 20pt; margin: 0; }
h2 { font-size: 13pt; margin: 14pt 0 4pt; break-after: avoid; }
p { margin: 2pt 0; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
tr, svg, .card { break-inside: avoid; }
th, td { border: 1px solid #999; padding: 3pt 5pt; text-align: center; }
th { font-size: 9pt; background: #eee; }
.name { text-align: start; width: 31%; overflow-wrap: anywhere; }
.card td { height: 20pt; }
.won { font-weight: 700; }
.box { width: 9%; }
svg { display: block; width: 100%; max-height: 240mm; font-size: 16px; }
svg rect, svg path { fill: none; stroke: #555; }
svg .faint { font-size: 9px; fill: #555; }
"""

_WIDTH, _GAP, _LINE, _ROW, _HEAD = 215, 18, 21, 53, 24
_ROWS_ON_A_PAGE = 32
_LETTERS_THAT_FIT = 20


def page(view: CompetitionView, fixture: str | None = None) -> str:
    """A whole HTML document, with no script and nothing to fetch."""
    head = f'<meta charset="utf-8"><title>{_text(view["name"])}</title><style>{STYLE}</style>'
    return f'<!doctype html>\n<html lang="en"><head>{head}</head><body>{sheet(view, fixture)}</body></html>\n'


def sheet(view: CompetitionView, fixture: str | None = None) -> str:
    """The draw with its tables or, given a fixture's id, that fixture's card."""
    if fixture is None:
        parts = [*map(_table, view["tables"]), *_rounds(view)]
        parts += [_bracket(view, bracket) for bracket in view["brackets"]]
    else:
        parts = [_card(view, each) for each in view["fixtures"] if each["id"] == fixture]
    won = f"<p class='won'>Won by {_text(', '.join(view['winners']))}</p>" if view["winners"] and not fixture else ""
    return f"<div class='sheet'><h1>{_text(view['name'])}</h1><p>{_text(view['game'])}</p>{won}{''.join(parts)}</div>"


def _text(value: object) -> str:
    return "" if value is None else escape(printable(str(value)))


def _row(cells: Iterable[object], classes: Mapping[int, str], tag: str = "td") -> str:
    shown = (f"<{tag} class='{classes.get(at, '')}'>{_text(cell)}</{tag}>" for at, cell in enumerate(cells))
    return f"<tr>{''.join(shown)}</tr>"


def _table(table: TableView) -> str:
    head = _row(["", "", "P", "W", "D", "L", "For", "Against", "+/-", "Points", *table["figures"]], {}, "th")
    rows = (_row([*table_cells(row), *row["figures"]], {1: "name", 9: "won"}) for row in table["rows"])
    return f"<h2>{_text(table['title'])}</h2><table><thead>{head}</thead>{''.join(rows)}</table>"


def _rounds(view: CompetitionView) -> Iterator[str]:
    """The fixtures of a league or of groups."""
    rounds = {each["id"]: each for each in view["rounds"]}
    listed = sorted((f for f in view["fixtures"] if f["stage"] in ("league", "group")), key=lambda f: f["round"])
    for id, fixtures in groupby(listed, key=lambda fixture: fixture["round_id"]):
        title, date = rounds[id]["title"], rounds[id]["date"]
        rows = (
            _result_row(f["id"] + (f", {f['date']}" if f["date"] != date else ""), f["sides"], f["score"])
            for f in fixtures
        )
        yield f"<h2>{_text(f'{title}, {date}' if date else title)}</h2><table>{''.join(rows)}</table>"


def _result_row(label: str, sides: Iterable[str | None], score: list[int] | None) -> str:
    (home, away), (first, second) = sides, score or (None, None)
    return _row([label, home, first, second, away], {1: "name", 2: "box won", 3: "box won", 4: "name"})


def _card(view: CompetitionView, fixture: FixtureView) -> str:
    rows = [
        _result_row(
            f"{part['label']}: {part['game']}", (" & ".join(names or ()) for names in match["players"]), match["score"]
        )
        for part, match in zip(view["card"], fixture["card"], strict=True)
    ]
    home, away = fixture["sides"]
    head, total = _row(["", home, "", "", away], {}, "th"), fixture["score"] or fixture["card_score"]
    rows += [_result_row("Total", (home, away), total), _result_row("Signed", ("", ""), None)]
    title = ", ".join(filter(None, [f"{home or '?'} v {away or '?'}", fixture["id"], fixture["date"]]))
    return f"<div class='card'><h2>{_text(title)}</h2><table>{head}{''.join(rows)}</table></div>"


def _bracket(view: CompetitionView, bracket: BracketView) -> str:
    """A tall bracket is cut into pages, each of which shows its own stretch of rows."""
    fixtures, titles = {each["id"]: each for each in view["fixtures"]}, {r["id"]: r["title"] for r in view["rounds"]}
    cells, width = {cell["fixture"]: cell for cell in bracket["cells"]}, len(bracket["rounds"]) * (_WIDTH + _GAP)
    pages = []
    for first in range(0, math.ceil(bracket["rows"]), _ROWS_ON_A_PAGE):
        rows = min(bracket["rows"] - first, _ROWS_ON_A_PAGE + 0.5)
        shapes = [
            f"<text class='won' x='{column * (_WIDTH + _GAP)}' y='{first * _ROW - 8}'>{_text(titles[id])}</text>"
            for column, id in enumerate(bracket["rounds"])
        ]
        shapes += [_joint(cell, cells[cell["next"]]) for cell in cells.values() if cell["next"]]
        shapes += [_box(cell, fixtures[id]) for id, cell in cells.items() if 0 <= cell["row"] - first < _ROWS_ON_A_PAGE]
        box = f"-1 {first * _ROW - _HEAD} {max(width, 4 * _WIDTH)} {rows * _ROW + _HEAD}"
        pages.append(f"<svg viewBox='{box}' preserveAspectRatio='xMinYMin meet'>{''.join(shapes)}</svg>")
    alone = len(view["brackets"]) == 1 and not view["tables"]
    return ("" if alone else f"<h2>{_text(bracket['title'])}</h2>") + "".join(pages)


def _corner(cell: CellView) -> tuple[float, float]:
    return cell["column"] * (_WIDTH + _GAP), cell["row"] * _ROW + 11


def _joint(cell: CellView, parent: CellView) -> str:
    (x, y), (to_x, to_y) = _corner(cell), _corner(parent)
    return f"<path d='M{x + _WIDTH} {y + _LINE}H{to_x - _GAP / 2}V{to_y + _LINE}H{to_x}'/>"


def _box(cell: CellView, fixture: FixtureView) -> str:
    (x, y), score_at = _corner(cell), _WIDTH - 26
    notes = [fixture["id"], "third place" * (fixture["stage"] == "third"), "walkover" * (fixture["how"] == "walkover")]
    shapes = [
        f"<text class='faint' y='-2'>{_text(', '.join(filter(None, [*notes, fixture['date']])))}</text>",
        f"<rect width='{_WIDTH}' height='{2 * _LINE}'/><path d='M0 {_LINE}H{_WIDTH}M{score_at} 0V{2 * _LINE}'/>",
    ]
    for side, name in enumerate(fixture["sides"]):
        style, base = "won" if name and name == fixture["winner"] else "" if name else "faint", (side + 1) * _LINE - 5
        label = name or fixture["awaiting"][side] or ""
        squeeze = f" textLength='{score_at - 8}' lengthAdjust='spacingAndGlyphs'" * (len(label) > _LETTERS_THAT_FIT)
        short = label if len(label) <= 2 * _LETTERS_THAT_FIT else label[: 2 * _LETTERS_THAT_FIT] + "..."
        shapes.append(f"<text class='{style}' x='4' y='{base}'{squeeze}>{_text(short)}</text>")
        if fixture["score"]:
            score = fixture["score"][side]
            shapes.append(f"<text class='{style}' x='{_WIDTH - 13}' y='{base}' text-anchor='middle'>{score}</text>")
    return f"<g transform='translate({x} {y})'>{''.join(shapes)}</g>"
