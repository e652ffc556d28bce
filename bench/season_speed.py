"""How quickly the app opens Load game, Form, the leaderboards and the ratings with a long history, against 50 matches.

python bench/season_speed.py [MATCHES]

Each record is stored already, as it is once the app has read its match.
The pages are opened in turn, three seconds after a reload.
"""

import json
import random
import sys
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from bench.history_speed import MEMBERS, sample_matches
from chalker import __version__
from chalker.club import record
from chalker.club.reading import read_records
from chalker.web.site import build_site
from tests.web.chromium import launch_options
from tests.web.driver import App, serving

SHOWN = {
    "Load game": "input[type=search]",
    "Form": ".form-section",
    "Leaders": "[aria-label=Wins]",
    "Ratings": "[aria-label=X01]",
}

STORE = """async ([text, groups, version]) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("chalker"));
  const transaction = database.transaction(["outlines", "records", "club"], "readwrite");
  const [outline] = await done(transaction.objectStore("outlines").getAll());
  JSON.parse(text).forEach((line, number) => {
    const id = `copy-${number}`;
    transaction.objectStore("outlines").put({ ...outline, id, matchId: id, order: number });
    const stamp = `${version} ${outline.records} ${outline.updated}`;
    transaction.objectStore("records").put({ id, stamp, lines: [line] }, id);
  });
  transaction.objectStore("club").put(groups, "groups");
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
}"""


def seconds_to_open(browser: Browser, url: str, count: int) -> dict[str, float]:
    """Ann plays in every match, which is the worst case for her form."""
    saves, rng = sample_matches(20), random.Random(1)
    read = [read_records(text, None, 0) for text in saves]
    lines = [
        rng.choice(read)[0][0]._replace(id=str(number), at=1.6e9 + number).dumps().replace("Rival", rng.choice(MEMBERS))
        for number in range(count)
    ]
    app = App(browser.new_context(service_workers="block").new_page(), url).open()
    app.import_files({"first.json": saves[0]})
    app.page.wait_for_selector("main[data-cursor]")
    groups = {key: group.to_json() for key, group in read[0][1].items()}
    app.page.evaluate(STORE, [json.dumps(lines), groups, f"{__version__}-{record.VERSION}"])
    app.open().page.wait_for_timeout(3000)
    app.settle()
    seconds = {}
    for page, shown in SHOWN.items():
        started = time.perf_counter()
        app.button(page).click()
        app.page.wait_for_selector(shown)
        seconds[page] = time.perf_counter() - started
        if page == "Load game":
            app.home()
    app.page.context.close()
    return seconds


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    with sync_playwright() as playwright, serving(build_site().files) as server:
        browser = playwright.chromium.launch(**launch_options(playwright))
        few, many = (seconds_to_open(browser, server.url(), each) for each in (50, count))
    for page in SHOWN:
        print(f"{page:<9} {many[page]:.2f} s with {count:,} matches, {many[page] / few[page]:.1f} times that with 50")


if __name__ == "__main__":
    main()
