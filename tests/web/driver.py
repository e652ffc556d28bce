"""Drives the app in a browser as a player would, and holds each page to the same standards."""

import json
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Error, expect

from chalker import Match
from chalker.web.server import AppServer

SIZES = {"tablet": (1280, 800), "small-tablet": (1024, 768), "phone": (390, 844)}
_UPRIGHT = [(320, 568), (375, 553), (360, 640), (375, 667), (390, 720), (412, 915), (600, 960), (768, 1024)]
SWEEP = [*_UPRIGHT, *((height, width) for width, height in _UPRIGHT), (844, 340), (1280, 800), (1920, 1080)]
# The sizes that layouts break at first, for a test that must be quick.
TIGHT = [(320, 568), (375, 553), (390, 720), (568, 320), (844, 340), (1024, 768)]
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
    if (root !== document.body) break;
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.tagName} overflows sideways`);
    if (!mayScroll && box.scrollHeight > box.clientHeight + 1) faults.push(`${box.tagName} overflows downwards`);
  }
  return faults;
}"""

_SCORE_FAULTS = """(least) => {
  const scores = [...document.querySelectorAll("[data-score]")];
  return scores.length ? scores.flatMap((score) => {
    const box = score.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(score).fontSize);
    if (size < least - 0.5 || box.height < 0.8 * least) return [`${score.textContent} is ${size} px in ${box.height}`];
    const card = score.closest(".player-card").getBoundingClientRect();
    const slack = 0.15 * size;  // Digits do not fill their line.
    const within = box.left >= card.left - 1 && box.right <= card.right + 1
      && box.top + slack >= Math.max(card.top, 0) && box.bottom - slack <= Math.min(card.bottom, innerHeight);
    return within ? [] : [`${score.textContent} is outside its card or the screen`];
  }) : ["no score is drawn"];
}"""

# A test taps faster than a hand, so the guard against double taps is off except in `App.taps`.
_NO_TAP_GUARD = """{
  const read = Storage.prototype.getItem;
  Storage.prototype.getItem = function (key) {
    return key === "chalker.tapGuard" && !window.guardTaps ? "0" : read.call(this, key);
  };
}"""

JOURNALS = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("chalker"));
  const transaction = database.transaction(["matches", "journal"]);
  const [matches, records] = await Promise.all(
    ["matches", "journal"].map((store) => done(transaction.objectStore(store).getAll())));
  database.close();
  return JSON.stringify(matches.sort((one, other) => other.order - one.order).map(({ id, snapshot }) => ({
    id, view: snapshot?.view, lines: records.filter((record) => record.match === id).map((record) => record.line) })));
}"""

_FORGET_EVERYTHING = """async () => {
  localStorage.clear();
  const request = indexedDB.open("chalker");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const stores = [...request.result.objectStoreNames];
  const transaction = request.result.transaction(stores, "readwrite");
  for (const store of stores) transaction.objectStore(store).clear();
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
}"""


@contextmanager
def serving(files, port=0, tls=None):
    server = AppServer(files, "127.0.0.1", port, tls)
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
        page.add_init_script(_NO_TAP_GUARD)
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
        """A page may be on its way out already, and take its Back button with it."""
        start_or_back = 'main.start, .bar > :is([aria-label="Start page"], [aria-label="Back"])'
        while not self.page.locator("main.start").count():
            back = self.page.locator(start_or_back).first.element_handle()
            if back.evaluate("(found) => found.matches('main')"):
                return
            try:
                back.click()
            except Error:
                if back.evaluate("(found) => found.isConnected"):
                    raise
            back.wait_for_element_state("hidden")

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def pick(self, game):
        self.home()
        card = self.page.locator(f'[data-game="{game}"]')
        for family in self.page.locator(".families button").all():
            family.click()
            for group in self.page.locator(".game-groups .segmented button").all() or [None]:
                if group and not card.count():
                    group.click()
                if card.count():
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

    def downloaded(self, button):
        with self.page.expect_download() as download:
            self.button(button).first.click()
        return Path(download.value.path()).read_bytes()

    def forget_everything(self):
        """Empty the browser's storage, and show the start page."""
        self.home()
        self.button("Load game").click()
        self.page.wait_for_selector("html:not([data-busy])", state="attached")
        self.page.evaluate(_FORGET_EVERYTHING)
        self.home()
        self.page.locator(".latest").wait_for(state="detached")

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

    def taps(self, *targets, gap_ms=180, drawn=False):
        """Tap in turn as a hurried finger does, and wait for all that follows. A target is a locator or an (x, y).

        Every target is located before the first tap. The events carry their own times, so a slow machine sees the
        same gaps. With `drawn`, each lands on what the last one led to, as it would on a quick machine.
        """
        points = [target if isinstance(target, tuple) else _centre(target) for target in targets]
        self.settle()
        self.page.wait_for_timeout(400)  # Time to see the page.
        self.page.evaluate("() => void (window.guardTaps = true)")
        devtools, start = self.page.context.new_cdp_session(self.page), time.time()
        for number, (x, y) in enumerate(points):
            moment = start + number * gap_ms / 1000
            time.sleep(max(0, moment - time.time()))
            for kind, touches in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": moment})
            if drawn:
                self.settle()
        devtools.detach()
        self.settle()
        self.page.evaluate("() => void (window.guardTaps = false)")

    def double_tap(self, target, gap_ms=180, drawn=False):
        self.taps(target, target, gap_ms=gap_ms, drawn=drawn)

    def settle(self):
        """Wait until the engine has done all that it has been asked, and the result is drawn."""
        self._drawn()
        self.page.wait_for_selector("html:not([data-busy])", state="attached")
        self._drawn()

    def _drawn(self):
        self.page.evaluate("() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    def go(self, page):
        self.page.get_by_role("navigation").get_by_role("button", name=page).click()

    def set(self, setting, value):
        """A remembered setting, such as `pace`: the computer's wait in milliseconds."""
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"chalker.{setting}", json.dumps(value)]
        )

    def stored(self):
        """Each saved match, latest first: its `id`, journal `lines`, and the `view` that the browser's engine gave."""
        return json.loads(self.page.evaluate(JOURNALS))

    def view(self):
        return self.stored()[0]["view"]

    def match(self):
        """The latest match, from the browser's disk, replayed here."""
        return Match.loads("".join(self.stored()[0]["lines"]))

    def resize(self, size):
        """`size` is a name in SIZES, or a width and a height."""
        width, height = SIZES.get(size, size)
        if self.page.viewport_size != {"width": width, "height": height}:
            self.page.set_viewport_size({"width": width, "height": height})
            self._drawn()

    def sweep(self, sizes=SWEEP):
        """Take each size in turn, and then the tablet's again."""
        for size in sizes:
            self.resize(size)
            yield size
        self.resize("tablet")

    def screenshots(self, stem, sizes=SIZES):
        """Write STEM-tablet.png or STEM-320x568.png, and so on."""
        Path(stem).parent.mkdir(parents=True, exist_ok=True)
        for size in self.sweep(sizes):
            name = size if isinstance(size, str) else "{}x{}".format(*size)
            self.page.screenshot(path=f"{stem}-{name}.png", animations="disabled")

    def check_layout(self, may_scroll=False, sizes=SIZES, score_px=None):
        """At every size: targets of 44 px or more, all on screen, no scrolling, and scores of `score_px` or more."""
        faults = {}
        for size in self.sweep(sizes):
            found = self.page.evaluate(_LAYOUT_FAULTS, may_scroll)
            if found := found + (self.page.evaluate(_SCORE_FAULTS, score_px) if score_px else []):
                faults[size] = found
        assert not faults, faults

    def check_axe(self):
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(f"() => {{ {_axe_source()} }}")
        found = self.page.evaluate("() => axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)")
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        summary = [(each["id"], node["html"], node["failureSummary"]) for each in serious for node in each["nodes"]]
        assert not summary, summary


def _centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
