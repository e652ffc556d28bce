"""The games that the start page offers, as plain data that it can show before the engine has started."""

from dataclasses import asdict
from pathlib import Path

from chalker.catalogue.games import Game
from chalker.core.family import Setup
from chalker.core.rules import Json


def offer_of(game: Game, file: str | None = None) -> Json:
    """`file` is where the browser keeps the game's rulebook or rule set, if it is a user's own."""
    return {
        "name": game.name,
        "family": game.family,
        "base": file or game.setup.base,
        "is_file": file is not None,
        "preset": game.setup.preset,
        "settings": game.setup.options,
        **asdict(game.describe()),
    }


def game_of(offer: Json, folder: Path) -> Game:
    base = folder / offer["base"] if offer["is_file"] else offer["base"]
    return Game(offer["name"], offer["family"], Setup(base, offer["preset"], offer["settings"]))


def files_of(game: Game) -> list[Path]:
    """A user's rule set, or their rulebook followed by those of its parents that are not built in."""
    if game.family != "race":
        return [Path(game.setup.base)]
    from chalker.race.rulebook import sources

    built_in = Path(sources.__file__).parents[1]
    return [source.path for source in sources.lineage(game.setup.base) if not source.path.is_relative_to(built_in)]
