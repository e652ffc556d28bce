"""Trained players' files, and which player serves which rules. None of this needs NumPy."""

import base64
import io
import json
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from chalker import ChalkerError, Match, use_player
from chalker.match import timeline_of
from chalker.race import rulebook
from chalker.race.computer.player_file import MAX_FILE_SIZE, player_from
from chalker.race.computer.players import best_estimate
from chalker.race.computer.trained import SHIPPED, forget_own, player_for
from chalker.web.bridge import Bridge
from chalker.web.engine_archive import pack_engine
from tests.marks import mostly_slow

UR = (SHIPPED / "Ur.player").read_bytes()
WITH_CHOICES = [name for name in rulebook.BUILT_IN if name not in ("Snakes", "Goose")]


@pytest.fixture(autouse=True)
def no_own_players():
    yield
    forget_own()


def contrary():
    """A player for Ur whose weights are noise, and so large that it seldom agrees with the shipped one."""
    player = player_from(UR, "Ur")
    return replace(player, game="Contrary", weights=Random(1).randbytes(len(player.weights))).to_bytes()


def serving(game="Ur", **options):
    player = player_for(timeline_of(Match(game, **options)).rules.spec)
    return player and player.game


def resealed(change):
    title, header, rest = UR[:-4].split(b"\n", 2)
    body = b"\n".join([title, json.dumps(change(json.loads(header))).encode(), rest])
    return body + zlib.crc32(body).to_bytes(4, "little")


@pytest.mark.parametrize("name", mostly_slow(WITH_CHOICES))
def test_a_shipped_player_knows_each_seating_house_rule_and_smaller_army(name):
    book = rulebook.load(name)
    changes = [{"seats": len(seating)} for seating in book.seatings] + [{"pieces": 2}]
    changes += [{rule.name: True, "seats": len(book.whole_spec.seats)} for rule in book.house_rules]
    assert [change for change in changes if not player_for(rulebook.load(name, change).spec)] == []


def test_a_released_player_still_judges_and_plays_as_it_did():
    match = Match("Senet", ["Ann", "Bot"], pieces=2, captureRethrow=True, computers=["hard", "hard"])
    use_player(Path(__file__).parents[1] / "release" / "players" / "0.2.0-senet.player", match)
    for throw, move in (("throw:3", "a1-d1"), ("throw:2", "c1-e1")):
        match.play(throw)
        assert match.play(match.computer_action()) == move
    timeline = timeline_of(match)
    assert best_estimate(timeline.rules.engine)(timeline.state)[0] == pytest.approx(0.5196, abs=0.0005)


def test_a_file_reads_back_as_it_was_written():
    player = player_from(UR, "Ur")
    assert player_from(player.to_bytes(), "copy") == player


@pytest.mark.slow
def test_ones_own_player_changes_the_hints_of_a_match_in_play(tmp_path):
    match, hints = Match("Ur", seed=2), []
    timeline = timeline_of(match)
    for _ in range(40):
        match.play(match.legal_actions()[0])
    states = [state for state in timeline.states if len(state.moves) > 1][:6]
    (tmp_path / "mine").write_bytes(contrary())
    for _ in range(2):
        hints.append([timeline.rules.hint(state) for state in states])
        use_player(tmp_path / "mine", match)
    assert hints[0] != hints[1]
    assert serving() == "Contrary" != serving("Senet")


def test_a_player_for_other_rules_is_refused_by_the_keys_that_differ():
    with pytest.raises(ChalkerError, match=r"trained for Ur under other rules \(enterWith\)") as refusal:
        use_player(SHIPPED / "Ur.player", Match("Ur", enterWith=[2]))
    assert refusal.value.code == "other-rules"
    with pytest.raises(ChalkerError, match="only a race game"):
        use_player(SHIPPED / "Ur.player", Match("X01_501"))


BAD_FILES = {
    "empty": (b"", "not a trained player"),
    "a rulebook": (b"---\ntitle: Mine\n", "not a trained player"),
    "cut": (UR[:-40], "damaged"),
    "only a title": (b"CHALKER PLAYER 1\n", "damaged"),
    "line endings changed": (UR.replace(b"\n", b"\r\n"), "damaged"),
    "a bit flipped": (UR[:30] + bytes([UR[30] ^ 1]) + UR[31:], "damaged"),
    "newer": (UR.replace(b"PLAYER 1", b"PLAYER 2"), "upgrade Chalker"),
    "huge": (UR + bytes(MAX_FILE_SIZE), "larger than"),
    "no header": (resealed(lambda header: []), "damaged"),
    "no stride": (resealed(lambda header: header | {"stride": 0}), "damaged"),
    "rows missing": (resealed(lambda header: header | {"first_condition": 900}), "damaged"),
    "odd rules": (resealed(lambda header: header | {"rules": {"pieces": 7}}), "damaged"),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_is_refused_by_name(fault, tmp_path):
    content, message = BAD_FILES[fault]
    (tmp_path / "mine.player").write_bytes(content)
    with pytest.raises(ChalkerError, match=rf"mine\.player .*{message}"):
        use_player(tmp_path / "mine.player")


def test_a_player_whose_rows_do_not_fit_the_routes_is_never_used(tmp_path):
    (tmp_path / "odd").write_bytes(resealed(lambda header: header | {"game": "Odd", "first_rows": [5000, -3]}))
    use_player(tmp_path / "odd")
    assert serving() == "Ur"


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(ChalkerError, match="cannot read"):
        use_player(tmp_path / "none.player")


def test_the_terminal_uses_the_players_folder_and_outlives_a_bad_file(chalker):
    (chalker.home / "players").mkdir(parents=True)
    (chalker.home / "players" / "bad.player").write_bytes(UR[:-9])
    (chalker.home / "players" / "good.player").write_bytes(contrary())
    assert "bad.player is damaged" in chalker("score", "Ur", typed="throw:2\n").stderr
    assert serving() == "Contrary"


def test_the_terminal_says_when_the_rules_have_left_a_player_behind(chalker):
    (chalker.home / "players").mkdir(parents=True)
    (chalker.home / "players" / "Ur.player").write_bytes(UR)
    assert chalker("score", "Ur", typed="throw:2\n").stderr == ""
    assert "under other rules (enterWith)" in chalker("score", "Ur", "--set", "enterWith=[2]", typed="throw:2\n").stderr


def test_the_app_takes_an_imported_player(tmp_path):
    def use(content, **more):
        arguments = {"data": base64.b64encode(content).decode(), "name": "mine.player", **more}
        return json.loads(Bridge(str(tmp_path)).answer("players.use", json.dumps(arguments)))

    assert use(UR[:-1])["error"]["code"] == "bad-player"
    assert use(contrary(), rulebook=rulebook.load("Senet").config())["error"]["code"] == "other-rules"
    assert serving() == "Ur"
    assert use(contrary(), rulebook=rulebook.load("Ur").config()) == {"result": {"game": "Contrary"}}
    assert serving() == "Contrary"


@pytest.mark.slow
def test_the_app_is_built_with_the_players_in_use(tmp_path):
    (tmp_path / "mine").write_bytes(contrary())
    use_player(tmp_path / "mine")
    zipfile.ZipFile(io.BytesIO(pack_engine(None).archive)).extractall(tmp_path)
    forget_own()
    Bridge(str(tmp_path / "own"))
    assert serving() == "Contrary"
