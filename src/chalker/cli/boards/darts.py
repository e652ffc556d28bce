"""A darts match on the terminal."""

from collections.abc import Callable, Iterator
from typing import cast

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from chalker import Match
from chalker.cli.terminal import plain
from chalker.darts.dart import BULL
from chalker.darts.rules import DartsRules
from chalker.darts.view.report import figures
from chalker.darts.view.types import DartsPlayer, DartsSide, DartsView, DartsVisit
from chalker.match import timeline_of

_MARKS = ("", "/", "X", "(X)")
_MOST_STATISTICS_COLUMNS = 4
_MOST_MARKS_BESIDE_SCORES = 7
_MOST_GRID_COLUMNS = 14
_ROUNDS_SHOWN = 9


def board(match: Match) -> RenderableType:
    view = cast(DartsView, match.view())
    return Group(_heading(view), _scores(view), *_marks(view), *_card(view), *_remarks(view))


def statistics(match: Match) -> RenderableType:
    rules = _rules(match)
    rows, tables = figures(rules.referee, timeline_of(match).state), []
    for first in range(0, len(rules.players), _MOST_STATISTICS_COLUMNS):
        shown = slice(first, first + _MOST_STATISTICS_COLUMNS)
        table = Table("Statistics", box=box.SIMPLE_HEAD)
        for name in rules.players[shown]:
            table.add_column(plain(name), justify="right", min_width=6, max_width=20, overflow="fold")
        for row in rows:
            table.add_row(plain(row["label"]), *map(plain, (row["values"] or [])[shown]))
        tables.append(table)
    return Group(*tables)


def notation(match: Match) -> list[tuple[str, str]]:
    rules = _rules(match)
    takes, bare = rules.notation, rules.notation.bare_totals
    end = "Stop, and keep the last dart" if rules.rule_set.last_dart_counts else "The visit's other darts missed"
    chosen = max((action for action in rules.legal_actions(rules.start()) if ":" in action), default="")
    rows = [
        (True, "S20 D20 T20", "Single, double, treble" + ("" if bare else "; a bare 20 is a single")),
        (takes.splits_singles, "IS20 OS20", "The inner and the outer single; S20 is the outer"),
        (True, "SB DB MISS", "Outer bull, inner bull, no score" + ("" if bare else "; or 25, 50, 0")),
        (bool(chosen), chosen, "A dart that can count two ways, taken the second way"),
        (True, "end", end),
        (takes.takes_totals, "100" if bare and not takes.bare_left else "V100", "A whole visit, as its total"),
        (takes.takes_left, "401" if takes.bare_left else "left:401", "A whole visit, as what it leaves"),
        (takes.takes_left, "V40/2", "A finishing total, with the darts used"),
        (takes.takes_left, "V20@2", "A total, with the darts thrown at a double"),
        (takes.takes_bust, "bust", "The visit is void"),
        (True, "start:2", "The second player won the bull-up, and opens this leg"),
        (bool(rules.referee.round_limit), "bull:2", "At the round limit, the second player was nearest the bull"),
        (True, "mend:7.2=T20", "Amend the second dart of visit 7; mend:7=T20+S5+S1 amends all of it"),
        (True, "insert:7=T20+S5+S1", "Put a forgotten visit before visit 7; remove:7 takes visit 7 out"),
        (len(rules.referee.sides) == 2, "concede:2", "The second player gives up the match"),
        (True, "abandon", "End the match with no winner"),
    ]
    how_to_play = [("" if place else "Rules", line) for place, line in enumerate(rules.details()["rules"])]
    return [*how_to_play, *((action, meaning) for applies, action, meaning in rows if applies)]


def _rules(match: Match) -> DartsRules:
    rules = timeline_of(match).rules
    assert isinstance(rules, DartsRules)
    return rules


def _heading(view: DartsView) -> Text:
    heading = plain(view["title"], "bold") + plain(f"; {view['format']}", "not bold")
    if view["over"]:
        return heading
    place = f"Set {view['set']}, leg" if view["set"] else "Leg"
    of = f" of {view['rounds']}" if view["rounds"] and view["round"] <= view["rounds"] else ""
    return heading + plain(f". {place} {view['leg']}, {view['round_label'].lower()} {view['round']}{of}", "not bold")


def _columns(view: DartsView) -> dict[str, Callable[[DartsPlayer], object]]:
    first, sides = view["players"][0], view["sides"]
    columns: dict[str, Callable[[DartsPlayer], object]] = {}
    if len(sides) < len(view["players"]):
        columns["Team"] = lambda player: _team(view, player["side"])
    if view["set"]:
        columns["Sets"] = lambda player: player["sets"]
    if not view["one_leg"]:
        columns["Legs"] = lambda player: player["legs"]
    if any(side["number"] for side in sides):
        columns["Number"] = lambda player: sides[player["side"]]["number"] or ""
    columns[view["score_label"]] = lambda player: player["score"]
    if "target" in first and not view["card"]:
        columns["Target"] = lambda player: _target(player, view["entry"] is not None)
    if any(player["out"] for player in view["players"]) or any(side["badge"] for side in sides):
        columns[" "] = lambda player: _standing(player, sides[player["side"]], view["over"])
    if first["win_chance"] is not None:
        columns["Leg chance"] = lambda player: f"{min(max(player['win_chance'] or 0, 0.01), 0.99):.0%}"
    return columns


def _scores(view: DartsView) -> Table:
    columns, rows = _columns(view), view["mark_rows"] or []
    rows = rows if len(rows) <= _MOST_MARKS_BESIDE_SCORES else []
    table = Table("", box=box.SIMPLE_HEAD, collapse_padding=True)
    table.columns[0].min_width = 1
    table.add_column("Player", max_width=30, overflow="fold")
    for label in columns:
        table.add_column(plain(label), justify="right", no_wrap=label != "Team", max_width=20, overflow="fold")
    for row in rows:
        table.add_column(plain(row["label"]), justify="center", no_wrap=True, min_width=3)
    table.add_column("Last visit", overflow="fold")
    for index, player in enumerate(view["players"]):
        values = [plain(str(column(player))) for column in columns.values()]
        marks = [_mark(player, row["key"]) for row in rows]
        to_throw = index == view["turn"]
        cells = (">" if to_throw else "", _name(player), *values, *marks, _last_visit(view, index))
        table.add_row(*cells, style="bold" if to_throw else "")
    return table


def _marks(view: DartsView) -> Iterator[Table]:
    """Too many for the table of scores, they get one of their own."""
    rows = view["mark_rows"] or []
    if len(rows) > _MOST_MARKS_BESIDE_SCORES:
        labels = [row["label"] if len(row["label"]) <= len("Bull") else row["label"][0] for row in rows]
        firsts = [view["players"][side["players"][0]] for side in view["sides"]]
        yield from _by_side(view, "Marks", labels, [[_mark(player, row["key"]) for row in rows] for player in firsts])


def _card(view: DartsView) -> Iterator[Table]:
    """The latest rounds, as many as fit."""
    if card := view["card"]:
        last = max(_ROUNDS_SHOWN, *(_played(row) + 1 for row in card["rows"]))
        shown = slice(max(0, min(last, len(card["columns"])) - _ROUNDS_SHOWN), last)
        rows = [["" if change is None else f"{change:g}" for change in row[shown]] for row in card["rows"]]
        yield from _by_side(view, view["round_label"], [column["label"] for column in card["columns"][shown]], rows)


def _played(row: list[float | None]) -> int:
    return max((place + 1 for place, change in enumerate(row) if change is not None), default=0)


def _by_side(view: DartsView, title: str, labels: list[str], rows: list[list[str]]) -> Iterator[Table]:
    for first in range(0, len(labels), _MOST_GRID_COLUMNS):
        shown = slice(first, first + _MOST_GRID_COLUMNS)
        table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, padding=0)
        table.add_column(plain(title), max_width=14, overflow="fold")
        for label in labels[shown]:
            table.add_column(plain(label), justify="right", no_wrap=True, min_width=3)
        for side, row in zip(view["sides"], rows, strict=True):
            table.add_row(plain(side["name"]), *row[shown])
        yield table


def _team(view: DartsView, side: int) -> object:
    name, players = view["sides"][side]["name"], view["sides"][side]["players"]
    return side + 1 if name == " & ".join(view["players"][player]["name"] for player in players) else name


def _standing(player: DartsPlayer, side: DartsSide, over: bool) -> str:
    return "out" if player["out"] and not over else side["badge"] or ""


def _mark(player: DartsPlayer, key: str) -> str:
    return _MARKS[player.get("marks", {}).get(key, 0)]


def _name(player: DartsPlayer) -> Text:
    return plain(player["name"] + (f" (computer {player['computer']})" if player["computer"] else ""))


def _last_visit(view: DartsView, player: int) -> Text:
    for visit in (view["visit"], *reversed(view["visits"])):
        if visit and visit["player"] == player:
            return plain(f"#{visit['number']} ", "dim") + plain(_spell(visit, bool(view["mark_rows"])), "not dim")
    return plain("")


def _spell(visit: DartsVisit, darts_only: bool) -> str:
    darts = " ".join(dart for dart in visit["darts"] if not dart.startswith("bust"))
    if visit["bust"]:
        return f"{darts} bust".strip()
    return darts if darts.startswith("V") or darts_only or not visit["worth"] else f"{darts} = {visit['worth'].lower()}"


def _remarks(view: DartsView) -> Iterator[Text]:
    yield from (plain(note, "yellow") for note in view["mended"])
    if (news := view["announcement"]) and (visit := view["visit"] or view["last_visit"]):
        yield plain(f"{news['label']}: {news['text']} (#{visit['number']} {_spell(visit, True)}).", "green")
    if view["turn"] is None:
        if view["ending"] == "won" and not news:
            yield plain(view["result"] or "")
        return
    player = view["players"][view["turn"]]
    if view["can"]["bull"]:
        yield plain("Round limit: each side throws for the bull. Name the nearest, as in bull:1.", "bold cyan")
    elif task := view["task"]:
        yield plain(f"{task['label']}: {task['value']}", "bold cyan")
    if player.get("note"):
        yield plain(f"{player['name']}: {player['note']}")
    if view["checkout"]:
        yield plain(f"Checkout: {' '.join(view['checkout'])}", "bold cyan")
    if view["advice"]:
        yield plain(f"Coach: {view['advice']['text']}", "cyan")


def _target(player: DartsPlayer, counts_down: bool) -> object:
    target = player.get("target")
    return "" if target is None else "Bull" if target == BULL and not counts_down else target
