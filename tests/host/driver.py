"""A real host in a process of its own, and devices that talk to it as the app does."""

import http.client
import json
import secrets
import subprocess
import sys
import time
from urllib.parse import urlsplit

from websockets.sync.client import connect

from chalker import Match
from chalker.match import session_of

PATIENCE = 60


class Refused(Exception):
    def __init__(self, status, body):
        super().__init__(status, body)
        self.status, self.reason, self.body = status, body["reason"], body


class RunningHost:
    """It listens on loopback alone. A restart keeps the port."""

    def __init__(self, folder, *flags, **how):
        self.folder, self.port, self.log = folder, 0, folder.with_name(f"{folder.name}.log")
        self.start(*flags, **how)

    def start(self, *flags, **how):
        command = ["host", self.folder, "--json", "--host", "127.0.0.1", "--port", self.port, *flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "chalker", *map(str, command)], stdout=subprocess.PIPE, **{"stderr": log, **how}
            )
        line = self.process.stdout.readline()
        assert line, self.log.read_text()
        self.links = json.loads(line)
        self.port = urlsplit(self.links["desk"]).port
        self.desk, self.board, self.screen = (self.client(key_of(self.links[each])) for each in self.links)

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def restart(self, *flags):
        self.kill()
        self.start(*flags)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def client(self, key):
        return Client(self.port, key)

    def device(self, board):
        claim = self.board.ask("POST", f"/api/boards/{board}/claim", {"ticket": secrets.token_hex(16)})
        return self.client(claim["key"])

    def add(self, competition):
        return self.desk.ask("POST", "/api/competitions", {"text": competition.dumps()})["id"]

    def view(self, id):
        return self.desk.ask("GET", f"/api/competitions/{id}")["snapshot"]["view"]

    def fixture(self, id, fixture):
        return next(each for each in self.view(id)["fixtures"] if each["id"] == fixture)

    def step(self, id, name, /, *values, **named):
        records = len(self.desk.ask("GET", f"/api/competitions/{id}")["lines"])
        body = {"records": records, "arguments": {"name": name, "values": values, "named": named}}
        return self.desk.ask("POST", f"/api/competitions/{id}/calls/step", body)

    def lines(self, id):
        return self.desk.ask("GET", f"/api/matches/{id}")["lines"]


def key_of(link):
    return link.partition("#")[2].partition("=")[2]


class Client:
    def __init__(self, port, key):
        self.port, self.key = port, key

    def request(self, method, path, body=None, headers=None):
        """The response, with its `data`."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            data = body if isinstance(body, bytes | None) else json.dumps(body)
            key = {"Authorization": f"Bearer {self.key}"} if self.key else {}
            connection.request(method, path, data, {**key, **(headers or {})})
            response = connection.getresponse()
            response.data = response.read()
            return response
        finally:
            connection.close()

    def ask(self, method, path, body=None, headers=None):
        response = self.request(method, path, body, headers)
        if response.status != 200:
            raise Refused(response.status, json.loads(response.data))
        return json.loads(response.data)

    def send(self, journal, start=0, end=None):
        return self.ask(
            "POST", f"/api/matches/{journal.id}/records", {"from": start, "lines": journal.lines[start:end]}
        )

    def socket(self, **how):
        protocols = ["chalker", self.key] if self.key else None
        address = f"ws://127.0.0.1:{self.port}/api/watch"
        return connect(address, subprotocols=protocols, proxy=None, max_size=None, open_timeout=PATIENCE, **how)

    def sees(self, type, **wanted):
        with self.socket() as socket:
            return wait_for(socket, type, **wanted)

    def take_call(self, index=0):
        return Journal.of([self.sees("duty")["calls"][index]["document"]])


def next_updates(socket):
    """Those of one message, with the changes to a competition made into its whole update."""
    known, updates = vars(socket).setdefault("competitions", {}), json.loads(socket.recv(PATIENCE))
    for place, update in enumerate(updates):
        if update["type"] == "changes":
            last = known[update["id"]]
            fixtures = [update["fixtures"].get(str(at), each) for at, each in enumerate(last["view"]["fixtures"])]
            updates[place] = update = last | {"view": last["view"] | update["view"] | {"fixtures": fixtures}}
        if update["type"] == "competition":
            known[update["view"]["id"]] = update
    return updates


def wait_for(socket, type, test=lambda update: True, **wanted):
    for _ in range(PATIENCE):
        for update in next_updates(socket):
            if update["type"] == type and wanted.items() <= update.items() and test(update):
                return update
    raise AssertionError(f"no {type} with {wanted}")


class Journal:
    """A match, and its lines as a board keeps them."""

    def __init__(self, match=None, lines=None):
        self.match = match or Match("X01_501", ["Ann", "Bo"])
        self.id, self.lines = self.match.id, list(lines or [self.match.dumps()])
        session_of(self.match).keep_journal(self.lines.append)

    @classmethod
    def of(cls, lines):
        return cls(Match.loads("".join(lines)), lines)

    def play(self, *actions):
        for action in actions:
            self.match.play(action)
        return self


def until_answered(request):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return request()
        except (OSError, http.client.HTTPException):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.01)
