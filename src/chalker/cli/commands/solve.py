import os
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chalker import Match, SetupError
from chalker.cli.arguments import AsJson, Game, Presets, Settings, preset_sources, read_settings
from chalker.cli.outputs import protect
from chalker.cli.terminal import console, note, plain, print_json, progress, shell_word
from chalker.folders import cache_folder

if TYPE_CHECKING:
    from chalker.analysis import Solution

_GIGABYTE = 10**9


def solve(
    game: Game,
    settings: Settings = None,
    presets: Presets = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save the table. In the cache folder by default.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Start again, and replace any table that is there.")] = False,
    workers: Annotated[int | None, typer.Option(min=1, help="Threads to use. One for each core by default.")] = None,
    memory: Annotated[
        float | None, typer.Option(metavar="GB", help="The most memory to plan for. By default, 85% of what is free.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find best play in every position of a two-seat race game, and save it as a table.

    If it is interrupted, the same command resumes it. `play`, `resume` and `review` take the table as `--table`.
    """
    from chalker import analysis

    if memory is not None and not 1e-6 <= memory <= 1e6:
        raise SetupError(f"--memory takes a number of gigabytes above 0, not {memory}")
    options, sources = read_settings(settings), preset_sources(presets)
    match = Match(game, options=options, presets=sources)
    table = table or _default_table(match)
    for file in (table, Path(f"{table}.part")) if table else ():
        protect(file, replaces_table=True)
    try:
        with progress() as bar:
            task = bar.add_task("Counting positions", total=1)
            solution = analysis.solve(
                game,
                options=options,
                presets=sources,
                table=table,
                force=force,
                workers=workers,
                memory=None if memory is None else round(memory * _GIGABYTE),
                progress=lambda stage, done: bar.update(task, description=stage, completed=done),
            )
    except KeyboardInterrupt:
        if table:
            note(
                "Stopped. The same command, without --force, resumes from here."
                if force
                else "Stopped. The same command resumes from here."
            )
        raise
    if as_json:
        print_json(
            {
                "game": match.view()["game"],
                "states": solution.states,
                "win_chances": solution.win_chances(match),
                "seconds": solution.seconds,
                "error": solution.error,
                "draws": solution.draws,
                "table": table and str(table),
            }
        )
    else:
        _describe(solution, match, table)


def _default_table(match: Match) -> Path | None:
    """Named after the rules, so that each variant has its own."""
    from chalker.analysis.race_matches import race_rules
    from chalker.analysis.solving.identity import fingerprint, rule_keys

    rules, folder = race_rules(match, "solved"), cache_folder() / "tables"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        note(f"The table will not be saved, because {folder} cannot be written. Name a file with --table.")
        return None
    name = re.sub(r"[^A-Za-z0-9_]+", "-", rules.game)[:40].strip("-") or "game"
    return folder / f"{name}-{fingerprint(rule_keys(rules.spec))}.table"


def _describe(solution: "Solution", match: Match, table: Path | None) -> None:
    view, chances = match.view(), solution.win_chances(match)
    rows = [(player["seat"], chance) for player, chance in zip(view["players"], chances, strict=True)]
    if solution.draws:
        rows.append(("Neither", max(0.0, 1 - sum(chances))))
    width = max(len(name) for name, _ in rows)
    took = f"solved in {solution.seconds:.1f} s" if solution.seconds else "already solved"
    lines = [
        f"{view['game']}: {solution.states:,} positions, {took}.",
        f"Win chances from the start under best play (error about {solution.error:.0e} at most):",
        *(f"  {name:<{width}}  {chance:.6f}" for name, chance in rows),
    ]
    if table:
        lines.append(f"For perfect play or an exact review, add: --table {shell_word(str(table))}")
    for line in lines:
        console().print(plain(line), soft_wrap=True)
