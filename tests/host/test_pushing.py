"""What screens are sent as a competition goes on."""

import json
import socket

from chalker import Competition
from tests.host.driver import PATIENCE, next_updates, wait_for

NAMES = [f"Entrant {number}" for number in range(31)]
SHOWINGS = 60


def league(host):
    id = host.add(Competition("league", NAMES, game="X01_501", options={"legsToWin": 1}))
    return id, [fixture["id"] for fixture in host.view(id)["fixtures"]]


def test_a_result_sends_a_small_part_of_a_large_league(host):
    id, fixtures = league(host)
    with host.screen.socket() as watching:
        whole = watching.recv(PATIENCE)
        host.step(id, "record", fixtures[0], [1, 0])
        while (message := watching.recv(PATIENCE)) == "[]":
            pass
    (changes,) = (update for update in json.loads(message) if update["type"] == "changes")
    assert [fixture["id"] for fixture in changes["fixtures"].values()] == fixtures[:1]
    assert len(message) < len(whole) / 10


def test_the_changes_add_up_to_the_whole_view(host):
    id, fixtures = league(host)
    steps = [("record", fixtures[0], [1, 0]), ("set_boards", 3), ("withdraw", NAMES[4]), ("undo",), ("undo",)]
    with host.screen.socket() as watching:
        next_updates(watching)
        for step in steps:
            host.step(id, *step)
            assert wait_for(watching, "competition")["view"] == host.view(id)


def test_a_screen_that_stops_reading_holds_up_nobody_and_then_catches_up(host):
    id, fixtures = league(host)
    choked = socket.socket()
    choked.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    choked.connect(("127.0.0.1", host.port))
    with host.screen.socket(sock=choked, max_queue=1) as slow, host.screen.socket(max_queue=None) as quick:
        for _ in range(SHOWINGS):  # Each sends the whole league, which soon fills the kernel's buffers.
            for on in (False, True):
                host.desk.ask("PUT", f"/api/competitions/{id}", {"on": on})
        host.step(id, "record", fixtures[0], [1, 0])
        for watching in (quick, slow):
            views = []
            while not views or not views[-1]["done"]:
                views += (update["view"] for update in next_updates(watching) if update["type"] == "competition")
            assert views[-1] == host.view(id)
        assert len(views) < SHOWINGS
