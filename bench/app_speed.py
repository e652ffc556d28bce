"""How quickly the app starts, opens a long match and answers a tap, in Chromium with a profile on disk.

python bench/app_speed.py
"""

import argparse
import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from chalker import Match
from chalker.match import session_of
from chalker.web.site import build_site
from tests.playing import random_action
from tests.web.chromium import launch_options
from tests.web.driver import App, serving

# Each with options that let it run past 5,000 actions.
GAMES = {
    "X01_501": {"legs_to_win": 1000},
    "Snooker3": {},
    "Ur": {"pieces": 50, "throw.lots": 1},
}

# Notes when things happen on the page's own clock. A paint has ended when a task runs after its frame.
STOPWATCH = """
window.marks = {};
window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
new MutationObserver(() => {
  if (document.querySelector(".setup-go button")) marks.start ??= painted();
  if (document.documentElement.dataset.engine === "ready") marks.engine ??= performance.now();
  if (!marks.tapped) return;
  if (document.querySelector("main[data-cursor]")?.dataset.cursor !== marks.cursor) marks.answer?.(painted());
}).observe(document, { subtree: true, childList: true, attributes: true });
addEventListener("pointerup", (event) => (marks.tapped = event.timeStamp), true);
window.expectChange = () => {
  marks.tapped = null;
  marks.cursor = document.querySelector("main[data-cursor]")?.dataset.cursor;
  marks.latency = new Promise((done, fail) => {
    marks.answer = done;
    setTimeout(fail, 10000, new Error("the tap changed nothing"));
  }).then((end) => end - marks.tapped);
};
// The worker's answer to `open` is the only one with details and no document.
const listen = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage").set;
marks.opened = new Promise((opened) => Object.defineProperty(Worker.prototype, "onmessage", { set(handler) {
  listen.call(this, (event) => {
    handler(event);
    if (event.data.answer?.startsWith('{"result": {"details"')) opened(painted());
  });
} }));
"""

# Stores a match as if it had been played here, one record for each action.
STORE_JOURNAL = """async ([id, text]) => {
  const lines = JSON.parse(text);
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("chalker"));
  const transaction = database.transaction(["journal", "matches", "outlines"], "readwrite");
  for (const store of ["matches", "outlines"].map((name) => transaction.objectStore(name))) {
    store.put({ ...(await done(store.get(id))), records: lines.length, order: Date.now() });
  }
  lines.forEach((line, seq) => transaction.objectStore("journal").put({ match: id, seq, line }));
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
}"""

# Copies the latest match until there are so many, each with an id and a first player of its own.
MULTIPLY = """async (count) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("chalker"));
  const transaction = database.transaction(["matches", "outlines"], "readwrite");
  for (const store of ["matches", "outlines"].map((name) => transaction.objectStore(name))) {
    const all = await done(store.getAll());
    const latest = all.sort((one, other) => other.order - one.order)[0];
    for (let number = all.length; number < count; number++) {
      const id = `copy ${number}`;
      store.put({ ...latest, id, matchId: id, order: number, players: [`Thrower${number}x`, "Bo"] });
    }
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
}"""

# Milliseconds until each step is painted. The lists are read from the disk at the start, and on each return to it.
TIME_LISTS = """async () => {
  const timed = async (act, selector) => {
    const start = performance.now();
    act();
    while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next));
    return (await painted()) - start;
  };
  const click = (label) => () => document.querySelector(`[aria-label="${label}"]`).click();
  const search = () => {
    const field = document.querySelector("[type=search]");
    field.value = "thrower77x";
    field.dispatchEvent(new Event("input"));
  };
  return [
    await timed(click("Load game"), ".history li"),
    await timed(search, ".history li:only-child"),
    await timed(click("Start page"), "main.start"),
  ];
}"""

# For each family, the buttons that move the match on without asking a question.
TAPS = {
    "darts": ".darts-board",
    "snooker": ".snooker-end:enabled, button:text('New frame')",
    "race": "button.race-move[data-action], button:has-text('Throw')",
}


def played(game, actions):
    match, rng = Match(game, seed=1, options=GAMES[game]), random.Random(1)
    lines = [match.dumps()]
    session_of(match).keep_journal(lines.append)
    while len(lines) <= actions:
        action = random_action(match, rng)
        if not action.startswith(("endmatch", "abandon")):
            match.play(action)
    return match, lines


def start_up(app):
    app.open()
    return app.page.evaluate("async () => [await marks.start, marks.engine]")


def tap(app, locator, pause):
    """A bare touch, then a pause in which Playwright leaves the page alone."""
    box = locator.bounding_box()
    app.page.evaluate("() => expectChange()")
    app.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(pause)
    return app.page.evaluate("() => marks.latency")


def measure_match(app, game, actions, taps, pause):
    match, lines = played(game, actions)
    app.load(match)
    app.home()
    stored = max(app.stored(), key=lambda each: each["lines"] == [match.dumps()])
    app.page.evaluate(STORE_JOURNAL, [stored["id"], json.dumps(lines)])
    app.open()
    app.page.locator(".saved-match").first.tap()
    opening = app.page.evaluate("async () => (await marks.opened) - marks.tapped")
    time.sleep(1.5)
    buttons = app.page.locator(TAPS[match.view()["family"]])
    return opening, [tap(app, buttons.first, pause) for _ in range(taps)]


def measure_lists(app, matches):
    app.load(played("X01_501", 60)[0])
    app.home()
    app.page.evaluate(MULTIPLY, matches)
    app.open()
    opening, search, back = map(statistics.median, zip(*(app.page.evaluate(TIME_LISTS) for _ in range(5)), strict=True))
    print(
        f"With {matches} matches: Load game {opening:.0f} ms, a search {search:.0f} ms, reading them all {back:.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--taps", type=int, default=40)
    parser.add_argument("--pause", type=float, default=0.7, help="seconds between taps")
    parser.add_argument("--games", nargs="*", default=list(GAMES), choices=GAMES)
    parser.add_argument("--matches", type=int, default=5000, help="how many saved matches to list")
    arguments = parser.parse_args()
    with (
        sync_playwright() as playwright,
        serving(build_site().files) as server,
        tempfile.TemporaryDirectory() as profile,
    ):
        context = playwright.chromium.launch_persistent_context(
            profile, viewport={"width": 1280, "height": 800}, has_touch=True, **launch_options(playwright)
        )
        context.add_init_script(STOPWATCH)
        app = App(context.pages[0], server.url())
        print("First visit: start page {:.0f} ms, engine {:.0f} ms".format(*start_up(app)))
        app.set("race.forced", False)  # A move that played itself would pass for the answer to a tap.
        time.sleep(8)  # It stores itself for use offline, and compiles the rest of the engine.
        page, engine = map(statistics.median, zip(*(start_up(app) for _ in range(arguments.starts)), strict=True))
        print(f"Warm start, median of {arguments.starts}: start page {page:.0f} ms, engine {engine:.0f} ms")
        print(f"{'Game':10}{'Actions':>8}{'Open, ms':>10}{'Tap to paint: median':>22}{'95th':>6}{'Against 10':>12}")
        for game in arguments.games:
            early = None
            for actions in (10, 5000):
                opening, taps = measure_match(app, game, actions, arguments.taps, arguments.pause)
                median, slow = statistics.median(taps), statistics.quantiles(taps, n=20, method="inclusive")[-1]
                early = early or median
                print(f"{game:10}{actions:8}{opening:10.0f}{median:22.1f}{slow:6.1f}{median / early:12.2f}", flush=True)
        measure_lists(app, arguments.matches)
        context.close()


if __name__ == "__main__":
    main()
