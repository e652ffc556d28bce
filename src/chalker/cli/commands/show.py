from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from chalker import ChalkerError, Match, SaveError, SetupError
from chalker.catalogue.games import Catalogue, family
from chalker.cli.arguments import (
    AsJson,
    Players,
    Presets,
    Settings,
    new_match,
    preset_sources,
    read_names,
    read_settings,
)
from chalker.cli.files import write_output
from chalker.cli.outputs import check_outputs
from chalker.cli.saves import find_save, open_save
from chalker.cli.scoreboard import print_match
from chalker.cli.spreadsheet import write_csv
from chalker.core.rules import Json
from chalker.match import session_of


def show(
    save: Annotated[
        str | None,
        typer.Argument(
            metavar="[SAVE]",
            help="A file, or a number from `chalker saves`. The latest by default. Or a rulebook or race game.",
        ),
    ] = None,
    players: Players = None,
    settings: Settings = None,
    presets: Presets = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the actions as CSV.")] = None,
    stats_csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the statistics as CSV.")] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Race games: draw the position as SVG.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show or export a saved match, Chalker's or Piste on Piste's, or a race game at its start.

    Give `-` as an export's FILE to print it in place of the scoreboard.
    """
    file, match = _find(save, players, settings, presets)
    exports = {"--csv": csv, "--stats-csv": stats_csv, "--svg": svg}
    check_outputs(exports, reads=[file, *(presets or ())])
    if svg:
        write_output(svg, _draw(match))
    if csv:
        write_csv(csv, ["number", "player", "action", "time"], _action_rows(match))
    if stats_csv:
        _write_statistics(stats_csv, match)
    if Path("-") not in exports.values():
        print_match(match, as_json)


def _find(name: str | None, players: Players, settings: Settings, presets: Presets) -> tuple[Path | None, Match]:
    """A save comes before a game of the same name."""
    file = None
    try:
        file = find_save(name)
        match = open_save(file, presets)
    except SaveError:
        is_damaged_save = file and file.is_file() and file.suffix.lower() not in family("race").SUFFIXES
        if name is None or is_damaged_save or not _is_race_game(name, presets):
            raise
        return None, new_match(name, read_names(players), read_settings(settings), presets, None, None)
    if players or settings:
        raise SetupError(f"--players and --set are for a rulebook or a race game, and {file} is a saved match")
    return file, match


def _is_race_game(name: str, presets: Presets) -> bool:
    catalogue = Catalogue(preset_sources(presets))
    try:
        return catalogue.find(name).family == "race"
    except SetupError:
        return False


def _draw(match: Match) -> str:
    from chalker.race.rules import RaceRules

    view, rules = match.view(), session_of(match).rules
    if not isinstance(rules, RaceRules):
        raise ChalkerError(f"only race games have a board to draw, and this is {view['family']}")
    if "notice" in view:
        raise ChalkerError(f"cannot draw this position. {view['notice']}")
    return rules.svg(session_of(match).timeline.state)


def _action_rows(match: Match) -> Iterator[list[object]]:
    names = [player["name"] for player in match.view()["players"]]
    for number, entry in enumerate(match.history(), 1):
        player, at = entry["player"], entry["at"]
        time = None if at is None else datetime.fromtimestamp(at, UTC).isoformat(timespec="milliseconds")
        yield [number, None if player is None else names[player], entry["action"], time]


def _write_statistics(path: Path, match: Match) -> None:
    """The view's figures, then those that the game declares, as form and the season count them."""
    session, players = session_of(match), match.view()["players"]
    figures = [dict(_flatten(player.get("stats", {}))) for player in players]
    if not session.read_only:
        for shown, counted in zip(figures, session.timeline.counts(), strict=True):
            shown |= {key: value for key, value in session.rules.stats.figures([counted]).items() if key not in shown}
    columns = list(dict.fromkeys(key for each in figures for key in each))
    if not columns:
        raise ChalkerError(f"this match has no statistics to write. {match.view().get('notice', '')}".strip())
    rows = ([player["name"], *map(each.get, columns)] for player, each in zip(players, figures, strict=True))
    write_csv(path, ["player", *columns], rows)


def _flatten(stats: Json, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in stats.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, " ".join(map(str, value)) if isinstance(value, list) else value
