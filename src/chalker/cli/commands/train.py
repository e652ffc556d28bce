import re
import zlib
from pathlib import Path
from typing import Annotated

import typer

from chalker import ChalkerError, Match
from chalker.cli.arguments import AsJson, Game, Presets, Settings, preset_sources, read_settings
from chalker.cli.files import write_output
from chalker.cli.outputs import check_outputs
from chalker.cli.own_players import players_folder
from chalker.cli.terminal import console, note, plain, print_json, progress
from chalker.core.text import count_of, reason


def train(
    game: Game,
    settings: Settings = None,
    presets: Presets = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to save it. In your players folder by default."),
    ] = None,
    effort: Annotated[float, typer.Option(help="How much to play. 1 takes about a minute on two cores.")] = 1,
    variants: Annotated[
        bool, typer.Option(help="Also learn the game's other seatings, its house rules and fewer pieces.")
    ] = True,
    seed: Annotated[int, typer.Option(help="Another seed gives another player.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="Threads to use. One for each core by default.")] = None,
    as_json: AsJson = False,
) -> None:
    """Train a computer player for a race game, by letting it play against itself.

    Each player in your players folder serves `hard`, hints, `review` and `simulate` in the games that it knows.
    """
    from chalker import analysis
    from chalker.analysis.race_matches import race_rules
    from chalker.race.computer.trained import player_for

    options, sources = read_settings(settings), preset_sources(presets)
    rules = race_rules(Match(game, options=options, presets=sources), "trained")
    file = output or _usual_file(rules.game, settings or [])
    is_replaced, has_shipped_player = file.is_file(), player_for(rules.spec) is not None
    check_outputs({"--output": file}, reads=[Path(game), *(presets or ())], prints_json=as_json)
    with progress() as bar:
        task = bar.add_task("Compiling", total=1)
        training = analysis.train(
            game,
            options=options,
            presets=sources,
            effort=effort,
            seed=seed,
            variants=variants,
            workers=workers,
            progress=lambda stage, done: bar.update(task, description=stage, completed=done),
        )
    write_output(file, training.content)
    if as_json:
        figures = {name: getattr(training, name) for name in ("game", "variants", "games", "seconds")}
        print_json(figures | {"file": str(file)})
        return
    others = f", with {count_of(training.variants - 1, 'variant')}," if training.variants > 1 else ""
    summary = f"{training.game}{others} learnt from {training.games:,} games in {training.seconds:.0f} s."
    if str(file) == "-":
        note(summary)
        return
    is_in_use = file.suffix == ".player" and file.resolve().parent == players_folder().resolve()
    advice = (
        "It now serves hard, hints, review and simulate."
        if is_in_use
        else f"To use it, put it in {players_folder()} under a name that ends in .player."
    )
    lines = [summary, f"Saved as {file}" + (", in place of the one before" if is_replaced else ""), advice]
    if is_in_use and has_shipped_player:
        lines.append("It comes before the player that Chalker has for these rules. Delete the file to go back to that.")
    for line in lines:
        console().print(plain(line), soft_wrap=True)


def _usual_file(game: str, settings: list[str]) -> Path:
    """Training again after an edit replaces the file, but training under other options does not."""
    try:
        players_folder().mkdir(parents=True, exist_ok=True)
    except OSError as problem:
        raise ChalkerError(f"cannot make {players_folder()}: {reason(problem)}; name a file with --output") from None
    name = re.sub(r"\W+", "-", game)[:40].strip("-") or "game"
    if settings:
        name += f"-{zlib.crc32(ascii(sorted(settings)).encode()):08x}"
    return players_folder() / f"{name}.player"
