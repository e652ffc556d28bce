"""Nobody gets in where they don't belong, and bad input gets a plain refusal."""

import io
import json
import re
import socket
import zipfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from chalker import Match
from chalker.club.roster import Roster
from chalker.host import limits
from chalker.host.club import Club
from chalker.host.guard import Allowance, Guard
from chalker.host.refusal import Refused
from chalker.host.routes import Host
from chalker.host.worker import Worker
from tests.host.driver import PATIENCE, Journal, RunningHost, key_of, until_answered

# Who gets a 200. `writer` has board-1 and the match; `other` has board-2. Those that end something come last.
ROUTES = {
    "GET /api/boards": {"board"},
    "POST /api/boards/{board}/claim": {"board"},
    "POST /api/matches/{id}/records": {"writer"},
    "GET /api/matches": {"desk"},
    "GET /api/matches/{id}": {"desk", "writer"},
    "POST /api/matches/{id}/hand-over": {"desk"},
    "POST /api/matches/{id}/record": {"desk"},
    "POST /api/competitions": {"desk"},
    "GET /api/competitions/{id}": {"desk"},
    "PUT /api/competitions/{id}": {"desk"},
    "POST /api/competitions/{id}/calls/{call}": {"desk"},
    "POST /api/competitions/{id}/start": {"desk"},
    "PUT /api/roster": {"desk"},
    "PUT /api/club": {"desk"},
    "GET /api/links": {"desk"},
    "GET /api/backup": {"desk"},
    "POST /api/links/{link}/revoke": {"desk"},
    "DELETE /api/boards/{board}/match": {"desk"},
    "DELETE /api/boards/{board}/device": {"desk", "writer"},
}
NAMES = ["Quentin", "Xanthe", "Yolanda", "Zebedee"]


def close_code(client, **how):
    """None if it may watch."""
    with client.socket(**how) as watching:
        try:
            watching.recv(PATIENCE)
        except ConnectionClosed as closed:
            return closed.rcvd.code
    return None


def test_these_tests_and_the_manual_know_every_route(tmp_path):
    with closing(Worker(Club(tmp_path))) as worker:
        routes = Host(worker, Guard(worker.club.keys, []), {}, "").application().routes
    *api, watch, pages = routes
    assert (watch.path, pages.path) == ("/api/watch", "/{name:path}")
    assert {f"{method} {route.path}" for route in api for method in route.methods - {"HEAD"}} == set(ROUTES)
    manual = re.findall(r"^\| `([A-Z]+ /\S+)`", (Path(__file__).parents[2] / "docs/host-protocol.md").read_text(), re.M)
    assert {re.sub(r"/[A-Z]+", "/*", each) for each in manual} == {re.sub(r"{\w+}", "*", each) for each in ROUTES}


def test_every_route_with_every_kind_of_link(tmp_path, knockout):
    with RunningHost(tmp_path / "club") as host:
        cup, revoked = host.add(knockout(NAMES)), host.device("board-3")
        host.desk.ask("DELETE", "/api/boards/board-3/device")
        callers = {
            "nobody": host.client(""),
            "guess": host.client("A" * len(host.desk.key)),
            "revoked": revoked,
            "screen": host.screen,
            "board": host.board,
            "writer": host.device("board-1"),
            "other": host.device("board-2"),
            "desk": host.desk,
        }
        assert {name: close_code(client) for name, client in callers.items() if close_code(client)} == {
            **dict.fromkeys(["nobody", "guess", "revoked"], 4401),
            "board": 4403,
        }
        done, live = callers["writer"].take_call().play("D20"), Journal(Match("X01_501", NAMES[:2]))
        for journal in (done, live):
            callers["writer"].send(journal)
        body = {
            "ticket": "t" * 16,
            "from": 1,
            "lines": live.play("T20").lines[1:],
            "board": "board-1",
            "on": True,
            "arguments": {"kind": "results"},
            "fixture": "K1-2",
            "name": "Swan",
        }
        for route, allowed in ROUTES.items():
            method, pattern = route.split()
            id = cup if "competitions" in route else done.id if route.endswith("/record") else live.id
            path = pattern.format(id=id, board="board-4" if "claim" in route else "board-1", call="csv", link="screen")
            text = Roster().dumps() if "roster" in route else knockout().dumps()
            sent = {**body, "text": text, **({"board": "board-4"} if "start" in route else {})}
            before = host.desk.request("GET", "/api/backup").data
            for name in callers.keys() - allowed:
                response = callers[name].request(method, path, sent)
                # A quick run uses up the allowance of wrong keys.
                assert response.status in ((401, 429) if name in ("nobody", "guess", "revoked") else (403,)), (
                    route,
                    name,
                )
                assert not any(each.encode() in response.data for each in NAMES)
            assert checksums(host.desk.request("GET", "/api/backup").data) == checksums(before), route
            for name in sorted(allowed, reverse=True):
                assert callers[name].request(method, path, sent).status == 200, (route, name)
            callers["screen"] = host.client(key_of(host.desk.ask("GET", "/api/links")[-1]["address"]))
        assert not any(client.key in host.log.read_text() for client in callers.values() if client.key)


def checksums(backup):
    return {entry.filename: entry.CRC for entry in zipfile.ZipFile(io.BytesIO(backup)).infolist()}


def test_each_watcher_is_told_only_what_it_needs(host, knockout):
    host.add(knockout())
    device, _ = host.device("board-1"), host.device("board-2")
    told = {}
    for name, client in {"screen": host.screen, "device": device, "desk": host.desk}.items():
        with client.socket() as watching:
            text = watching.recv(PATIENCE)
        assert not any(each.key in text for each in (host.desk, host.board, host.screen, device))
        told[name] = [update["type"] for update in json.loads(text)]
    assert set(told["screen"]) == {"club", "board", "competition", "highlights"}
    assert sorted(told["device"]) == ["club", "duty", "roster"]
    assert set(told["desk"]) == {*told["screen"], "roster", "desk"}


@pytest.mark.slow
def test_revoking_a_link_closes_its_sockets_and_outlasts_a_restart(tmp_path):
    with RunningHost(tmp_path / "club") as host:
        first, old_screen, device = host.links, host.screen, host.device("board-1")
        assert len({key_of(link) for link in first.values() if len(key_of(link)) >= 22}) == 3
        with old_screen.socket() as watching, pytest.raises(ConnectionClosed) as closed:
            watching.recv(PATIENCE)
            host.desk.ask("POST", "/api/links/screen/revoke")
            for _ in range(3):
                assert watching.recv(PATIENCE) == "[]"
        assert closed.value.rcvd.code == 4401
        renewed = {card["link"]: card["address"] for card in host.desk.ask("POST", "/api/links/board/revoke")}
        host.restart()
        assert host.links == renewed
        assert [host.links[link] == first[link] for link in first] == [True, False, False]
        assert (close_code(old_screen), close_code(device)) == (4401, None)
        host.restart("--revoke-desk")
        assert [host.links[link] == renewed[link] for link in first] == [False, True, True]


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        ({"Host": "elsewhere.test"}, "bad-host"),
        ({"Host": "127.0.0.1.elsewhere.test"}, "bad-host"),
        ({"Host": ""}, "bad-host"),
        ({"Origin": "http://elsewhere.test"}, "bad-origin"),
        ({"Origin": "http://127.0.0.1:1"}, "bad-origin"),
        ({"Origin": "null"}, "bad-origin"),
        ({"Host": "[::1]:80", "Origin": "http://[::1]:80"}, None),
        ({"Host": "LocalHost."}, None),
    ],
)
def test_host_and_origin(host, headers, reason):
    for path in ("/api/links", "/"):
        response = host.desk.request("GET", path, headers=headers)
        assert (response.status == 403 and json.loads(response.data)["reason"]) == (reason or False)
        assert response.getheader("Referrer-Policy") == "no-referrer"
        assert response.getheader("Access-Control-Allow-Origin") is None
    assert close_code(host.screen, origin="http://elsewhere.test") == 4403


def test_no_file_of_the_club_is_served(host):
    for path in ("/club.sqlite", "/../club.sqlite", "/%2e%2e/club.sqlite", f"/{host.folder.name}/club.sqlite"):
        assert host.desk.request("GET", path.replace(" ", "%20")).status == 404


def test_a_save_cannot_make_the_host_run_a_rule_set(host, tmp_path):
    (code := tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    device, journal = host.device("board-1"), Journal()
    for name in (str(code), str(code.with_suffix("")), "os"):
        document = json.loads(journal.lines[0])
        document["config"] = {"ruleSet": name, "options": {}}
        body = {"from": 0, "lines": [json.dumps(document) + "\n"]}
        assert device.request("POST", f"/api/matches/{journal.id}/records", body).status == 422
    assert not (tmp_path / "ran").exists()


def test_the_desk_can_take_only_a_competitions_own_steps(host, knockout):
    cup = host.add(knockout())
    for name in ("__init__", "_do", "loads", "start", ["undo"]):
        body = {"records": 1, "arguments": {"name": name, "values": [], "named": {}}}
        assert host.desk.request("POST", f"/api/competitions/{cup}/calls/step", body).status == 400


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from(["", "K1-1", "Ann", "board-1", "{}\n", "\ud800", "{\n"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "1", "part"]), inner),
    max_leaves=4,
)
STEPS = [
    "record",
    "walkover",
    "put_back",
    "line_up",
    "withdraw",
    "change",
    "adjust",
    "choose",
    "call",
    "mark",
    "set_boards",
    "schedule",
    "enter",
]


@pytest.mark.slow
def test_nonsense_from_a_rightful_key_is_refused_without_a_fault(host, knockout):
    cup, device, journal = host.add(knockout()), host.device("board-1"), Journal()
    device.send(journal)
    fields = dict.fromkeys(["ticket", "from", "lines", "board", "on", "text", "was", "fixture", "part"], VALUES)
    step = {"name": st.sampled_from(STEPS), "values": st.lists(VALUES, max_size=2), "named": st.just({})}

    @settings(max_examples=120)
    @given(
        st.sampled_from([each for each in ROUTES if each[0] == "P"]),
        st.fixed_dictionaries(fields),
        st.fixed_dictionaries(step),
    )
    def check(route, body, arguments):
        method, pattern = route.split()
        path = pattern.format(id=cup if "competitions" in route else journal.id, board="board-2", call="step", link="x")
        client = {"board": host.board, "writer": device}.get(min(ROUTES[route]), host.desk)
        assert client.request(method, path, body).status < 500
        records = len(host.desk.ask("GET", f"/api/competitions/{cup}")["lines"])
        call = {"records": records, "arguments": arguments}
        assert host.desk.request("POST", f"/api/competitions/{cup}/calls/step", call).status < 500

    check()
    for body in (b"[", b"[]", b"\xff", b'{"a":' * 5000, b"{} {}", b'{"from":NaN}'):
        assert device.request("POST", f"/api/matches/{journal.id}/records", body).status == 400


def test_a_request_past_the_size_limit_is_refused_before_it_is_read(host):
    device, journal = host.device("board-1"), Journal()
    path = f"/api/matches/{journal.id}/records"
    assert device.request("POST", path, b"", {"Content-Length": str(limits.REQUEST_BYTES + 1)}).status == 413
    assert device.request("POST", path, b"0\r\n\r\n", {"Transfer-Encoding": "chunked"}).status == 400
    assert device.request("POST", path, {"from": 0, "lines": ["{}\n"] * (limits.LINES_AT_A_TIME + 1)}).status == 413


def test_an_allowance_runs_out_for_one_asker_and_comes_back(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: now)
    now, allowance = 0, Allowance(a_second=2, at_once=3)
    for asker in ("a", "a", "a", "b"):
        allowance.admit(asker)
    with pytest.raises(Refused):
        allowance.admit("a")
    now = 0.5
    allowance.admit("a")


@pytest.mark.slow
def test_past_the_limits_of_wrong_keys_and_connections_the_club_goes_on(tmp_path):
    with RunningHost(tmp_path / "club") as host, ExitStack() as held:
        statuses = [
            host.client("wrong").request("GET", "/api/links").status for _ in range(2 * limits.WRONG_KEYS_AT_ONCE)
        ]
        assert (statuses[0], 429 in statuses) == (401, True)
        device = host.device("board-1")
        for _ in range(limits.WATCHERS["device"]):
            held.enter_context(device.socket()).recv(PATIENCE)
        assert close_code(device) == 4429
        with ExitStack() as idle:
            for _ in range(limits.CONNECTIONS_FROM_AN_ADDRESS + 1):
                last = idle.enter_context(
                    socket.create_connection(("127.0.0.1", host.port), limits.REQUEST_SECONDS / 2)
                )
            assert last.recv(1) == b""
        assert until_answered(lambda: device.send(Journal()))["records"] == 1


@pytest.mark.slow
def test_a_request_that_never_ends_is_dropped_but_a_watcher_is_not(host):
    with (
        host.screen.socket(max_queue=None) as watching,
        socket.create_connection(("127.0.0.1", host.port), PATIENCE) as slow,
    ):
        slow.sendall(b"GET / HTTP/1.1\r\n")
        assert slow.recv(1) == b""
        assert watching.ping().wait(PATIENCE)
        assert "[]" in [watching.recv(PATIENCE) for _ in range(3)]
