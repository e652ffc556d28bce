from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.table import Table

from chalker.cli.arguments import AsJson, Presets, SaveName
from chalker.cli.saves import find_save, open_save
from chalker.cli.terminal import console, plain, print_json, progress

if TYPE_CHECKING:
    from chalker.analysis.reviewing import Review

_BLUNDER = 0.02


def review(
    save: SaveName = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A table from `chalker solve`, which makes the figures exact.")
    ] = None,
    presets: Presets = None,
    as_json: AsJson = False,
) -> None:
    """List what each move of a saved race game cost in win chance, and each player's luck."""
    from chalker import analysis
    from chalker.analysis import reviewing

    match = open_save(find_save(save), presets)
    solution = analysis.open_table(table) if table else None
    with progress() as bar:
        task = bar.add_task("Reviewing", total=1)
        result = reviewing.review(match, solution, progress=lambda done: bar.update(task, completed=done))
    if as_json:
        print_json(asdict(result))
        return
    screen = console()
    basis = "exact, from the table" if result.exact else "an estimate. For exact figures, give a solved --table"
    screen.print(plain(f"Review of {result.game}: {basis}.", "bold"))
    screen.print(_moves(result, reviewing.MISTAKE) if result.moves else "No move has been made.")
    screen.print(_players(result))
    screen.print(_footnote(result))


def _footnote(result: "Review") -> str:
    if result.exact:
        return "Cost and luck are percentage points of win chance."
    note = "Cost and luck are percentage points of win chance, estimated. Luck is shown with its standard error."
    if result.trained:
        return note
    return f"{note} No trained player knows these rules, so luck may be only half its true size: run `chalker train`."


def _table(columns: dict[str, bool]) -> Table:
    """`columns` says of each heading whether it holds numbers."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading, numeric in columns.items():
        table.add_column(heading, justify="right" if numeric else "left", overflow="fold")
    return table


def _moves(result: "Review", mistake: float) -> Table:
    table = _table(
        {"#": True, "Player": False, "Hand": False, "Move": False, "Win chance": True, "Cost": True, "Best": False}
    )
    for move in result.moves:
        wrong = move.cost >= mistake
        cells = (
            str(move.number),
            result.players[move.player].name,
            " ".join(map(str, move.hand)),
            move.action,
            f"{move.win_chance:.1%}",
            "forced" if move.choices == 1 else f"{100 * move.cost:.3f}" if wrong else "0",
            move.best if wrong else "",
        )
        table.add_row(*map(plain, cells), style="bold red" if move.cost >= _BLUNDER else "" if wrong else "dim")
    return table


def _players(result: "Review") -> Table:
    table = _table(
        {"Player": False, "Luck": True, "Cost": True, "Decisions": True, "Mistakes": True, "Mean cost": True}
    )
    for player in result.players:
        mean = f"{100 * player.cost / player.decisions:.3f}" if player.decisions else "-"
        luck = f"{100 * player.luck:+.1f}" + ("" if result.exact else f" ± {100 * player.luck_error:.0f}")
        figures = luck, f"{100 * player.cost:.1f}", str(player.decisions), str(player.mistakes)
        table.add_row(plain(player.name), *figures, mean)
    return table
