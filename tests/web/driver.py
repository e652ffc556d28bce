"""Drives the app in a browser as a player would, and holds each page to the same standards."""

import json
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from chalker import Match
from chalker.web.server import AppServer

SIZES = {"tablet": (1280, 800), "small-tablet": (1024, 768), "phone": (390, 844)}
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS / 3)

_LAYOUT_FAULTS = """(mayScroll) => {
  const faults = [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const name = (element) => (element.ariaLabel || element.textContent || element.tagName).trim().slice(0, 30);
  for (const control of root.querySelectorAll("button, a, input, select, summary, [role=button]")) {
    const box = control.getBoundingClientRect();
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest("[data-has-larger-twin]")) continue;
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name(control)} is ${box.width} by ${box.height}`);
    const outside = box.right > innerWidth + 1 || box.left < -1 || box.bottom > innerHeight + 1;
    const scrolls = mayScroll || control.closest(".panel-body, .dialog-body");
    if (outside && !scrolls) faults.push(`${name(control)} is off screen`);
  }
  for (const box of document.querySelectorAll("html, #app, main, .bar")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.tagName} overflows sideways`);
    if (!mayScroll && box.scrollHeight > box.clientHeight + 1) faults.push(`${box.tagName} overflows downwards`);
  }
  return faults;
}"""

_JOURNALS = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("chalker"));
  const transaction = database.transaction(["matches", "journal"]);
  const [matches, records] = await Promise.all(
    ["matches", "journal"].map((store) => done(transaction.objectStore(store).getAll())));
  database.close();
  return JSON.stringify(matches.sort((one, other) => other.order - one.order).map(({ id, snapshot }) => ({
    id, view: snapshot?.view, lines: records.filter((record) => record.match === id).map((record) => record.line) })));
}"""


@contextmanager
def serving(files, port=0):
    server = AppServer(files, "127.0.0.1", port)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


@cache
def _axe_source():
    from hatch_build import Package

    return Package.pinned("axe-core").read(["axe.min.js"])["axe.min.js"].decode()


class App:
    """One tab. `errors` gathers console errors and requests to anywhere but the app's own address."""

    def __init__(self, page, url):
        self.page, self.url, self.errors = page, url, []
        page.set_default_timeout(PATIENCE_MS / 3)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(f"{line.text} {line.location}"))
        page.on("request", lambda sent: url in sent.url or self.errors.append(f"outside request: {sent.url}"))

    def open(self):
        self.page.goto(self.url)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector('html[data-engine="ready"]', timeout=PATIENCE_MS)
        return self

    def reload(self):
        """Reload, and go back into the latest match."""
        self.page.reload()
        self.ready().resume()

    def resume(self, number=0):
        self.page.locator(".saved-match").nth(number).click()
        self.page.wait_for_selector("main[data-cursor]")

    def home(self):
        if not self.page.locator("main.start").count():
            self.button("Start page").click()
            self.page.wait_for_selector("main.start")

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def pick(self, game):
        self.home()
        for family in self.page.locator(".families button").all():
            family.click()
            if (card := self.page.locator(f'[data-game="{game}"]')).count():
                return card.click()
        raise AssertionError(f"{game} is not on the start page")

    def new_game(self, game, players=()):
        """Start a match from the start page, with the game's own options."""
        self.pick(game)
        for number, name in enumerate(players, 1):
            if self.page.locator(".seat").count() < number:
                self.button("Add player").click()
            self.page.get_by_label(f"Player {number}", exact=True).fill(name)
        while players and self.page.locator(".seat").count() > len(players):
            self.button(f"Remove player {len(players) + 1}").click()
        self.button("New game").click()
        self.at(0)

    def start(self, game, players=None, actions=(), **options):
        """Open a match with any options, and any actions already played."""
        match = Match(game, players, **options)
        for action in actions:
            match.play(action)
        self.load(match)

    def load(self, match):
        self.import_files({"match.json": match.dumps()})
        self.at(len(match.history()))

    def import_files(self, files):
        self.home()
        self.button("Load game").click()
        self.choose_files("Import", files)

    def choose_files(self, button, files):
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        contents = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
        chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in contents.items()])

    @property
    def cursor(self):
        return int(self.page.locator("main").get_attribute("data-cursor"))

    def at(self, cursor):
        """Wait until this many actions are in effect, saved and shown."""
        self.page.wait_for_selector(f'main[data-cursor="{cursor}"]', state="attached")

    @contextmanager
    def acting(self):
        """Wait for what is done inside to move the match on, or back."""
        before = self.cursor
        yield
        self.page.wait_for_selector(f'main[data-cursor]:not([data-cursor="{before}"])', state="attached")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def go(self, page):
        self.page.get_by_role("navigation").get_by_role("button", name=page).click()

    def set(self, setting, value):
        """A remembered setting, such as `pace`: the computer's wait in milliseconds."""
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"chalker.{setting}", json.dumps(value)]
        )

    def stored(self):
        """Each saved match, latest first: its `id`, journal `lines`, and the `view` that the browser's engine gave."""
        return json.loads(self.page.evaluate(_JOURNALS))

    def view(self):
        return self.stored()[0]["view"]

    def match(self):
        """The latest match, from the browser's disk, replayed here."""
        return Match.loads("".join(self.stored()[0]["lines"]))

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    def screenshots(self, stem):
        """Write STEM-tablet.png, STEM-small-tablet.png and STEM-phone.png."""
        Path(stem).parent.mkdir(parents=True, exist_ok=True)
        for size in reversed(SIZES):
            self.resize(size)
            self.page.screenshot(path=f"{stem}-{size}.png", animations="disabled")

    def check_layout(self, may_scroll=False):
        """At every size: targets of 44 px or more, all on screen, and no scrolling."""
        for size in reversed(SIZES):
            self.resize(size)
            assert (size, self.page.evaluate(_LAYOUT_FAULTS, may_scroll)) == (size, [])

    def check_axe(self):
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(f"() => {{ {_axe_source()} }}")
        found = self.page.evaluate("() => axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)")
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        summary = [(each["id"], node["html"], node["failureSummary"]) for each in serious for node in each["nodes"]]
        assert not summary, summary


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
