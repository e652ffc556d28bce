"""`chalker host`: what it prints and refuses, and restoring a backup."""

import signal
import socket
import ssl
import sys
import zipfile

import pytest
import segno
from websockets.sync.client import connect

from chalker import Competition, Match
from chalker.club.roster import Roster
from tests.host.driver import Journal, Refused, RunningHost, wait_for

LOCAL = ("--host", "127.0.0.1", "--port", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
@pytest.mark.slow
def test_it_shows_three_links_with_their_qr_codes_until_ctrl_c(chalker):
    process = chalker.start("host", "Red Lion", *LOCAL, "--no-browser", "--name", "lion.local")
    lines = []
    while sum("Screen:" in line for line in lines) == 0 or "#screen=" not in lines[-1]:
        lines.append(process.stdout.readline().decode().rstrip("\n"))
        assert process.poll() is None
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 0)
    assert lines[0].startswith("Hosting Red Lion")
    desk, board, _ = (place for place, line in enumerate(lines) if line.startswith("http://lion.local:"))
    drawn = [[char not in light for char in line] for line in lines[desk + 1 : board - 2] for light in ("▀█", "▄█")]
    wanted = [list(map(bool, row)) for row in segno.make_qr(lines[desk]).matrix_iter(border=4)]
    assert drawn[: len(wanted)] == wanted


@pytest.mark.slow
def test_what_stops_it_starting_is_named(chalker, host, tmp_path):
    (tmp_path / "file").write_text("x")
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged/club.sqlite").write_text("not a database" * 100)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in [
            ([host.folder], "another host is using"),
            (["file"], "it is a file, not a folder"),
            (["damaged"], "not a database"),
            (["new", "--port", taken.getsockname()[1]], "is in use"),
            (["new", "--name", "http://lion/"], "a name or address alone"),
            (["new", "--key", "file"], "--key needs --cert"),
            (["new", "--restore", "file"], "not a backup"),
            (["new", "--restore", "missing.zip"], "no such file"),
        ]:
            assert cause in chalker("host", *LOCAL, *arguments, exits=2).stderr


def test_without_the_extra_it_says_what_to_install(chalker, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert 'pip install "chalker[host]"' in chalker("host", "club", *LOCAL, exits=2).stderr


@pytest.mark.slow
def test_a_game_of_ones_own_needs_presets(host, tmp_path):
    (book := tmp_path / "Pub.yaml").write_text("parent: Ur\n")
    cup = Competition("knockout", ["Ann", "Bo"], game=book, boards=1)
    with pytest.raises(Refused, match="--presets"):
        host.add(cup)
    with RunningHost(tmp_path / "club", "--presets", book) as own:
        own.add(cup)
        device = own.device("board-1")
        assert device.send(device.take_call().play("throw")) == {"records": 2, "note": None}


@pytest.mark.slow
def test_https(tmp_path, certificate):
    cert, key = certificate
    with RunningHost(tmp_path / "club", "--cert", cert, "--key", key) as host:
        assert host.links["screen"].startswith("https://127.0.0.1:")
        address, trust = f"wss://127.0.0.1:{host.port}/api/watch", ssl.create_default_context(cafile=cert)
        with connect(address, ssl=trust, subprotocols=["chalker", host.screen.key], proxy=None) as screen:
            assert wait_for(screen, "club")["name"] == "club"


@pytest.mark.slow
def test_a_backup_is_ordinary_saves_and_the_night_goes_on_from_it(chalker, tmp_path, knockout):
    roster, backup = Roster(), tmp_path / "backup.zip"
    roster.add("Ann")
    with RunningHost(tmp_path / "old") as old:
        cup, one, two = old.add(knockout()), old.device("board-1"), old.device("board-2")
        old.desk.ask("PUT", "/api/roster", {"text": roster.dumps()})
        one.send(done := one.take_call().play("D20"))
        two.send(live := two.take_call().play("S10"))
        backup.write_bytes(old.desk.request("GET", "/api/backup").data)
        view = old.view(cup)
    with zipfile.ZipFile(backup) as archive:
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert not any(each.key in text for text in texts.values() for each in (old.desk, old.board, old.screen, one))
    assert Competition.loads(texts[f"competitions/{cup}.json"]).view() == view
    saves = [Match.loads(text).view() for name, text in texts.items() if "/" not in name]
    assert saves == [done.match.view(), live.match.view()]

    with RunningHost(tmp_path / "new", "--restore", backup) as new:
        assert (new.view(cup), new.desk.sees("roster")["text"]) == (view, roster.dumps())
        assert new.desk.sees("club")["name"] == "old"
        assert new.device("board-2").send(live.play("D15"), 2) == {"records": 3, "note": None}
        assert new.fixture(cup, "K1-2")["winner"] == "Bo"
    assert "holds a club already" in chalker("host", "new", *LOCAL, "--restore", backup, exits=2).stderr


@pytest.mark.slow
def test_a_restore_takes_all_of_a_zip_or_none(chalker, tmp_path):
    journal = Journal().play("T20")
    for name, last in {"bad.zip": journal.lines[0][:-30], "good.zip": journal.lines[0]}.items():
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr("Club/one.json", "\ufeff" + "".join(journal.lines).replace("\n", "\r\n"))
            archive.writestr("__MACOSX/Club/._one.json", b"\0\5")
            archive.writestr("Club/two.json", last)
    assert (
        "Club/two.json: the save is cut short"
        in chalker("host", "club", *LOCAL, "--restore", "bad.zip", exits=2).stderr
    )
    with RunningHost(tmp_path / "club", "--restore", tmp_path / "good.zip") as host:
        (row,) = host.desk.sees("desk")["matches"]
        assert Match.loads("".join(host.lines(row["id"]))).view() == journal.match.view()
