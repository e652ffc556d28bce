"""`chalker simulate`: play a race game many times, and say who wins and how long it takes."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.table import Table

from chalker import Match, SetupError
from chalker.cli.arguments import (
    AsJson,
    Game,
    Position,
    Presets,
    Seed,
    Settings,
    preset_sources,
    read_flag_value,
    read_settings,
)
from chalker.cli.files import write_output
from chalker.cli.outputs import check_outputs
from chalker.cli.own_players import warn_of_outdated_player
from chalker.cli.spreadsheet import write_csv
from chalker.cli.terminal import console, note, plain, print_json, progress
from chalker.core.text import fold, quote

if TYPE_CHECKING:
    from chalker.analysis import Simulation

Games = Annotated[
    int | None,
    typer.Option(
        "--games", "-n", help="How many to play. By default 100,000; 10,000 with greedy; 1,000 with other policies."
    ),
]
Policies = Annotated[
    list[str] | None,
    typer.Option(
        "--policy",
        metavar="A,B",
        help="`random`, `greedy`, `search`, `hard`, `FILE.table` or `FILE.py:FUNCTION`: "
        "one for all seats, one for each, or `SEAT=POLICY`.",
    ),
]
Sweeps = Annotated[
    list[str] | None,
    typer.Option(
        "--sweep",
        metavar="KEY=A,B,C",
        help="Compare values of a rule key, `seats`, `policy` or `policy.SEAT`. Repeatable.",
    ),
]
MaxThrows = Annotated[
    int | None, typer.Option("--max-throws", help="Stop a game after this many throws; 10,000 by default.")
]
Workers = Annotated[int | None, typer.Option("--workers", help="How many cores to use; all by default.")]
Scheduler = Annotated[str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")]
Html = Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Write a report with plots and heat maps.")]
Csv = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a row of figures for each variant.")]


def simulate(
    game: Game,
    games: Games = None,
    policies: Policies = None,
    settings: Settings = None,
    sweeps: Sweeps = None,
    seed: Seed = None,
    max_throws: MaxThrows = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    position: Position = None,
    presets: Presets = None,
    html: Html = None,
    csv: Csv = None,
    as_json: AsJson = False,
) -> None:
    """Play a race game many times: is it fair, how long does it last, does skill matter?"""
    from chalker.analysis import sweep

    changes, files = _read_sweeps(sweeps or ()), [file for file in (html, csv) if file]
    check_outputs({"--html": html, "--csv": csv}, reads=presets or (), prints_json=as_json)
    # What a user's policy prints must not spoil the JSON.
    with progress() as bar, redirect_stdout(sys.stderr):
        task = bar.add_task("Compiling", total=None)
        results = sweep(
            game,
            changes,
            games,
            seed=seed,
            policies=_read_policies(policies or ()),
            max_throws=max_throws,
            workers=workers,
            scheduler=scheduler,
            progress=lambda done, total: bar.update(task, description="Playing", completed=done, total=total),
            position=None if position is None else read_flag_value(position, "--position"),
            presets=preset_sources(presets),
            options=read_settings(settings),
        )
    if not changes and any("hard" in policy for policy in policies or ()):
        warn_of_outdated_player(Match(game, options=read_settings(settings), presets=preset_sources(presets)))
    if as_json:
        print_json([result.as_json() for result in results] if changes else results[0].as_json())
    elif Path("-") not in files:
        _show(results, list(changes))
    if csv:
        write_csv(csv, *_spreadsheet(results, list(changes)))
    if html:
        write_output(html, results.as_html())
    if any(result.capped for result in results):
        note("Some games were stopped early, so the lengths are understated. --max-throws raises the cap.")


def _read_sweeps(sweeps: Sequence[str]) -> dict[str, list[Any]]:
    from chalker.analysis.simulation.seating import is_policy_key

    changes: dict[str, list[Any]] = {}
    for sweep in sweeps:
        key, _, listed = (part.strip() for part in sweep.partition("="))
        values = [value for value in _split_at_top_level(listed) if value]
        if not key or not values:
            raise SetupError(f"--sweep takes KEY=A,B,C, as in --sweep pieces=3,5,7, not {quote(sweep)}")
        if fold(key) in map(fold, changes):
            raise SetupError(f"--sweep names {quote(key)} twice; give all its values in one")
        read = _read_swept_policy if is_policy_key(key) else partial(read_flag_value, flag=f"--sweep {quote(key)}")
        changes[key] = [read(value) for value in values]
    return changes


def _read_swept_policy(text: str) -> Any:
    """One policy, or in brackets anything that --policy takes."""
    policies = _read_policies([text.removeprefix("[").removesuffix("]")])
    return policies[0] if isinstance(policies, list) and len(policies) == 1 else policies


def _split_at_top_level(text: str) -> Iterator[str]:
    """The parts between commas that are in no bracket or quotation."""
    depth, start, closing_quote = 0, 0, ""
    for index, char in enumerate(text):
        if closing_quote:
            closing_quote = "" if char == closing_quote else closing_quote
        elif char in "\"'" and (index == 0 or not text[index - 1].isalnum()):
            closing_quote = char
        elif char == "," and depth == 0:
            yield text[start:index].strip()
            start = index + 1
        else:
            depth += (char in "[{") - (char in "]}")
    yield text[start:].strip()


def _read_policies(flags: Sequence[str]) -> Any:
    from chalker.analysis.simulation.policy_files import read_policy

    given = [part.strip() for flag in flags for part in flag.split(",")]
    by_seat = [part.partition("=") for part in given if "=" in part]
    if not by_seat:
        return [read_policy(part) for part in given] or None
    if len(by_seat) < len(given):
        raise SetupError("--policy must name the seat of every policy, as in white=search,black=greedy, or of none")
    if len({fold(seat) for seat, _, _ in by_seat}) < len(by_seat):
        raise SetupError("--policy names a seat twice")
    return {seat.strip(): read_policy(policy.strip()) for seat, _, policy in by_seat}


def _show(results: Sequence["Simulation"], swept: Sequence[str]) -> None:
    from chalker.analysis.simulation import wording

    first, out = results[0], console()
    title, games = wording.title(results, swept), wording.games_played(results, swept)
    out.print(plain(f"{title}: {games} in {sum(each.seconds for each in results):.2f} s, seed {first.seed}", "bold"))
    out.print()
    if swept:
        for header, *rows in (wording.comparison(results, swept), wording.course_comparison(results, swept)):
            out.print(_table(header, rows, len(swept)), "")
        out.print(plain(f"Seats show their win rates. {wording.margins(first)} {wording.policies(results)}", "dim"))
        return
    out.print(_table(wording.SEAT_COLUMNS, wording.seat_rows(first), 2))
    out.print()
    for name, fact in wording.facts(first).items():
        out.print(plain(f"{name:11}{fact}"))
    out.print(plain(wording.margins(first), "dim"))


def _table(header: Sequence[str], rows: Sequence[Sequence[str]], text_columns: int) -> Table:
    table = Table(box=None, pad_edge=False)
    for number, name in enumerate(header):
        table.add_column(plain(name), justify="left" if number < text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row))
    return table


def _spreadsheet(results: Sequence["Simulation"], swept: Sequence[str]) -> tuple[list[str], list[list[Any]]]:
    from chalker.analysis.simulation import wording
    from chalker.analysis.simulation.figures import COURSE_FIGURES

    by_seat = ("wins", "win_rate", "win_low", "win_high", "captures")
    seats = wording.seat_names(results)
    overall = ("games", "draws", "capped", "mean_throws")
    spread = list(results[0].as_json()["throws"])
    header = [*swept, *overall, *(f"throws_{name}" for name in spread)]
    header += [*(f"{seat} {name}" for seat in seats for name in by_seat), "seed", "watched"]
    header += [name + end for name in COURSE_FIGURES for end in ("", "_low", "_high")]
    rows = []
    for result in results:
        data = result.as_json()
        figures = {
            seat: (wins, wins / result.games, *interval, captures)
            for seat, wins, interval, captures in zip(
                result.seats, result.wins, result.win_intervals, result.captures, strict=True
            )
        }
        row: list[Any] = [wording.setting_text(result.settings[key]) for key in swept]
        row += [*(data[name] for name in overall), *data["throws"].values()]
        row += [cell for seat in seats for cell in figures.get(seat, [None] * len(by_seat))]
        row += [result.seed, result.watched]
        rows.append([*row, *(cell for name in COURSE_FIGURES for cell in (data[name], *data["intervals"][name]))])
    return header, rows
