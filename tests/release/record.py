"""Writes down what this release saves, for later ones to open. Run it once: python -m tests.release.record"""

import io
import json
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from chalker import Competition, Match, Roster, __version__
from chalker.web.site import build_site
from tests.host.driver import RunningHost
from tests.playing import GAMES, NAMES, match_with_options, play_randomly
from tests.web.chromium import launch_options
from tests.web.driver import App, serving
from tests.web.workbench import Workbench

HERE = Path(__file__).parent
SHORT = {"game": "X01_501", "options": {"startScore": 40, "legsToWin": 1}}
READ_STORAGE = """async () => {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("chalker"));
  const stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    stores[name] = { keyPath: store.keyPath, entries: keys.map((key, index) => [key, values[index]]) };
  }
  return JSON.stringify({ version: database.version, stores, localStorage: { ...localStorage } }, (key, value) =>
    value instanceof Uint8Array ? { bytes: new TextDecoder().decode(value) } : value);
}"""


def write(name, text):
    file = HERE / name
    file.parent.mkdir(exist_ok=True)
    with file.open("x", encoding="utf-8", newline="") as stream:
        stream.write(text)


def write_with_view(folder, name, log):
    write(f"{folder}/{__version__}-{name}.save", log.dumps())
    write(f"{folder}/{__version__}-{name}.view.json", json.dumps(log.view(), separators=(",", ":")) + "\n")


def record_matches():
    """Each game that has no save yet."""
    recorded = {Match.loads(file.read_text("utf-8")).view()["game"] for file in HERE.glob("saves/*.save")}
    for game in set(GAMES) - recorded:
        rng = Random(game)
        write_with_view("saves", game, play_randomly(match_with_options(game, rng), rng, 30))


def record_competitions():
    for format in ("knockout", "double", "league", "groups"):
        cup = Competition(format, NAMES[:6], boards=2, **SHORT)
        for number in range(4):
            fixture = next(each["id"] for each in cup.view()["fixtures"] if each["state"] == "ready")
            if number:
                cup.record(fixture, (number % 2, 1 - number % 2))
            else:
                (match := cup.start(fixture)).play("D20")
                cup.record(fixture, match)
        cup.withdraw("Flo")
        cup.change("Ann", name="Anne")
        write_with_view("competitions", format, cup)
    teams = [{"name": "Lion", "squad": NAMES[:3]}, {"name": "Crown", "squad": NAMES[3:5]}]
    night = Competition("league", teams, card=[{"count": 3}, {"players": 2}], dates=["2027-01-05"], **SHORT)
    for team in teams:
        night.line_up("R1-1", team["name"], team["squad"])
    night.record("R1-1", (1, 0), part=1)
    write_with_view("competitions", "card", night)


def record_club():
    roster = Roster(["Ann", "Dave", "Dave S"])
    roster.merge("Dave S", "Dave")
    roster.rename("Ann", "Anne")
    roster.set_handicap("Dave", "Snooker", 14)
    write(f"clubs/{__version__}-roster.json", roster.dumps())
    with tempfile.TemporaryDirectory() as folder:
        with RunningHost(Path(folder, "club")) as host:
            host.desk.ask("PUT", "/api/roster", {"text": roster.dumps()})
            cup = host.add(Competition("knockout", NAMES[:4], boards=2, **SHORT))
            one, two = host.device("board-1"), host.device("board-2")
            one.send(one.take_call().play("D20"))
            two.send(two.take_call().play("S10"))
            view = host.view(cup)
        with closing(sqlite3.connect(host.folder / "club.sqlite")) as database:
            version = database.execute("PRAGMA user_version").fetchone()[0]
            dump = "\n".join([*database.iterdump(), f"PRAGMA user_version = {version};\n"])
    for name, client in {"desk": host.desk, "board": host.board, "screen": host.screen, "one": one, "two": two}.items():
        dump = dump.replace(client.key, f"key-of-{name}")
    write(f"clubs/{__version__}-host.sql", dump)
    write(f"clubs/{__version__}-host.view.json", json.dumps({cup: view}, separators=(",", ":")) + "\n")


def record_browser():
    backup = io.BytesIO()
    with zipfile.ZipFile(backup, "w") as archive:
        archive.writestr("killer.json", Match("Killer", ["Anne", "Dave"], numbers=[7, 16]).dumps())
        archive.write(HERE / f"competitions/{__version__}-knockout.save", "competitions/cup.json")
        archive.write(HERE / f"clubs/{__version__}-roster.json", "club/roster.json")
    with sync_playwright() as playwright, serving(build_site().files) as server:
        app = App(playwright.chromium.launch(**launch_options(playwright)).new_page(), server.url()).open()
        app.import_files({"backup.zip": backup.getvalue()})
        app.page.locator(".toast", has_text="1 competition").wait_for()
        app.home()
        Workbench(app).start(title="Crossing")
        write(f"../web/data/storage-{__version__}.json", app.page.evaluate(READ_STORAGE) + "\n")


if __name__ == "__main__":
    record_matches()
    record_competitions()
    record_club()
    record_browser()
