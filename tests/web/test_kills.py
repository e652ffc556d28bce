"""Kill the browser at random moments. CHALKER_BROWSER_KILLS sets how many times."""

import os
import random
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from tests.web.chromium import cheap_launch_options
from tests.web.driver import App

KILLS = int(os.environ.get("CHALKER_BROWSER_KILLS", "3"))

# Ends one turn after another as fast as the app shows them, and says what it has shown.
KEEP_SCORING = """() => {
  const main = document.querySelector("main");
  const tap = () => dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
  new MutationObserver(() => {
    console.info(main.dataset.cursor);
    tap();
  }).observe(main, { attributeFilter: ["data-cursor"] });
  tap();
}"""


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
def test_nothing_that_was_shown_is_lost(playwright, url, tmp_path):
    rng, shown = random.Random(8), [0]
    for kill in range(KILLS + 1):
        context = playwright.chromium.launch_persistent_context(tmp_path, **cheap_launch_options(playwright))
        app = App(context.pages[0], url).open()
        if kill == 0:
            app.new_game("Snooker")
        else:
            app.resume()
        assert shown[-1] <= len(app.match().history()) == app.cursor
        if kill == KILLS:
            break
        app.page.on("console", lambda line: line.type == "info" and shown.append(int(line.text)))
        processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        with app.acting():
            app.page.evaluate(KEEP_SCORING)
        app.page.wait_for_timeout(rng.uniform(0, 500))
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        with suppress(Error):
            context.close()
    context.close()
    assert len(shown) > KILLS
