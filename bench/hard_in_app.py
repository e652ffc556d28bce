"""How long `hard` thinks in the app: the time from a tap on Hint to the advice, in Chromium."""

import argparse
import random
import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from chalker import Match
from chalker.web.site import build_site
from tests.web.chromium import launch_options
from tests.web.driver import App, serving

TIME_A_HINT = """(button) => new Promise((done) => {
  const root = document.documentElement, start = performance.now();
  new MutationObserver(() => root.hasAttribute("data-busy") || done(performance.now() - start))
    .observe(root, { attributeFilter: ["data-busy"] });
  button.click();
})"""


def hardest_choices(game, count, rng):
    """Matches at choices where the search is at its longest, from a game between `medium` players."""
    match = Match(game, computers=["medium"] * len(Match(game).view()["players"]), seed=1)
    actions, choices = [], []
    while action := match.computer_action():
        if len(match.legal_actions()) > 1:
            choices.append(len(actions))
        actions.append(match.play(action))
    timed = []
    for length in rng.sample(choices, min(len(choices), 4 * count)):
        match = Match(game)
        for action in actions[:length]:
            match.play(action)
        start = time.process_time()
        match.hint()
        timed.append((time.process_time() - start, match))
    return [match for _, match in sorted(timed, key=lambda each: -each[0])[:count]]


def browser_seconds(session):
    return sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["Ur", "Senet", "Yut", "Ludo", "Pachisi", "Chaupar"])
    parser.add_argument("--choices", type=int, default=3)
    args = parser.parse_args()
    with sync_playwright() as playwright, serving(build_site().files) as server:
        browser = playwright.chromium.launch(**launch_options(playwright))
        app, session = App(browser.new_page(has_touch=True), server.url()), browser.new_browser_cdp_session()
        app.page.set_default_timeout(120_000)
        app.open()
        app.ready()
        app.page.wait_for_timeout(8000)  # It stores itself for use offline, and compiles the rest of the engine.
        for game in args.games:
            waits, costs = [], []
            for match in hardest_choices(game, args.choices, random.Random(1)):
                app.load(match)
                before = browser_seconds(session)
                waits.append(app.button("Hint").evaluate(TIME_A_HINT) / 1000)
                costs.append(browser_seconds(session) - before)
                app.home()
            print(
                f"{game}: median {statistics.median(waits):.2f} s, slowest {max(waits):.2f} s; "
                f"the browser's CPU time for each: {' '.join(f'{cost:.2f}' for cost in costs)}",
                flush=True,
            )


if __name__ == "__main__":
    main()
