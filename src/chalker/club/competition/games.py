"""What is played in a fixture: one match, or the matches of a card. A game is met only through the catalogue."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from chalker.catalogue.games import FAMILIES, Game, family
from chalker.club.competition.draw import Tie
from chalker.club.competition.entrants import MAX_SQUAD, Entrant
from chalker.club.competition.settings import read_label, read_mapping, read_unplayed_score
from chalker.core.errors import SetupError
from chalker.core.family import Setup
from chalker.core.options import Option, combine_options
from chalker.core.rules import Json, Rules
from chalker.core.text import fold, quote

MAX_CARD = 50
EVERYBODY = "all"
ROUND_NAMES = {"final": 0, "semifinal": 1, "quarterfinal": 2}

Sides = tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True)
class SavedGame:
    """A game with its preset spelt out, so that editing the preset changes no competition. A file goes by its name."""

    name: str
    family: str
    base: str
    is_file: bool
    preset: str | None
    options: Json
    document: Json | None

    @classmethod
    def of(cls, game: Game, options: Mapping[str, object]) -> "SavedGame":
        setup, base = game.setup, game.setup.base
        return cls(
            game.name,
            game.family,
            base.name if isinstance(base, Path) else base,
            isinstance(base, Path),
            setup.preset,
            combine_options(setup.options, options),
            None if setup.document is None else dict(setup.document),
        )

    @classmethod
    def from_json(cls, data: object) -> "SavedGame":
        match data:
            case {
                "name": str(name),
                "family": str(family_name),
                "base": str(base),
                "is_file": bool(is_file),
                "preset": str() | None as preset,
                "options": dict(options),
                "document": dict() | None as document,
            } if family_name in FAMILIES:
                return cls(name, family_name, base, is_file, preset, options, document)
        raise SetupError(f"its game reads {quote(data)}")

    def find(self, own_files: Sequence[Path]) -> Game:
        """A file is looked for only among the user's own, because a rule set is code."""
        base: str | Path | None = self.base
        if self.is_file:
            base = next((file for file in reversed(own_files) if fold(file.name) == fold(self.base)), None)
        elif self.document is None and self.base not in family(self.family).names():
            base = None
        if base is None:
            raise SetupError(
                f"this competition's game, {quote(self.base)}, is not here; put it with your own games, "
                "or give it as presets",
                reason="unknown-game",
            )
        return Game(self.name, self.family, Setup(base, self.preset, self.options, document=self.document))


@dataclass(frozen=True)
class Part:
    """One match of a card. A fixture without a card has one part, played by the entrants themselves."""

    game: SavedGame
    label: str = ""
    players: int | None = 1
    """On each side; None for everybody."""
    forfeit_score: tuple[int, int] = (1, 0)


def read_card(lines: object) -> tuple[Part, ...]:
    """A card whose games are spelt out as `SavedGame`s, one part for each match."""
    if not isinstance(lines, list):
        raise SetupError(f"its card reads {quote(lines)}")
    parts: list[Part] = []
    for number, given in enumerate(lines, 1):
        where = f"line {number} of the card"
        line = read_mapping(given, where, ("game", "name", "players", "count", "forfeitScore"))
        count = Option(f"count, in {where},", "", "number", 1, 1, MAX_CARD).read(line.get("count"), ())
        players = None
        if fold(str(line.get("players"))) not in (EVERYBODY, "everybody"):
            players = Option(f"players, in {where},", "", "number", 1, 1, MAX_SQUAD).read(line.get("players"), ())
        usual = {None: "Team", 1: "Singles", 2: "Pairs", 3: "Triples"}.get(players, f"{players} a side")
        label = read_label(line.get("name") or usual, f"the name in {where}")
        forfeit = read_unplayed_score(line.get("forfeitScore"), f"forfeitScore, in {where},")
        parts += [Part(SavedGame.from_json(line.get("game")), label, players, forfeit)] * count
        if len(parts) > MAX_CARD:
            raise SetupError(f"a card holds at most {MAX_CARD} matches", reason="too-large")
    labels = [part.label for part in parts]
    return tuple(
        replace(part, label=f"{part.label} {labels[: at + 1].count(part.label)}")
        if labels.count(part.label) > 1
        else part
        for at, part in enumerate(parts)
    )


def runs_of(parts: Sequence[Part]) -> list[list[Part]]:
    """The parts, in runs of one game with one number of players."""
    return [list(run) for _, run in groupby(parts, key=lambda part: (part.game, part.players))]


def read_round_options(given: object) -> dict[str, Json]:
    """The game's options from a round on. A round is its number, or one of `ROUND_NAMES`."""
    if isinstance(given, Mapping):
        given = {str(key) if type(key) is int and abs(key) < 10_000 else key: value for key, value in given.items()}
    rounds = {}
    for key, options in read_mapping(given, "roundOptions").items():
        name = fold(key).replace(" ", "").removesuffix("s")
        if name not in ROUND_NAMES and not (name.isascii() and name.isdigit() and len(name) < 5 and int(name)):
            raise SetupError(
                f"roundOptions takes a round's number, quarter-final, semi-final or final, not {quote(key)}",
                reason="bad-option",
            )
        rounds[name] = read_mapping(options, f"roundOptions for {quote(key)}")
    return rounds


def options_in_round(round_options: Mapping[str, Json], tie: Tie) -> Json:
    """Each entry holds from its round on, and the latest to begin wins. Groups are played to the plain options."""

    def rounds_since(key: str) -> int:
        if key not in ROUND_NAMES:
            return tie.level - int(key)
        return -1 if tie.before_final is None else ROUND_NAMES[key] - tie.before_final

    begun = [key for key in round_options if tie.stage != "group" and rounds_since(key) >= 0]
    return combine_options(*(round_options[key] for key in sorted(begun, key=rounds_since, reverse=True)))


def per_player_options(game: Game) -> list[Option]:
    return [option for option in game.describe().options if option.per_player]


def own_options(game: Game, sides: Sides, entrants: Sequence[Entrant]) -> Json:
    """The per-player options of these players."""
    options = {}
    for option in per_player_options(game):
        values = {
            player: value
            for side, entrant in zip(sides, entrants, strict=True)
            for player in side
            if (value := entrant.option(option.name, player)) is not None
        }
        if values:
            options[option.name] = values
    return options


def rules_between(game: Game, options: Mapping[str, object], sides: Sides) -> Rules[Any]:
    """The game, seated so that its `Result` has exactly these two sides, with the first to start."""
    problem = None
    for players, partnering in _seatings(game, sides):
        try:
            rules = game.create(combine_options(options, partnering), players)
        except SetupError as refusal:
            problem = problem or refusal
            continue
        made = [{rules.players[seat] for seat in side.players} for side in rules.result(rules.start()).sides]
        if made == [set(side) for side in sides]:
            return rules
    if problem and problem.reason != "player-count":
        raise problem
    sizes = " against ".join(str(len(side)) for side in sides)
    cause = f": {problem}" if problem else ""
    raise SetupError(f"{game.name} cannot be played as two sides, {sizes}{cause}", reason="not-two-sides")


def _seatings(game: Game, sides: Sides) -> Iterator[tuple[tuple[str, ...], Json]]:
    """The ways in which games make partners: by an option, or by sitting them opposite each other."""
    home, away = sides
    if len(home) == len(away) == 1:
        yield home + away, {}
        return
    declared = {option.name for option in game.describe().options}
    if "pairs" in declared and len(home) == len(away) == 2:
        yield home + away, {"pairs": True}
    elif "teams" in declared:
        teams = {player: number for number, side in enumerate(sides, 1) for player in side}
        yield home + away, {"teams": teams} | ({"pairs": False} if "pairs" in declared else {})
    elif len(home) == len(away):
        opposite = tuple(player for facing in zip(home, away, strict=True) for player in facing)
        yield opposite, {"partners": True} if "partners" in declared else {}
        yield home + away, {}
        yield home + away, {"pairs": True}  # A game for two may take it without listing it.


class About(NamedTuple):
    title: str
    summary: str
    unit: str
    """What its scores count, as in `Result`."""


def try_part(part: Part, own_files: Sequence[Path], options: Json) -> Rules[Any]:
    """Its rules between stand-ins. Raises SetupError if the game refuses its options, or cannot make two sides."""
    home, away = (tuple(f"{side} {number}" for number in range(part.players or 2)) for side in ("Home", "Away"))
    return rules_between(part.game.find(own_files), options, (home, away))


def about(part: Part, own_files: Sequence[Path], options: Json) -> About:
    """Only its name, if the game is not here: results can still be read and typed."""
    try:
        game, rules = part.game.find(own_files), try_part(part, own_files, options)
        described = replace(game, setup=replace(game.setup, options=combine_options(game.setup.options, options)))
        description = described.describe()
    except SetupError:
        return About(part.game.name, "", "")
    return About(rules.title or description.title, description.summary, rules.result(rules.start()).unit)
