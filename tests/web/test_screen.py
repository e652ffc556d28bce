"""The screen: on a club's television, in a stream, and in a second window with no host."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from chalker import Competition, Match
from chalker.catalogue.games import Catalogue
from tests.club.test_scorecards import card_of, played
from tests.host.driver import Journal, RunningHost
from tests.web.conftest import new_context
from tests.web.darts_hands import SIXTEEN, type_keys
from tests.web.driver import App

TELEVISION = (1920, 1080)
SIZES = [TELEVISION, (1280, 720), (320, 568), (568, 320)]

_FAULTS = """() => {
  const faults = [];
  const inside = (box, outer, slack = 1) => box.left >= outer.left - 1 && box.right <= outer.right + 1
    && box.top >= outer.top - slack && box.bottom <= outer.bottom + slack;
  const stage = document.querySelector(".tv-stage, .tv-overlay").getBoundingClientRect();
  for (const part of document.querySelectorAll(".tv-side, .tv-picture, .tv-next li, .tv-honours li, .cup-tie")) {
    if (!inside(part.getBoundingClientRect(), stage)) faults.push(`${part.textContent} is off the stage`);
  }
  for (const part of document.querySelectorAll(".tv-side :is(.tv-score b, h3, .tv-marks, .tv-facts)")) {
    const slack = 0.15 * parseFloat(getComputedStyle(part).fontSize);  // Digits do not fill their line.
    const side = part.closest(".tv-side").getBoundingClientRect();
    if (!inside(part.getBoundingClientRect(), side, slack + 1)) faults.push(`${part.textContent} is cut off`);
  }
  return faults;
}"""
_SMALLEST_SCORE = """() => Math.min(
  ...[...document.querySelectorAll(".tv-score b")].map((score) => parseFloat(getComputedStyle(score).fontSize)))"""


class FedScreen(App):
    """A screen whose socket is the test's."""

    def watch(self, settings=""):
        self.sockets = []
        self.page.route_web_socket("**/api/watch", lambda socket: self.sockets.append(socket))
        self.page.goto(f"{self.url}screen.html#screen=key{settings}")
        self.connected(1)
        self.page.evaluate("document.fonts.ready")
        return self

    def connected(self, times):
        for _ in range(1000):
            if len(self.sockets) >= times:
                return
            self.page.wait_for_timeout(20)
        raise AssertionError("the screen did not connect")

    def feed(self, matches, competitions=(), offline=()):
        boards = [
            {"type": "board", "id": f"board-{number}", "name": f"Board {number}", "online": number not in offline}
            | {"match": {"card": card_of(match)}}
            for number, match in enumerate(matches, 1)
        ]
        views = [{"type": "competition", "view": each.view()} for each in competitions]
        self.fed = getattr(self, "fed", 0) + 1
        club = {"type": "club", "name": f"Night {self.fed}", "boards": [each["id"] for each in boards]}
        self.sockets[-1].send(
            json.dumps([club | {"competitions": [each.id for each in competitions]}, *boards, *views])
        )

    def show(self, *matches):
        self.feed(matches)
        expect(self.page.locator("h1")).to_have_text(f"Night {self.fed}")

    def faults(self, sizes=SIZES):
        found = {}
        for size in sizes:
            self.resize(size)
            self._drawn()
            found[size] = self.page.evaluate(_FAULTS)
        return {size: faults for size, faults in found.items() if faults}


@pytest.fixture
def screen(browser, url):
    fed = FedScreen(new_context(browser, viewport={"width": 1920, "height": 1080}).new_page(), url)
    yield fed
    fed.page.context.close()
    assert fed.errors == []


def some_way_into(game, players=None):
    match, rng = Match(game, players), Random(2)
    for _ in range(25):
        if actions := [each for each in match.legal_actions() if not each.startswith(("concede", "abandon"))]:
            match.play(rng.choice(actions))
    return match


@pytest.mark.slow
def test_the_page_is_small_has_no_engine_and_shows_names_as_text(browser, tmp_path):
    with RunningHost(tmp_path / "club") as host:
        host.device("board-1").send(Journal(Match("X01_501", ["<b>Ann</b>", "Łukasz"])).play("T20"))
        host.add(Competition("knockout", SIXTEEN, game="X01_501", boards=2))
        page = browser.new_page()
        page.goto(host.links["screen"])
        expect(page.locator(".tv-side h3")).to_have_text(["<b>Ann</b>", "Łukasz"])
        page.evaluate("document.fonts.ready")
        fetched = page.evaluate(
            "performance.getEntries().filter((each) => each.transferSize).map((each) => each.toJSON())"
        )
        assert page.locator("button, a, input").count() == 0
        page.close()
    assert sum(each["transferSize"] for each in fetched) < 150_000
    assert not [each["name"] for each in fetched if "python" in each["name"] or "engine" in each["name"]]


@pytest.mark.slow
def test_every_game_fits_a_television_and_a_phone(screen):
    screen.watch()
    for game in Catalogue(None).names():
        screen.show(some_way_into(game))
        assert screen.faults([(320, 568), TELEVISION]) == {}, game
        assert screen.page.evaluate(_SMALLEST_SCORE) >= 100, game


@pytest.mark.slow
def test_many_boards_and_many_players_fit(screen):
    screen.watch("&show=boards")
    games = ["X01_501", "Cricket", "Snooker3", "Ludo", "AroundTheClock"]
    matches = [some_way_into("Killer", SIXTEEN), *map(some_way_into, games)]
    for count in (1, 2, 6):
        screen.show(*matches[:count])
        assert screen.faults() == {}, count


@pytest.mark.slow
def test_pages_turn_by_themselves_and_keep_live_scores_in_sight(screen):
    screen.watch("&seconds=1")
    matches = [played("X01_501", ["Ann", "Bo"], "V180"), played("Snooker", ["Cy", "Di"], "red black")]
    screen.feed(matches, [Competition("knockout", SIXTEEN[:8], game="X01_501", boards=2)])
    for page in ("boards", "match", "draw", "next"):
        screen.page.wait_for_selector(
            f'main[data-page="{page}"]:has([data-board="board-1"]):has([data-board="board-2"])'
        )
    screen.page.wait_for_selector('main[data-page="match"] .tv-match[data-board="board-2"]')


@pytest.mark.slow
def test_a_silent_host_and_a_silent_board_are_marked(screen):
    screen.page.clock.install()
    screen.watch("&show=boards")
    matches = [Match("X01_501"), Match("Cricket")]
    screen.feed(matches, offline=[2])
    stale = screen.page.locator(".tv-match.stale h2")
    expect(stale).to_have_text(["Board 2"])
    screen.page.clock.run_for(16_000)
    expect(stale).to_have_text(["Board 1", "Board 2"])
    screen.connected(2)
    screen.feed(matches)
    expect(stale).to_have_count(0)


def test_an_overlay_is_one_board_on_a_clear_page(screen):
    screen.watch("&overlay&board=2")
    screen.feed([Match("Cricket"), played("X01_501", ["Ann", "Bo"], "V100")])
    expect(screen.page.locator(".tv-score b")).to_have_text(["401", "501"])
    grounds = "[document.body, document.documentElement].map((each) => getComputedStyle(each).background)"
    assert all(ground.startswith("rgba(0, 0, 0, 0) none") for ground in screen.page.evaluate(grounds))
    assert screen.faults() == {}


@pytest.mark.slow
def test_a_second_window_follows_the_scorer_with_no_server(new_app):
    app = new_app().open()
    app.page.wait_for_selector('html[data-offline="ready"]')
    app.page.context.set_offline(True)
    app.new_game("X01_501", ["Ann", "Bo"])
    with app.page.context.expect_page() as opened:
        app.button("Open a display").click()
    display = opened.value
    scores = display.locator(".tv-score b")
    expect(scores).to_have_text(["501", "501"])
    with app.acting():
        type_keys(app, "t20.")
    expect(scores).to_have_text(["441", "501"])
    display.reload()
    with app.acting():
        type_keys(app, "t20.")
    expect(scores).to_have_text(["381", "501"])

    app.import_files({"cup.json": Competition("knockout", SIXTEEN[:4], game="X01_501", name="Cup").dumps()})
    app.home()
    app.page.locator(".cup-saved").click()
    expect(display.locator(".cup-tie")).to_have_count(3)
    expect(display.locator("h1")).to_have_text("Cup")
    app.page.close()
    expect(display.get_by_role("alert")).to_contain_text("window is closed")
