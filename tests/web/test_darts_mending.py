import pytest
from playwright.sync_api import expect

from tests.web.darts_hands import PAIR, check_page, expect_scores, logged, tap, type_keys
from tests.web.driver import TIGHT


@pytest.mark.slow
def test_mending_by_touch_shows_what_would_follow(app):
    app.start("X01_501", PAIR, actions=["S1", "S2", "S3", "V45"], start_score=60)
    app.go("Edit")
    app.button("Visit 1, Ann: 1").tap()
    app.button("Treble").tap()
    app.button("T20").tap()
    expect(app.page.get_by_role("dialog")).to_contain_text("Visit 1 (Ann) is now a bust.")
    assert app.cursor == 4
    check_page(app)
    app.button("Mend").tap()
    expect(app.page.get_by_role("dialog", name="Mend visit 1?")).to_contain_text("Set aside")
    tap(app, "Mend")
    expect(app.button("Visit 1, Ann: 3, set aside")).to_be_visible()
    check_page(app)
    app.button("Continue").tap()
    expect_scores(app, 60, 15)


def test_mending_a_total_by_keyboard(app):
    app.start("X01_501", PAIR, actions=["V60", "V45"])
    app.press("ArrowRight", "ArrowRight")
    expect(app.button("Visit 1, Ann: 60")).to_be_visible()
    app.press("ArrowDown", "ArrowDown", "Enter")
    dialog = app.page.get_by_role("dialog", name="Visit 1: Ann")
    expect(dialog).to_be_visible()
    type_keys(app, "179.")
    expect(dialog).to_contain_text("3 darts cannot score 179")
    expect(app.button("Mend")).to_be_disabled()
    with app.acting():
        type_keys(app, "100..")
    assert logged(app) == "V60 V45 mend:1=V100"


def test_mend_takes_the_total_on_the_display(app):
    app.start("X01_501", PAIR, actions=["bust", "V45"])
    app.go("Edit")
    app.button("Visit 1, Ann: Bust").tap()
    for name in ("Total 140", "8", "7"):
        app.button(name).tap()
    expect(app.page.get_by_role("dialog")).to_contain_text("Left: Ann 414, Bo 456")
    tap(app, "Mend")
    assert logged(app) == "bust V45 mend:1=V87"


def test_three_darts_fill_the_three_places(app):
    app.start("X01_501", PAIR, actions=["S20", "S5", "S1", "V45"])
    app.go("Edit")
    tap(app, "Visit 1, Ann: 20", "19", "7", "3", "Mend")
    assert logged(app).endswith("mend:1=S19+S7+S3")


@pytest.mark.slow
def test_darts_at_a_double_are_kept_and_can_be_corrected(app):
    def attempts():
        return app.view()["players"][0]["stats"]["checkout_attempts"]

    app.start("X01_501", PAIR, actions=["V20@3", "V0"], start_score=40)
    app.go("Edit")
    for name in ("Visit 1, Ann: 20", "2", "4", "Mend"):
        app.button(name).tap()
    with app.acting():
        app.page.get_by_role("dialog", name="at a double").get_by_role("button").last.tap()
    assert attempts() == 3

    app.button("Visit 1, Ann: 24").tap()
    expect(app.page.get_by_role("dialog")).to_contain_text("3 at a double")
    app.button("Change").tap()
    with app.acting():
        app.page.get_by_role("dialog", name="at a double").get_by_role("button", name="2").tap()
    assert attempts() == 2


@pytest.mark.slow
def test_a_visit_entered_twice_is_removed_after_a_preview(app):
    app.start("X01_501", PAIR, actions=["V60", "V60", "V45", "V100"])
    app.go("Edit")
    app.button("Visit 2, Bo: 60").tap()
    app.button("Remove").tap()
    review = app.page.get_by_role("dialog", name="Remove visit 2?")
    expect(review.get_by_role("listitem")).to_have_text(["Bo45456", "Ann100341"])
    assert app.cursor == 4
    check_page(app)
    app.double_tap(app.button("Remove"))
    app.button("Continue").tap()
    expect_scores(app, 341, 456)


def test_a_forgotten_visit_is_inserted_after_a_preview(app):
    app.start("X01_501", PAIR, actions=["V60", "V100"])
    app.go("Edit")
    for name in ("Visit 2, Bo: 100", "Insert before", "Total 45", "Insert"):
        app.button(name).tap()
    expect(app.page.get_by_role("dialog", name="Insert the visit?")).to_contain_text("Left: Ann 341, Bo 456")
    assert app.cursor == 2
    tap(app, "Insert")
    assert logged(app) == "V60 V100 insert:2=V45"


@pytest.mark.slow
def test_the_gravest_warning_and_every_key_are_in_sight_on_a_small_screen(app):
    app.start("X01_501", PAIR, actions=["V20", "V26", "V20", "V26"], start_score=100, legs_to_win=1)
    app.go("Edit")
    for name in ("Visit 1, Ann: 20", "Darts", "Treble", "T20", "Double", "D20"):
        app.button(name).tap()
    for _ in app.sweep(TIGHT):
        expect(app.page.locator(".darts-warning").first).to_be_in_viewport(ratio=1)
        for name in ("1", "Miss", "Mend", "Remove this dart"):
            expect(app.button(name)).to_be_in_viewport(ratio=1)
    app.check_layout(sizes=TIGHT)
