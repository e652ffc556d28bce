"""A competition's view in the terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table

from chalker.cli.columns import in_columns
from chalker.cli.competition.bracket import draw_bracket
from chalker.cli.terminal import console, plain
from chalker.club.competition.sheets.rows import table_cells
from chalker.club.competition.view_types import CompetitionView, FixtureView, RowView, TableView

_NEXT_SHOWN = 12


def say(text: str, style: str = "") -> None:
    console().print(plain(text, style), soft_wrap=True)


def print_draw(view: CompetitionView) -> None:
    """Its tables and brackets, and then who is next."""
    screen = console()
    say(view["name"], "bold")
    say(f"{view['game']}; {len(view['entrants'])} entrants; {view['done']} of {len(view['fixtures'])} fixtures done")
    for table in view["tables"]:
        screen.print("", *_table(table), sep="\n")
    fixtures, titles = {each["id"]: each for each in view["fixtures"]}, {r["id"]: r["title"] for r in view["rounds"]}
    for bracket in view["brackets"]:
        screen.print()
        if drawn := draw_bracket(bracket, fixtures, titles, screen.width):
            screen.print(drawn, soft_wrap=True)
        else:
            print_fixtures(view, [fixtures[cell["fixture"]] for cell in bracket["cells"]])
    if handicaps := [_handicap(each["name"], each["options"].values()) for each in view["entrants"] if each["options"]]:
        screen.print("", plain("Handicaps: " + ", ".join(handicaps)), sep="\n")
    screen.print()
    print_next(view)


def _handicap(name: str, values: Iterable[object]) -> str:
    return ", ".join(
        ", ".join(f"{member} {each}" for member, each in value.items())
        if isinstance(value, dict)
        else f"{name} {value}"
        for value in values
    )


def standings(rows: Sequence[RowView], figures: Sequence[str] = ()) -> Table:
    numbers = (
        Column(plain(title), justify="right") for title in ("P", "W", "D", "L", "For", "Ag", "+/-", "Pts", *figures)
    )
    table = Table(Column("", justify="right"), "Name", *numbers, box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    table.padding = (0, 1, 0, 0)
    for row in rows:
        place, name, *rest = table_cells(row)
        notes = ["withdrawn"] * row["withdrawn"] + [f"{row['adjustment']:+} points"] * bool(row["adjustment"])
        shown = f"{name} ({', '.join(notes)})" if notes else name
        cells = (place, shown, *rest, *row["figures"])
        table.add_row(*(plain(str(cell)) for cell in cells), style="bold" if row["advances"] else None)
    return table


def _table(table: TableView) -> Iterator[RenderableType]:
    yield plain(table["title"], "bold")
    yield standings(table["rows"], table["figures"])
    if table["finished"] and (through := [row["name"] for row in table["rows"] if row["advances"]]):
        yield plain(f"Through: {', '.join(through)}")


def print_fixtures(view: CompetitionView, fixtures: Sequence[FixtureView]) -> None:
    titles = {each["id"]: each["title"] for each in view["rounds"]}
    rows = [[each["id"], titles[each["round_id"]], *_scoreline(each), "; ".join(_notes(each))] for each in fixtures]
    _print_columns(["Id", "Round", "Home", "", "Away", ""], rows)


def _print_columns(header: list[str], rows: list[list[str]]) -> None:
    print("\n".join(map(str.rstrip, in_columns(header, rows).split("\n"))))


def _scoreline(fixture: FixtureView) -> list[str]:
    home, away = (name or awaited or "" for name, awaited in zip(fixture["sides"], fixture["awaiting"], strict=True))
    return [home, _score(fixture["score"] or fixture["card_score"]), away]


def _score(score: list[int] | None) -> str:
    return f"{score[0]}-{score[1]}" if score else "v"


def _notes(fixture: FixtureView) -> Iterator[str]:
    if fixture["how"] == "walkover":
        yield "walkover"
    if fixture["state"] == "playing" or (fixture["card_score"] and not fixture["score"]):
        yield "in play"
    if fixture["board"]:
        yield f"board {fixture['board']}"
    if fixture["marker"]:
        yield f"{fixture['marker']} marks"
    if fixture["date"]:
        yield fixture["date"]


def describe(fixture: FixtureView) -> str:
    notes = "; ".join(_notes(fixture))
    return f"{fixture['id']}: {' '.join(_scoreline(fixture))}" + (f" ({notes})" if notes else "")


def print_card(view: CompetitionView, fixture: FixtureView) -> None:
    say(describe(fixture), "bold")
    rows = []
    for part, match in zip(view["card"], fixture["card"], strict=True):
        home, away = ("?" if names is None else " & ".join(names) or "(nobody)" for names in match["players"])
        note = "in play" if match["state"] == "playing" else "forfeit" if match["how"] == "forfeit" else ""
        rows.append(
            [f"{fixture['id']}/{match['part']}", part["label"], part["game"], home, _score(match["score"]), away, note]
        )
    if rows:
        _print_columns(["Id", "Match", "Game", "Home", "", "Away", ""], rows)
        if fixture["state"] != "done" and all(match["score"] for match in fixture["card"]):
            say(f"The card is level. After a decider, type the whole score: result {fixture['id']} SCORE", "yellow")


def print_next(view: CompetitionView) -> None:
    """What the room needs to hear after any change."""
    for table in view["tables"]:
        if table["level"] and not table["chosen"]:
            names = ", ".join(table["level"])
            say(f"{table['title']} leaves {names} level. Seed order decides, unless you `choose`.", "yellow")
    if view["over"]:
        say(f"{view['name']} is won by {' and '.join(view['winners'])}.", "bold green")
        return
    fixtures = {each["id"]: each for each in view["fixtures"]}
    for board in view["boards"]:
        if each := fixtures.get(board["fixture"] or ""):
            notes = [each["id"], *(note for note in _notes(each) if note != f"board {board['number']}")]
            say(f"Board {board['number']}: {' '.join(_scoreline(each))} ({'; '.join(notes)})")
        else:
            say(f"Board {board['number']}: free", "dim")
    if not view["boards"]:
        live = [each for each in view["fixtures"] if each["state"] in ("ready", "playing")]
        first = min(each["round"] for each in live)
        due = [each for each in live if each["round"] == first or each["state"] == "playing" or view["brackets"]]
        due.sort(key=lambda each: (each["state"] != "playing", each["round"]))
        for each in due[:_NEXT_SHOWN]:
            say(f"Next, {describe(each)}")
        if more := len(live) - len(due[:_NEXT_SHOWN]):
            say(f"{more:,} more can be played; `chalker competition fixtures` lists them.", "dim")
