"""One target for each parser. Bad input may end in a ChalkerError; whatever is accepted must work."""

import contextlib
import io
import json
from functools import cache
from pathlib import Path
from random import Random

import yaml
from rich.console import Console

import chalker
from chalker import ChalkerError, IllegalAction, Match, SetupError
from chalker.catalogue.games import Catalogue
from chalker.cli.scoreboard import scoreboard
from chalker.cli.throws_file import read_darts
from chalker.core.sheet.play import header_names, play_sheet
from chalker.core.text import decode
from chalker.match import session_of
from chalker.race.rulebook.check import check
from tests.fuzz.damage import ODD_VALUES, damage_data, damage_text
from tests.playing import GAMES, new_match, play_randomly
from tests.race.generated import rulebook as generated_rulebook

SAVES = Path(__file__).parents[1] / "release" / "saves"
RULEBOOKS = sorted((Path(chalker.__file__).parent / "race" / "games").glob("*.md"))
PRESETS = """Long = { ruleSet = "X01", startScore = 701, doubleOut = true, legsToWin = 5 }
Quick = { ruleSet = "Ur", pieces = 3, throw.lots = 3, safe = [[0, 0]] }
[Six]
ruleSet = "Snooker"
reds = 6
"""
TABLES = [
    "Week 1\nLeg,Round,Ann,Left,Bo,Left\n,,,301,,301\n1,1,180,121,60,241\n1,2,121,0,-,\n2,1,ton 40,161,X,301\nTotal,,1",
    "Ann,,,Bo,,\nDart 1,Dart 2,Dart 3,Dart 1,Dart 2,Dart 3\nT20,S19x2,,OB,-,D16\nundo\nLeg 2\nBo,,,Ann,,",
    "#,Player,Score,Total\n1,Ann,60 (241),60\n2,Bo,No score,0",
    "Ann left,Bo left\n301,301\nstart:Bo\n241,256",
    "Ann,Bo\nred black,red end\n,red",
]


@cache
def played(game):
    rng = Random(game)
    return play_randomly(new_match(game, rng), rng, 40).dumps()


@cache
def kept_saves():
    return [file.read_text(encoding="utf-8") for file in sorted(SAVES.glob("*.save"))]


@cache
def notation(family):
    """Every action in the kept saves, which use the rare ones too."""
    matches = (Match.loads(text) for text in kept_saves())
    return sorted({entry["action"] for m in matches if m.view()["family"] == family for entry in m.history()})


def must_work(match, choices):
    """Show it, play on, and save it."""
    if "notice" not in match.view():
        json.dumps(session_of(match).timeline.report(), allow_nan=False)
        for _ in range(6):
            if legal := match.legal_actions():
                match.play(choices.pick(legal))
    screen = io.StringIO()
    Console(file=screen, color_system=None).print(scoreboard(match, statistics=True))
    assert "\x1b" not in screen.getvalue()
    json.dumps(match.view(), allow_nan=False)
    assert Match.loads(match.dumps()).view() == match.view()


def if_accepted(make, choices):
    try:
        match = make()
    except ChalkerError as refusal:
        assert 0 < len(str(refusal)) < 20_000
        assert "\x1b" not in str(refusal)
        return False
    must_work(match, choices)
    return True


def actions(choices, folder):
    match = Match.loads(played(choices.pick(GAMES)))
    known, accepted = notation(match.view()["family"]), False
    for _ in range(20):
        action = choices.pick(choices.pick([known, match.legal_actions() or known]))
        before = match.view()
        try:
            match.play(damage_text(action, choices, known) if choices.below(3) else action)
            accepted = True
        except IllegalAction:
            assert match.view() == before
    must_work(match, choices)
    return accepted


def sheets(choices, folder):
    match = Match.loads(played(choices.pick(GAMES)))
    text = "A title\n" + "".join(entry["action"] + choices.pick(" ,;\t\n") for entry in match.history())
    data = damage_text(text, choices).encode(choices.pick(["utf-8", "utf-16", "utf-16-be", "cp1252"]), "replace")
    session_of(match).timeline.seek(0)

    def score():
        play_sheet(session_of(match).timeline, decode(data[: len(data) - choices.below(2)]), "sheet", lambda note: None)
        return match

    return if_accepted(score, choices)


def tables(choices, folder):
    game, options = choices.pick([("X01_301", {"entry": "totals"})] * 3 + [("Cricket", {}), ("Snooker", {})])
    text = damage_text(choices.pick(TABLES), choices).replace(",", choices.pick([",", ";", "\t", "|", " ", "   "]))

    def score():
        names = header_names(text, "sheet", lambda names: session_of(Match(game, names, **options)).rules)
        match = Match(game, choices.pick([names, ["Ann", "Bo"]]), **options)
        play_sheet(session_of(match).timeline, text, "sheet", lambda note: None, bool(choices.below(2)))
        return match

    with contextlib.suppress(SetupError):
        read_darts(text)
    return if_accepted(score, choices)


def presets(choices, folder):
    file = folder / "presets.toml"
    file.write_bytes(damage_text(PRESETS, choices).encode())
    return if_accepted(lambda: Match(choices.pick(["Long", "Quick", "Six"]), presets=file), choices)


def options(choices, folder):
    game = choices.pick(GAMES)
    names = [option.name for option in Catalogue().find(game).describe().options]
    names += ["position", "players", "teams", "throw", "throw.again", "start", "safe", "seatRoutes", "stack"]
    given = {choices.pick(names): choices.pick([*ODD_VALUES, *[True, 2, 3] * 9]) for _ in range(1 + choices.below(2))}
    return if_accepted(lambda: Match(game, **given), choices)


def positions(choices, folder):
    game = choices.pick(["Ur", "Senet", "Nyout", "PachisiTwoPlayer", "Chaupar", "Ludo"])
    seats = Match.loads(played(game)).view()["players"]
    position = {"turn": 0, "pieces": [seat["pieces"] for seat in seats], "captured": [False] * len(seats)}
    return if_accepted(lambda: Match(game, position=damage_data(position, choices)), choices)


def rulebooks(choices, folder):
    if choices.below(2):
        file, text = folder / "game.md", damage_text(choices.pick(RULEBOOKS).read_text(encoding="utf-8"), choices)
    else:
        file, text = folder / "game.yaml", yaml.safe_dump(damage_data(generated_rulebook(choices.below(200)), choices))
    file.write_bytes(text.encode())
    accepted = if_accepted(lambda: Match(file), choices)
    assert accepted != bool(check(file).errors)
    return accepted


def saves(choices, folder):
    text = choices.pick([*kept_saves(), *map(played, GAMES)])
    if choices.below(4):
        damaged = "\n".join(map(json.dumps, damage_data(list(map(json.loads, text.splitlines())), choices)))
    else:
        damaged = damage_text(text, choices)
    return if_accepted(lambda: Match.loads(damaged), choices)


def imports(choices, folder):
    snapshots = json.loads((SAVES / "piste-on-piste.save").read_text(encoding="utf-8"))
    return if_accepted(lambda: Match.loads(json.dumps(damage_data(snapshots, choices))), choices)


TARGETS = {
    each.__name__: each for each in (actions, sheets, tables, presets, options, positions, rulebooks, saves, imports)
}
