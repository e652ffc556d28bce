"""The arguments that the commands of a competition share, and how a card and a round's length are typed."""

import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from chalker import SetupError
from chalker.cli.arguments import read_settings
from chalker.cli.files import read_input
from chalker.club.competition.sheets.names import MAX_LIST_SIZE, Listed, read_list
from chalker.core.rules import Json
from chalker.core.text import quote

Which = Annotated[
    str | None,
    typer.Option(
        "--competition",
        "-c",
        metavar="NAME",
        envvar="CHALKER_COMPETITION",
        help="Its name, its file, or its number from `list`. The one last changed by default.",
    ),
]
Fixture = Annotated[
    str,
    typer.Argument(metavar="FIXTURE", help="An id such as K1-2, `Ann v Bo`, or one name. R1-2/3 is a match on a card."),
]
Name = Annotated[str, typer.Argument(metavar="NAME")]
Points = Annotated[str | None, typer.Option(metavar="W,D,L", help="Table points for a win, a draw and a loss (2,1,0).")]
TieBreaks = Annotated[
    str | None,
    typer.Option(metavar="A,B", help="In order, from difference, for, wins and headToHead (difference,for)."),
]

_SIDES = {"single": 1, "pair": 2, "double": 2, "triple": 3, "four": 4, "team": "all", "all": "all"}


def read_entrants(players: str | None, names: Path | None) -> list[Listed]:
    if (players is None) == (names is None):
        raise SetupError("give the entrants as --players Ann,Bo,Cy or as --names FILE, where - reads what you paste")
    return read_list(players or "" if names is None else read_input(names, MAX_LIST_SIZE))


def read_card_line(text: str) -> Json:
    """`3 pairs X01_501 startScore=601`: how many, of what, and optionally a game and its options."""
    try:
        words = shlex.split(text)
    except ValueError:
        words = []
    count = int(words.pop(0)) if words and re.fullmatch("[0-9]{1,4}", words[0]) else 1
    if not words or (players := _SIDES.get(words.pop(0).casefold().removesuffix("s"))) is None:
        raise SetupError(
            "--card takes a count, one of singles, pairs, triples, fours and team, and then any game and options, "
            f"as in '3 pairs X01_501 startScore=601', not {quote(text)}"
        )
    game = {"game": words.pop(0)} if words and "=" not in words[0] else {}
    return {"count": count, "players": players, **game, "options": read_settings(words)}


def read_lengths(flags: list[str]) -> Json:
    """From `--from-round final:legsToWin=4`."""
    settings: dict[str, list[str]] = {}
    for flag in flags:
        round, colon, setting = flag.partition(":")
        if not colon:
            raise SetupError(f"--from-round takes ROUND:KEY=VALUE, as in final:legsToWin=4, not {quote(flag)}")
        settings.setdefault(round.strip(), []).append(setting)
    return {round: read_settings(each) for round, each in settings.items()}
