"""A darts match on the terminal."""

from collections.abc import Callable, Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from chalker import IllegalAction, Match
from chalker.cli.terminal import plain
from chalker.core.rules import Json
from chalker.core.text import quote
from chalker.darts.interface import Total
from chalker.darts.rules import DartsRules
from chalker.match import timeline_of

_MARKS = ("", "/", "X", "(X)")
_MOST_STATISTICS_COLUMNS = 4


def board(match: Match) -> RenderableType:
    view = match.view()
    return Group(_heading(view), _scores(view), *_remarks(view))


def statistics(match: Match) -> RenderableType:
    view = match.view()
    players, tables = view["players"], []
    for first in range(0, len(players), _MOST_STATISTICS_COLUMNS):
        shown = players[first : first + _MOST_STATISTICS_COLUMNS]
        table = Table("Statistics", box=box.SIMPLE_HEAD)
        for player in shown:
            table.add_column(plain(player["name"]), justify="right", min_width=6, max_width=20, overflow="fold")
        for key, label in view["stat_labels"].items():
            table.add_row(plain(label), *(_figure(player["stats"][key]) for player in shown))
        tables.append(table)
    return Group(*tables)


def notation(match: Match) -> list[tuple[str, str]]:
    rules = _rules(match)
    bare = rules.notation.bare_totals
    darts = [
        ("S20 D20 T20", "Single, double, treble" + ("" if bare else "; a bare 20 is a single")),
        ("SB DB MISS", "Outer bull, inner bull, no score" + ("" if bare else "; or 25, 50, 0")),
    ]
    totals = [
        ("100" if bare else "V100", "A whole visit, as its total"),
        ("V40/2", "A finishing total, with the darts used"),
        ("V20@2", "A total, with the darts thrown at a double"),
        ("bust", "The visit is void"),
    ]
    return [
        *darts,
        *(totals if rules.notation.takes_totals else ()),
        ("start:2", "The second player won the bull-up, and opens this leg"),
        ("mend:7.2=T20", "Amend the second dart of visit 7; mend:7=T20+S5+S1 amends all of it"),
        ("abandon", "End the match with no winner"),
    ]


def complete(match: Match, typed: str, ask: Callable[[str], str]) -> str:
    """The action to play, after asking whatever a total leaves open. An empty answer leaves it unsaid."""
    total = _rules(match).notation.read(typed)
    if not isinstance(total, Total) or total.at_double is not None:
        return typed
    questions = [question for question in match.view()["questions"] if _covers(question, total.points)]
    answers = [answer for question in questions for answer in question["answers"]]
    darts = total.darts if "/" in typed else _choose("Darts used", {each["darts"] for each in answers}, ask)
    total = total._replace(darts=darts or total.darts)
    at_double = {each["at_double"] for each in answers if each["darts"] == total.darts}
    return total._replace(at_double=_choose("Darts at a double", at_double, ask)).name


def _covers(question: Json, points: int | None) -> bool:
    if points is None or question["lowest"] is None:
        return points is question["lowest"]
    return bool(question["lowest"] <= points <= question["highest"])


def _choose(what: str, numbers: set[int], ask: Callable[[str], str]) -> int | None:
    if len(numbers) < 2:
        return None
    choices = list(map(str, sorted(numbers)))
    answer = ask(f"{what} ({', '.join(choices)})? ").strip()
    if answer and answer not in choices:
        raise IllegalAction(f"{what.lower()} must be {' or '.join(choices)}, not {quote(answer)}")
    return int(answer) if answer else None


def _rules(match: Match) -> DartsRules:
    rules = timeline_of(match).rules
    assert isinstance(rules, DartsRules)
    return rules


def _heading(view: Json) -> Text:
    heading = plain(view["title"], "bold") + plain(f"; {view['format']}", "not bold")
    if view["over"]:
        return heading
    place = f"Set {view['set']}, leg" if view["set"] else "Leg"
    return heading + plain(f". {place} {view['leg']}, round {view['round']}", "not bold")


def _scores(view: Json) -> Table:
    first = view["players"][0]
    columns: dict[str, Callable[[Json], object]] = {}
    if len(view["sides"]) < len(view["players"]):
        columns["Team"] = lambda player: player["side"] + 1
    if view["set"]:
        columns["Sets"] = lambda player: player["sets"]
    columns["Legs"] = lambda player: player["legs"]
    columns[view["score_label"]] = lambda player: player["score"]
    if "target" in first:
        columns["Target"] = lambda player: "out" if player["out"] else _bed(player.get("target"))
    if first["win_chance"] is not None:
        columns["Leg chance"] = lambda player: f"{min(max(player['win_chance'], 0.01), 0.99):.0%}"
    numbers = first.get("marks", {})

    table = Table("", box=box.SIMPLE_HEAD, collapse_padding=True)
    table.columns[0].min_width = 1
    table.add_column("Player", max_width=30, overflow="fold")
    for label in columns:
        table.add_column(plain(label), justify="right", no_wrap=True)
    for number in numbers:
        table.add_column(plain(_bed(number)), justify="center", no_wrap=True, min_width=3)
    table.add_column("Last visit", overflow="fold")
    for index, player in enumerate(view["players"]):
        figures = [plain(str(column(player))) for column in columns.values()]
        marks = [_MARKS[player.get("marks", {}).get(number, 0)] for number in numbers]
        to_throw = index == view["turn"]
        cells = (">" if to_throw else "", _name(player), *figures, *marks, _last_visit(view, index))
        table.add_row(*cells, style="bold" if to_throw else "")
    return table


def _name(player: Json) -> Text:
    return plain(player["name"] + (f" (computer {player['computer']})" if player["computer"] else ""))


def _last_visit(view: Json, player: int) -> Text:
    for visit in (view["visit"], *reversed(view["visits"])):
        if visit and visit["player"] == player:
            return plain(f"#{visit['number']} ", "dim") + plain(_spell(visit), "not dim")
    return plain("")


def _spell(visit: Json) -> str:
    darts = " ".join(dart for dart in visit["darts"] if not dart.startswith("bust"))
    if visit["bust"]:
        return f"{darts} bust".strip()
    return darts if darts.startswith("V") or visit["marks"] is not None else f"{darts} = {visit['points']}"


def _remarks(view: Json) -> Iterator[Text]:
    yield from (plain(note, "yellow") for note in view["mended"])
    if view["over"]:
        return
    last, player = view["last_visit"], view["players"][view["turn"]]
    if last and last["won"] and not view["visit"]:
        winners = " and ".join(view["players"][winner]["name"] for winner in last["won"])
        yield plain(f"Leg to {winners} (#{last['number']} {_spell(last)}).", "green")
    if player.get("note"):
        yield plain(f"{player['name']}: {player['note']}")
    if view["checkout"]:
        yield plain(f"Checkout: {' '.join(view['checkout'])}", "bold cyan")
    if view["advice"]:
        yield plain(f"Coach: {view['advice']['text']}", "cyan")


def _bed(number: object) -> str:
    return "Bull" if number in (25, "25") else "" if number is None else str(number)


def _figure(value: object) -> Text:
    return plain("-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value))
