import csv

import pytest
from playwright.sync_api import expect

from tests.club.playing import DAY, JUNE, beats, played
from tests.web.driver import PATIENCE_MS, TIGHT

MARKUP = "<img src=x onerror=alert(1)>"


def open_page(app, tab, matches=()):
    if matches:
        app.import_files({f"{number}.json": match.dumps() for number, match in enumerate(matches)})
        expect(app.page.locator(".toast")).to_contain_text("Imported", timeout=PATIENCE_MS)
    app.home()
    app.button("Form").click()
    app.page.get_by_role("group", name="Page").get_by_role("button", name=tab).click()


def names_in(app, board):
    return app.page.get_by_role("region", name=board, exact=True).locator("bdi")


@pytest.mark.slow
def test_leaders_lead_to_form_and_follow_the_filters(app):
    later = [beats("Bo", MARKUP, JUNE + (30 + day) * DAY) for day in range(2)]
    alone = [played("X01_301", ["Ann"], f"{misses} V180 T20 T7 D20", legs_to_win=1) for misses in ("V0", "")]
    open_page(app, "Leaders", [beats("Ann", "Bo"), *later, *alone])
    expect(names_in(app, "Wins")).to_have_text(["Bo", "Ann"])
    expect(names_in(app, "Average")).to_have_text(["Ann", "Bo", MARKUP])
    app.check_layout(may_scroll=True, sizes=TIGHT)
    app.check_axe()
    with app.page.expect_download() as download:
        app.button("Export CSV").click()
    rows = list(csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert rows[1] == ["X01", "Wins", "1", "Bo", "2", "3"]

    app.page.get_by_label("Period").select_option("Between dates")
    app.page.get_by_label("To", exact=True).fill("2025-06-30")
    expect(names_in(app, "Wins")).to_have_text(["Ann"])
    names_in(app, "Wins").click()
    expect(app.page.locator(".form-section > h2")).to_have_text(["X01", "X01 practice"])
    expect(app.page.locator(".progress")).to_contain_text("150.50")
    expect(names_in(app, "Head to head")).to_have_text(["Bo"])
    app.check_layout(may_scroll=True, sizes=TIGHT)
    app.button("Practice").click()
    expect(app.page.locator(".form-section > h2")).to_have_text(["X01 practice"])

    app.button("Ratings").click()
    app.page.get_by_label("Period").select_option("All time")
    expect(names_in(app, "X01").last).to_have_text(MARKUP)
    app.page.get_by_label("Find a name").fill("AN")
    expect(names_in(app, "X01")).to_have_text(["Ann"])


@pytest.mark.slow
def test_people_are_added_renamed_merged_and_parted_again(app):
    open_page(app, "People", [beats("Dave", "Bo"), beats("Dave S", "Bo", JUNE + DAY)])
    app.page.get_by_label("Find or add names").fill("Ann, dave s")
    app.press("Enter")
    expect(names_in(app, "Roster")).to_have_text(["Ann", "dave s"])
    expect(names_in(app, "Guests")).to_have_text(["Bo", "Dave"])

    names_in(app, "Roster").last.click()
    for other in ("Bo", "Dave"):
        app.page.get_by_label("Merge another name in").select_option(other)
        app.button("Merge").click()
        if other == "Bo":
            expect(app.page.locator(".toast").last).to_contain_text("two people")
    expect(app.button("Unmerge Dave")).to_be_visible()
    app.page.get_by_label("Name", exact=True).fill("David")
    app.page.get_by_label("Start in 501").fill("401")
    app.check_layout(may_scroll=True, sizes=TIGHT)
    app.check_axe()
    app.button("Save").click()
    david = app.page.get_by_role("button", name="David")
    expect(david).to_contain_text("2 matches")

    david.click()
    expect(app.page.get_by_label("Start in 501")).to_have_value("401")
    app.button("Unmerge Dave").click()
    expect(david).to_contain_text("1 match")


@pytest.mark.slow
def test_a_match_that_moves_on_is_counted_afresh(app):
    app.start("X01_501", ["Ann", "Bo"], ["V60"])
    open_page(app, "Leaders")
    expect(app.page.get_by_role("region", name="Average", exact=True)).to_contain_text("60.00")
    app.home()
    app.resume()
    with app.acting():
        app.button("Undo").click()
    open_page(app, "Leaders")
    expect(app.page.locator(".empty")).to_contain_text("appear here")
