"""A race game on the terminal: the board, each seat's pieces, the throw and the legal moves."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from chalker import Match
from chalker.cli.boards.race_map import BoardMap
from chalker.cli.terminal import plain
from chalker.core.rules import Json
from chalker.core.text import count_of
from chalker.match import timeline_of
from chalker.race.rulebook import Rulebook
from chalker.race.rules import RaceRules

_MOST_MOVES = 40
_TALLIES = {
    "throws": "Throws",
    "points": "Thrown",
    "blocked": "No move",
    "moves": "Moves",
    "hits": "Hits",
    "lost": "Was hit",
}


def board(match: Match) -> RenderableType:
    view, drawing = match.view(), _map_of(_rules(match).rulebook)
    parts = [plain(view["title"], "bold"), drawing.draw(view), *drawing.legend(), _seats(view, drawing), *_news(view)]
    if view["moves"]:
        parts.append(_moves(view))
    return Group(*parts)


def statistics(match: Match) -> RenderableType | None:
    timeline = timeline_of(match)
    table = Table("Player", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in _TALLIES.values():
        table.add_column(heading, justify="right")
    for name, tallies in zip(timeline.rules.players, timeline.report()["stats"], strict=True):
        table.add_row(plain(name), *(str(tallies[key]) for key in _TALLIES))
    return table if timeline.cursor else None


def notation(match: Match) -> list[tuple[str, str]]:
    rules = _rules(match)
    spec = rules.spec
    cells = [spec.cells[cell] for cell in spec.routes[spec.seat_routes[0][0]].cells]
    first, later = cells[0], cells[min(2, len(cells) - 1)]
    throw = rules.engine.throws[len(rules.engine.throws) // 2].action
    lines = [
        ("throw", "throw at random"),
        (throw, "record real dice, by their faces" if spec.throw.dice else "record real lots, by their score"),
        (f"{first}-{later}", "move a piece; `in` is the reserve and `off` is home"),
        (first, "the same, when only one move starts or ends there"),
    ]
    if spec.throw.holds_several:
        lines.append((f"{first}:2", "move the piece there by spending that value"))
    if rules.engine.may_pass:
        lines.append(("pass", "decline to move"))
    return lines


def _rules(match: Match) -> RaceRules:
    return cast(RaceRules, timeline_of(match).rules)


@lru_cache(maxsize=1)
def _map_of(rulebook: Rulebook) -> BoardMap:
    return BoardMap(rulebook)


def _seats(view: Json, drawing: BoardMap) -> Table:
    table = Table("", "Player", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in ("Reserve", "Home", "Steps left"):
        table.add_column(heading, justify="right")
    table.add_column("")
    for seat, player in enumerate(view["players"]):
        remarks = [
            player["seat"] != player["name"] and player["seat"],
            player["team"] is not None and f"team {player['team'] + 1}",
            player["computer"] and f"computer, {player['computer']}",
            player["trapped"] and "trapped",
            view["skips"][seat] and f"misses {count_of(view['skips'][seat], 'turn')}",
            player["hopeless"] and "cannot win",
        ]
        table.add_row(
            Text.assemble("> " if seat == view["turn"] else "  ", drawing.token(seat, 1)),
            plain(player["name"], "bold" if seat == view["turn"] else ""),
            *(str(player[key]) for key in ("reserve", "home", "steps_left")),
            plain("; ".join(remark for remark in remarks if remark), "dim"),
        )
    return table


def _news(view: Json) -> Iterator[Text]:
    thrown, moved = view["last_throw"], view["last_move"]
    if moved:
        yield plain(f"{view['players'][moved['seat']]['name']} {moved['text']}.")
    elif thrown:
        faces = [f"[{face}]" for face in thrown["dice"] or ()]
        faces += ["●" if marked else "○" for marked in thrown["lots"] or ()]
        yield plain(f"{view['players'][thrown['seat']]['name']}'s throw: {' '.join(faces)}  = {thrown['score']}")
    if view["phase"] == "throw" and view["hand"] and not view["over"]:
        yield plain(f"In hand: {', '.join(map(str, view['hand']))}.")
    if view.get("note"):
        yield plain(view["note"])
    if not view["winners"]:
        yield plain(view["message"], "bold")


def _moves(view: Json) -> Table:
    table = Table.grid(padding=(0, 2), pad_edge=True)
    table.add_column(style="cyan", overflow="fold")
    for move in view["moves"][:_MOST_MOVES]:
        table.add_row(plain(move["action"]), plain(move["text"]))
    if more := view["moves"][_MOST_MOVES:]:
        table.add_row("...", f"and {len(more)} more")
    if view["can_pass"]:
        table.add_row("pass", "declines to move")
    return table
