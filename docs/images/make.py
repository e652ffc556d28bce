"""Take the screenshots in this folder: python docs/images/make.py"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

FOLDER = Path(__file__).parent
sys.path.insert(0, str(FOLDER.parents[1]))

from chalker import Match  # noqa: E402
from chalker.web.site import build_site  # noqa: E402
from tests.web.chromium import launch_options  # noqa: E402
from tests.web.driver import App, serving  # noqa: E402
from tests.web.workbench import Workbench  # noqa: E402

EVENING = 1_790_000_000
DARTS = "V100 V60 V140 V85 V81 V100 V140 V45 V40/2@2 V60 V100 V95 V140 V100 V101 V125 T20"
SNOOKER = "end red black red pink end red blue end foul4 end red black red black red pink red"


def from_sheet(game, players, sheet):
    match = Match(game, players)
    for number, action in enumerate(sheet.split()):
        match.play(action, at=EVENING + 20 * number)
    return match


def race(game, players, actions):
    """Played by the hints, and left with a choice of moves."""
    match = Match(game, players, seed=7)
    while len(match.history()) < actions or len(match.legal_actions()) < 3:
        legal = match.legal_actions()
        match.play(legal[0] if len(legal) == 1 else match.hint()["action"], at=EVENING + len(match.history()))
    return match


def shoot(app, name, size="tablet"):
    app.resize(size)
    app.page.wait_for_timeout(500)
    app.page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


def design(app):
    bench = Workbench(app).start(title="Crossing")
    app.button("Redraw").click()
    bench.tap("a5", "a3", "g3", "g5", "d5")
    bench.choose("Route", "New route…")
    bench.tap("a1", "a3", "g3", "g1", "d1")
    for tool, cells in (("Cells for another throw", "g2 g4"), ("Jumps", "a2 c3"), ("Safe cells", "d3")):
        bench.choose("A tap sets", tool)
        bench.tap(*cells.split())
    bench.type_after("summary", " Beware: one bridge.")
    shoot(app, "editor")
    app.button("Fix").click()
    app.settle()
    app.go("Test")
    app.page.wait_for_selector('[data-games="500"]', timeout=60_000)
    shoot(app, "editor-test")


def main():
    matches = {
        "race": race("Ur", ["Ann", "Bo"], 50),
        "snooker": from_sheet("Snooker3", ["Ann", "Bo", "Cy"], SNOOKER),
        "darts": from_sheet("X01_501", ["Ann", "Bo"], DARTS),
    }
    with sync_playwright() as playwright, serving(build_site().files) as server:
        browser = playwright.chromium.launch(**launch_options(playwright))
        page = browser.new_page(has_touch=True, timezone_id="UTC")
        page.clock.set_fixed_time(EVENING + 380)
        app = App(page, server.url()).open()
        for name, match in matches.items():
            app.load(match)
            shoot(app, f"{name}-phone", "phone")
            shoot(app, name)
        app.go("Stats")
        shoot(app, "stats")
        app.home()
        shoot(app, "start")
        design(app)


if __name__ == "__main__":
    main()
