"""The games that the start page offers, as plain data that it can show before the engine has started."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NotRequired, TypedDict, cast

from chalker.catalogue.games import Game
from chalker.core.errors import SetupError
from chalker.core.family import Setup
from chalker.core.options import Option
from chalker.core.rules import Json, Rules


class OfferedHandicap(TypedDict):
    key: str
    """Under which the roster keeps a person's."""
    option: str


class OfferedSeat(TypedDict):
    name: str
    color: str


class Offer(TypedDict):
    name: str
    family: str
    base: str
    is_file: bool
    preset: str | None
    settings: Json
    title: str
    summary: str
    fewest_players: int
    most_players: int
    options: list[Option]
    """Each as a mapping of its fields."""
    seats: list[str]
    group: str
    rules: list[str]
    handicap: OfferedHandicap | None
    seatings: NotRequired[list[list[OfferedSeat]]]
    """Where seats have names, the ones used by each number of players. The usual number is first."""


def offer_of(game: Game, file: str | None = None) -> Offer:
    """`file` is where the browser keeps the game's rulebook or rule set, if it is a user's own."""
    offer = {
        "name": game.name,
        "family": game.family,
        "base": file or game.setup.base,
        "is_file": file is not None,
        "preset": game.setup.preset,
        "settings": game.setup.options,
        "handicap": None,
        **asdict(game.describe()),
    }
    with suppress(SetupError):  # A preset may need more players than it is given here.
        rules = game.create({})
        offer["handicap"] = handicap_of(rules)
        if offer["seats"]:
            others = [n for n in range(offer["fewest_players"], offer["most_players"] + 1) if n != len(rules.players)]
            offer["seatings"] = [_seats_of(rules), *_seatings(game, others)]
    return cast(Offer, offer)


def _seatings(game: Game, counts: list[int]) -> Iterator[list[OfferedSeat]]:
    for count in counts:
        with suppress(SetupError):  # A game may take two players or four, and not three.
            yield _seats_of(game.create({}, tuple(map(str, range(count)))))


def _seats_of(rules: Rules[Any]) -> list[OfferedSeat]:
    return [OfferedSeat(name=seat["name"], color=seat["on_dark"]) for seat in rules.details()["layout"]["seats"]]


def handicap_of(rules: Rules[Any]) -> OfferedHandicap | None:
    handicap = rules.handicap
    return OfferedHandicap(key=handicap.key, option=handicap.option) if handicap else None


def game_of(offer: Offer, folder: Path) -> Game:
    base = folder / offer["base"] if offer["is_file"] else offer["base"]
    return Game(offer["name"], offer["family"], Setup(base, offer["preset"], offer["settings"]))


@contextmanager
def labelled_refusals(offer: Offer) -> Iterator[None]:
    """Have a refusal call each option what its field is called: `Sets to win`, not `setsToWin`."""
    try:
        yield
    except SetupError as refusal:
        labels = {option["name"]: option["label"] for option in cast(list[Json], offer["options"])}

        def relabel(word: re.Match[str]) -> str:
            # Within a sentence, a name such as `pairs` is plain English already.
            is_plain = word.start() > 0 and word[0].isalpha() and word[0].islower()
            return word[0] if is_plain else str(labels.get(word[0], word[0]))

        message = re.sub(r"(?<!\w)'[^']*'|\w+(?:\.\w+)*", relabel, str(refusal))
        raise SetupError(message, code=refusal.code, reason=refusal.reason) from None


def files_of(game: Game) -> list[Path]:
    """A user's rule set, or their rulebook followed by those of its parents that are not built in."""
    if game.family != "race":
        return [Path(game.setup.base)]
    from chalker.race.rulebook import sources

    built_in = Path(sources.__file__).parents[1]
    return [source.path for source in sources.lineage(game.setup.base) if not source.path.is_relative_to(built_in)]
