import pytest
from playwright.sync_api import expect

from tests.web.darts_hands import PAIR, SIXTEEN, card
from tests.web.driver import SWEEP, TIGHT

pytestmark = pytest.mark.slow

LONG_MATCH = {"legs_to_win": 2, "sets_to_win": 2}

# The text of whatever is cut off by the screen or a scrolling box, or is too small to read.
UNREADABLE = """([selector, least]) => [...document.querySelectorAll(selector)].filter((element) => {
  const box = element.getBoundingClientRect();
  const limit = element.closest(".darts-table, .player-card, .darts-scores").getBoundingClientRect();
  const middle = (box.top + box.bottom) / 2;
  const size = element.matches(".darts-mark") ? box.height : parseFloat(getComputedStyle(element).fontSize);
  return size < least || box.width < 5 || middle < limit.top || middle > limit.bottom;
}).map((element) => element.ariaLabel ?? element.textContent)"""


def unreadable(app, selector, least_px):
    return app.page.evaluate(UNREADABLE, [selector, least_px])


@pytest.mark.parametrize(
    ("game", "pads"),
    [
        ("X01_501", ["Board", "Keypad", "Total"]),
        ("Cricket", ["Targets", "Keypad"]),
        ("MickeyMouse", ["Keypad"]),
        ("HalveIt", ["Targets", "Keypad"]),
        ("Killer", ["Targets"]),
    ],
)
def test_two_scores_and_every_mark_fit_every_screen(app, game, pads):
    app.start(game, PAIR, ["T20", "S19", "D18"], **LONG_MATCH)
    for pad in pads:
        app.button(pad).tap()
        app.check_layout(sizes=SWEEP if pad == pads[0] else TIGHT, score_px=32)
        for size in app.sweep(TIGHT):
            assert (size, unreadable(app, ".darts-mark", 16)) == (size, [])


@pytest.mark.parametrize("game", ["X01_501", "Killer", "Golf"])
def test_sixteen_names_and_scores_stay_readable_and_stay_text(app, game):
    actions = [f"D{number}" for number in range(1, 21)]
    app.start(game, ["<img src=x>", "W" * 60, *SIXTEEN[2:]], actions)
    app.check_layout(sizes=TIGHT)
    for size in app.sweep(TIGHT):
        expect(app.page.locator("[data-score]")).to_have_count(16)
        assert (size, unreadable(app, "[data-score]", 14) + unreadable(app, ".darts-scores bdi", 11)) == (size, [])
    for page in ("Stats", "Edit"):
        app.go(page)
        expect(app.page.locator("main").get_by_text("<img src=x>").first).to_be_visible()
        app.check_layout()


def test_a_crowded_cricket_board_follows_the_thrower(app):
    app.start("Cricket", SIXTEEN, ["end"] * 14)
    app.resize((320, 568))
    expect(app.page.locator('tr[aria-current="true"]', has_text="Oz")).to_be_in_viewport(ratio=0.9)


def test_the_chart_and_the_form_have_room_on_a_phone(app):
    app.start("X01_501", PAIR, ["V60", "V45"], entry="totals")
    app.resize((390, 720))
    expect(card(app, "Ann").get_by_text("Leg chance")).to_be_visible()
    app.go("Stats")
    for size in app.sweep(TIGHT):
        assert app.page.locator(".plot > svg").bounding_box()["height"] >= 120, size
    app.check_layout(may_scroll=True, sizes=TIGHT)
