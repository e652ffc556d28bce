"""The screen's size and its time to a first score, and what belonging to a club adds to a tap. All on loopback.

python bench/screen_speed.py
"""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from chalker import Competition
from tests.host.driver import Journal, RunningHost
from tests.web.chromium import launch_options
from tests.web.driver import App

LOADS = 9
TAPS = 30

# A paint has ended when a task runs after its frame.
STOPWATCH = """
window.paintedWhen = (test) => new Promise((done) => {
  const observer = new MutationObserver(() => {
    if (!test()) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
window.firstScore = paintedWhen(() => document.querySelector(".tv-score"));
"""
BYTES = """async () => {
  await document.fonts.ready;
  await new Promise((done) => setTimeout(done, 1000)); // A competition's pages follow the first score.
  return performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0);
}"""
TAP = """async () => {
  const cursor = () => document.querySelector("main").dataset.cursor;
  const [before, start] = [cursor(), performance.now()];
  const painted = paintedWhen(() => cursor() !== before);
  document.querySelector("[aria-keyshortcuts=m]").click(); // Miss
  return (await painted) - start;
}"""


def first_load(browser, link):
    """With an empty cache: milliseconds from the start of navigation to a painted score, and bytes on the wire."""
    page = browser.new_page(viewport={"width": 1920, "height": 1080})
    page.add_init_script(STOPWATCH)
    page.goto(link)
    figures = page.evaluate("firstScore"), page.evaluate(BYTES)
    page.close()
    return figures


def scorer(browser, host, board=None):
    app = App(browser.new_page(), f"http://127.0.0.1:{host.port}/")
    app.page.add_init_script(STOPWATCH)
    app.page.goto(host.links["board"] if board else app.url)
    if board:
        app.button(board).click()
    app.ready().page.wait_for_selector('html[data-offline="ready"]')
    app.new_game("X01_501", ["Ann", "Bo"])
    return app.page


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningHost(Path(folder) / "club") as host,
        sync_playwright() as playwright,
    ):
        for board in ("board-2", "board-3", "board-4"):
            host.device(board).send(Journal().play("T20"))
        host.add(Competition("knockout", [f"Player {number}" for number in range(32)], game="X01_501", boards=4))
        browser = playwright.chromium.launch(**launch_options(playwright))
        times, sizes = zip(*(first_load(browser, host.links["screen"]) for _ in range(LOADS)), strict=True)
        print(f"Screen: {max(sizes) / 1000:.0f} kB", end="; ")
        print(f"first score in {statistics.median(times):.0f} ms (median of {LOADS}), {max(times):.0f} ms at worst")

        pages = scorer(browser, host), scorer(browser, host, "Board 1")
        taps = [[page.wait_for_timeout(100) or page.evaluate(TAP) for page in pages] for _ in range(TAPS)]
        alone, joined = map(statistics.median, zip(*taps, strict=True))
        print(f"Tap to paint: {alone:.0f} ms alone, {joined:.0f} ms as a board ({joined / alone:.2f} times)")


if __name__ == "__main__":
    main()
