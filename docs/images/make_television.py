"""Take television.png from a real host: python docs/images/make_television.py"""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

FOLDER = Path(__file__).parent
sys.path.insert(0, str(FOLDER.parents[1]))

from chalker import Competition, Match  # noqa: E402
from tests.host.driver import Journal, RunningHost  # noqa: E402
from tests.web.chromium import launch_options  # noqa: E402

ENTRANTS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
SHEETS = {
    "board-1": "V100 V60 V140 V85 V81 V100 V140 V45 V40/2@2 V60 V100 V95 V140 V100 V101 V125 T20",
    "board-2": "V60 V100 V45 V85 V100 V180",
    "board-3": "T20 S20 D19 T19 S19 S18 T18 T17 SB D20",
    "table-1": "end red black red pink end red blue end foul4 end red black red black red pink red",
}


def main():
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        host = stack.enter_context(RunningHost(Path(folder) / "The Red Lion"))
        host.desk.ask("PUT", "/api/club", {"boards": 3, "tables": 1})
        host.add(Competition("knockout", ENTRANTS, game="X01_501", name="Friday Cup", boards=2))
        friendlies = {"board-3": Match("Cricket", ["Ivy", "Jo"]), "table-1": Match("Snooker", ["Kit", "Lou"])}
        for board, sheet in SHEETS.items():
            device = host.device(board)
            stack.enter_context(device.socket())
            journal = Journal(friendlies[board]) if board in friendlies else device.take_call()
            device.send(journal.play(*sheet.split()))
        playwright = stack.enter_context(sync_playwright())
        page = playwright.chromium.launch(**launch_options(playwright)).new_page()
        page.goto(host.links["screen"])
        page.wait_for_selector(".tv-match")
        page.evaluate("document.fonts.ready")
        page.screenshot(path=FOLDER / "television.png")


if __name__ == "__main__":
    main()
