"""Nothing that is acknowledged is lost or doubled. CHALKER_KILLS=100 runs the kills at length."""

import http.client
import os
import random
import re
import socket
import socketserver
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import WebSocketException

from tests.host.driver import PATIENCE, Client, Journal, Refused, RunningHost, until_answered

KILLS = int(os.environ.get("CHALKER_KILLS", 3))
BOARDS = 4


class Scorer:
    """A board that plays its fixtures, with misses and undos, and sends only what has not been acknowledged."""

    def __init__(self, device, seed):
        self.device, self.rng = device, random.Random(seed)
        self.journals, self.acknowledged = [], {}

    def tap(self):
        journal = self.journals[-1] if self.journals else None
        if not journal or (journal.match.view()["over"] and self.acknowledged[journal.id] == len(journal.lines)):
            calls = self.device.sees("duty")["calls"]
            self.journals.append(journal := Journal.of([calls[0]["document"]]) if calls else Journal())
            self.acknowledged[journal.id] = 0
        elif not journal.match.view()["over"] and not (self.rng.random() < 0.1 and journal.match.undo()):
            journal.play("D20" if self.rng.random() < 0.1 else "MISS")
        self.send()

    def send(self):
        for journal in self.journals[-1:]:
            receipt = self.device.send(journal, self.acknowledged[journal.id])
            assert receipt == {"records": len(journal.lines), "note": None}
            self.acknowledged[journal.id] = receipt["records"]

    def tap_until_cut_off(self):
        with suppress(OSError, http.client.HTTPException, WebSocketException):
            while True:
                self.tap()
                time.sleep(0.01)

    def check(self, host, latest=0):
        for journal in self.journals[-latest:]:
            if acknowledged := self.acknowledged[journal.id]:
                held = host.lines(journal.id)
                assert len(held) >= acknowledged
                assert held == journal.lines[: len(held)]


def check_the_end(host, cup, scorers):
    """Every match is whole, and the competition has each finished one exactly once."""
    finished = set()
    for scorer in scorers:
        until_answered(scorer.send)
        for journal in scorer.journals:
            assert host.lines(journal.id) == journal.lines
            finished |= {journal.id} if journal.match.view()["over"] and '"fixture"' in journal.lines[0] else set()
    held = host.desk.ask("GET", f"/api/competitions/{cup}")
    assert {each["match"] for each in held["snapshot"]["view"]["fixtures"] if each["state"] == "done"} == finished
    assert sum('\\"do\\":\\"record\\"' in line for line in held["lines"]) == len(finished)
    return len(finished)


@pytest.mark.slow
def test_kills_in_mid_play(tmp_path, knockout):
    rng = random.Random(1)
    with RunningHost(tmp_path / "club") as host, ThreadPoolExecutor(BOARDS) as pool:
        cup = host.add(knockout([f"P{number}" for number in range(8 + KILLS // 4)], "league", boards=BOARDS))
        scorers = [Scorer(host.device(f"board-{number + 1}"), number) for number in range(BOARDS)]
        for _ in range(KILLS):
            taps, deadline = total(scorers) + rng.randrange(10, 40), time.monotonic() + PATIENCE
            playing = [pool.submit(scorer.tap_until_cut_off) for scorer in scorers]
            while total(scorers) < taps and time.monotonic() < deadline:
                time.sleep(rng.random() / 100)
            host.kill()
            for each in playing:
                each.result()
            host.start()
            for scorer in scorers:
                scorer.check(host, latest=3)
        results = check_the_end(host, cup, scorers)
        print(f"{KILLS} kills, {total(scorers)} records, {results} results")
        assert total(scorers) >= 10 * KILLS
    assert host.log.read_text() == ""


def total(scorers):
    return sum(sum(list(scorer.acknowledged.values())) for scorer in scorers)


@pytest.mark.slow
def test_a_full_disk(tmp_path, knockout):
    """A limit on the size of the host's files fails its writes as a full disk does."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    with RunningHost(tmp_path / "club", stderr=subprocess.PIPE) as host:
        cup, device = host.add(knockout()), host.device("board-1")
        device.send(journal := device.take_call().play("MISS"))
        _, most = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
        room = (host.folder / "club.sqlite-wal").stat().st_size + 5000
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (room, most))
        before = host.view(cup)
        journal.play("D20")
        for change in (lambda: device.send(journal), lambda: host.step(cup, "walkover", "K1-2", "Bo")) * 2:
            with pytest.raises(Refused) as refused:
                change()
            assert (refused.value.status, refused.value.reason) == (507, "not-stored")
        assert (host.view(cup), host.lines(journal.id)) == (before, journal.lines[:2])
        assert host.screen.sees("board", id="board-1")["match"]["card"]["cursor"] == 1
        assert host.desk.request("GET", "/api/backup").status == 200
        resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (most, most))
        assert device.send(journal) == {"records": 3, "note": None}
        host.process.kill()
        assert host.process.communicate()[1].count(b"cannot write to its disk") == 1
        host.start()
        assert (host.fixture(cup, "K1-1")["winner"], host.lines(journal.id)) == ("Ann", journal.lines)


class PoorWiFi(socketserver.ThreadingTCPServer):
    """Passes requests on to the host: whole, cut short, twice, with the answer lost, or after later ones."""

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self.rng, self.delayed, self.mishaps = port, random.Random(2), [], set()

    def finish_request(self, client, _):
        with client.makefile("rb") as incoming:
            head = b"".join(iter(incoming.readline, b"\r\n"))
            request = head + b"Connection: close\r\n\r\n" + incoming.read(int(re.search(rb"Length: (\d+)", head)[1]))
        self.mishaps.add(mishap := self.rng.choice(["none", "cut", "twice", "unanswered", "delayed"]))
        if mishap == "cut":
            with socket.create_connection(("127.0.0.1", self.port)) as host:
                host.sendall(request[: self.rng.randrange(len(request))])
        elif mishap == "delayed":
            self.delayed.append(request)
        else:
            answers = [self.deliver(request) for _ in range(1 + (mishap == "twice"))]
            if self.delayed and self.rng.random() < 0.5:
                self.deliver(self.delayed.pop(0))
            if mishap != "unanswered":
                client.sendall(answers[-1])

    def deliver(self, request):
        with socket.create_connection(("127.0.0.1", self.port)) as host, host.makefile("rb") as answer:
            host.sendall(request)
            return answer.read()


@pytest.mark.slow
def test_connections_dropped_delayed_and_repeated(host, knockout):
    cup, device = host.add(knockout(list("ABCDEF"), "league", boards=1)), host.device("board-1")
    with PoorWiFi(host.port) as wifi:
        threading.Thread(target=wifi.serve_forever, args=(0.01,), daemon=True).start()
        device.send = Client(wifi.server_address[1], device.key).send
        scorer = Scorer(device, 0)
        for _ in range(120):
            with suppress(OSError, http.client.HTTPException):
                scorer.tap()
        until_answered(scorer.send)
        for request in wifi.delayed[:]:
            wifi.deliver(request)
        assert check_the_end(host, cup, [scorer]) >= 3
        wifi.shutdown()
    assert len(wifi.mishaps) == 5
