"""A busy club on loopback: how soon a tap reaches the screens, and what that costs the host.

python bench/host_load.py [--boards 32] [--screens 200] [--seconds 20] [--gap 2]

The boards play a knockout of 501, then friendlies, each tapping at random moments `gap` seconds apart on average. A
delay runs from a board's sending a record to one screen's receiving a scorecard that has it; every pair of tap and
screen counts. Boards and screens share one process, whose own queueing is in the delays. The yardstick is the same
traffic through a relay that is built on the same libraries but checks and stores nothing.
"""

import argparse
import asyncio
import json
import os
import random
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urlsplit

import psutil
from websockets.asyncio.client import connect

from chalker import Competition, Match
from chalker.club.scorecards import scorecard
from chalker.match import session_of

CARD = re.compile(r'"id":"([0-9a-f]{32})","title".*?"cursor":(\d+)')
DARTS = ["T20", "S20", "S20", "S5", "S1", "S19", "D16", "S16"]


class Device:
    """One kept-alive connection, as a browser has."""

    def __init__(self, port, key):
        self.port, self.key, self.streams = port, key, None

    async def ask(self, path, body):
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        data = json.dumps(body)
        head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {self.key}\r\n"
        writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n{data}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(answer)
        return json.loads(answer)

    def socket(self):
        address = f"ws://127.0.0.1:{self.port}/api/watch"
        return connect(address, subprotocols=["chalker", self.key], proxy=None, max_size=None, open_timeout=60)


def rehearse(document, rng, taps):
    """Each tap's match id, cursor, request and card, made beforehand to keep the boards' engines out of the timing."""
    made = []
    while len(made) < taps:
        match = Match.loads(document) if not made else Match("X01_501", ["Ann", "Bo"], legsToWin=1)
        session, lines = session_of(match), [match.dumps()]
        session.keep_journal(lines.append)
        while len(made) < taps and not (view := match.view())["over"]:
            match.play(view["checkout"][0] if view["checkout"] else rng.choice(DARTS))
            cursor, card = len(lines) - 1, scorecard(session.snapshot(), session.rules.details())
            start = cursor if cursor > 1 else 0
            made.append((match.id, cursor, {"from": start, "lines": lines[start:]}, card))
    return made


async def set_up(port, keys, options):
    """Each board's key and taps. Matches begin at different stages, so that results come in throughout."""
    names, rng = (
        [f"Player {chr(65 + each // 26)}{chr(97 + each % 26)}" for each in range(2 * options.boards)],
        random.Random(1),
    )
    cup = Competition("knockout", names, game="X01_501", options={"legsToWin": 1}, boards=options.boards)
    await Device(port, keys["desk"]).ask("/api/competitions", {"text": cup.dumps()})
    boards = []
    for number in range(1, options.boards + 1):
        claim = await Device(port, keys["board"]).ask(
            f"/api/boards/board-{number}/claim", {"ticket": secrets.token_hex(16)}
        )
        device = Device(port, claim["key"])
        async with device.socket() as socket:
            duty = next(each for each in json.loads(await socket.recv()) if each["type"] == "duty")
        skipped = rng.randrange(40)
        taps = rehearse(duty["calls"][0]["document"], rng, skipped + int(2 * options.seconds / options.gap) + 5)
        boards.append((claim["key"], taps[:skipped], taps[skipped:]))
    return boards


async def measure(process, port, screen_key, boards, options, *, relay):
    sent, heard, acknowledged, peak = {}, [[] for _ in range(options.screens)], [], 0
    devices = [Device(port, key) for key, _, _ in boards]

    async def listen(socket, messages):
        async for text in socket:
            messages.append((time.perf_counter(), CARD.findall(text) if '"cursor"' in text else (), len(text)))

    async def tap(device, id, body, card):
        await device.ask(f"/api/matches/{id}/records", {**body, "card": card} if relay else body)

    async def score(device, taps, rng):
        for id, cursor, body, card in taps:
            if (wait := rng.expovariate(1 / options.gap)) > end - time.perf_counter():
                return
            await asyncio.sleep(wait)
            sent[id, cursor] = time.perf_counter()
            await tap(device, id, body, card)
            acknowledged.append(time.perf_counter() - sent[id, cursor])

    for device, (_, earlier, _) in zip(devices, boards, strict=True):
        for id, _, body, card in earlier:
            await tap(device, id, body, card)
    sockets = [await Device(port, screen_key).socket() for _ in heard]
    listeners = [asyncio.create_task(listen(*each)) for each in zip(sockets, heard, strict=True)]
    for device in [] if relay else devices:
        sockets.append(await device.socket())
        listeners.append(asyncio.create_task(listen(sockets[-1], [])))
    await asyncio.sleep(2)
    for messages in heard:
        messages.clear()
    cpu, own_cpu, end = sum(process.cpu_times()[:2]), time.process_time(), time.perf_counter() + options.seconds
    scoring = asyncio.gather(*(score(device, boards[at][2], random.Random(at)) for at, device in enumerate(devices)))
    while not scoring.done():
        peak = max(peak, process.memory_info().rss)
        await asyncio.sleep(0.25)
    await scoring
    await asyncio.sleep(2)
    cpu, own_cpu = sum(process.cpu_times()[:2]) - cpu, time.process_time() - own_cpu
    await asyncio.gather(*(socket.close() for socket in sockets))
    delays = [delay for messages in heard for delay in delays_of(messages, sent)]
    middle, high = (1000 * statistics.quantiles(delays, n=20)[at] for at in (9, 18))
    kilobytes = sum(size for _, _, size in heard[0]) / options.seconds / 1000
    print(f"{'relay' if relay else 'host'}: {len(sent)} taps, {len(delays):,} of {len(sent) * len(heard):,} deliveries")
    print(
        f"  tap to screen: median {middle:.1f} ms, 95th percentile {high:.1f} ms, slowest {1000 * max(delays):.0f} ms"
    )
    print(f"  tap to receipt: median {1000 * statistics.median(acknowledged):.1f} ms")
    print(f"  {peak / 1e6:.0f} MB, {1000 * cpu / len(sent):.1f} ms of CPU a tap, {cpu / options.seconds:.0%} of a core")
    print(f"  {kilobytes:.0f} kB/s to each screen; the devices took {own_cpu / options.seconds:.0%} of a core")
    print(f"  load average {psutil.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return high


def delays_of(messages, sent):
    """A screen that skipped a card has its tap from the next one of that match."""
    shown = defaultdict(int)
    for at, cards, _ in messages:
        for id, cursor in cards:
            yield from (at - sent[id, each] for each in range(shown[id] + 1, int(cursor) + 1) if (id, each) in sent)
            shown[id] = max(shown[id], int(cursor))


def run_relay():
    import uvicorn
    from starlette.applications import Starlette
    from starlette.responses import JSONResponse
    from starlette.routing import Route, WebSocketRoute

    from chalker.host.server import listen

    screens = []

    async def records(request):
        text = json.dumps([(await request.json())["card"]], separators=(",", ":"))
        for screen in screens:
            await screen.send_text(text)
        return JSONResponse({})

    async def watch(socket):
        await socket.accept("chalker")
        screens.append(socket)
        await socket.receive()

    routes = [Route("/api/matches/{id}/records", records, methods=["POST"]), WebSocketRoute("/api/watch", watch)]
    listener = listen("127.0.0.1", 0)
    print(listener.getsockname()[1], flush=True)
    settings = {"ws_per_message_deflate": False, "timeout_keep_alive": 600, "log_level": "error"}
    uvicorn.Server(uvicorn.Config(Starlette(routes=routes), **settings)).run([listener])


@contextmanager
def running(*arguments):
    with psutil.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


async def main(options):
    with (
        tempfile.TemporaryDirectory() as folder,
        running("-m", "chalker", "host", folder, "--json", "--host", "127.0.0.1", "--port", "0") as (host, links),
    ):
        port, keys = urlsplit(links["desk"]).port, {name: link.rpartition("=")[2] for name, link in links.items()}
        boards = await set_up(port, keys, options)
        ours = await measure(host, port, keys["screen"], boards, options, relay=False)
    with running(__file__, "--relay") as (relay, port):
        bare = await measure(relay, port, "none", boards, options, relay=True)
    print(f"95th percentile: {ours / bare:.1f} times the relay's")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, usual in {"boards": 32, "screens": 200, "seconds": 20, "gap": 2.0}.items():
        parser.add_argument(f"--{name}", type=type(usual), default=usual)
    parser.add_argument("--relay", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.relay:
        run_relay()
    else:
        asyncio.run(main(given))
