"""A secretary's evening on one tablet."""

import csv
import io
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chalker import Competition, Roster
from tests.club.competition.nights import competition, play_by_seed
from tests.web.driver import TIGHT

THIRTEEN = ["Ann", "Bo", "Cy", "Dave S", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "<b>Lu</b>", "=Mo"]


def fill_form(app, names, *choices):
    app.button("Competitions").click()
    app.button("New competition").click()
    for choice in ("As listed", *choices):
        app.button(choice).click()
    app.page.get_by_label("Names", exact=True).fill(names)


def set_number(app, label, value):
    app.page.get_by_role("textbox", name=label, exact=True).fill(str(value))


def make_the_draw(app):
    app.button("Make the draw").click()
    app.page.wait_for_selector("main.cup-page")


def board(app, number):
    return app.page.locator(".cup-board").nth(number - 1)


def type_result(app, home, away):
    for field, score in zip(app.page.locator(".cup-score input").all(), (home, away), strict=True):
        field.fill(str(score))
    with app.acting():
        app.page.locator(".cup-save").click()
    expect(app.page.locator("dialog")).to_have_count(0)


def score_live(app):
    app.button(re.compile("Score this match|Carry on scoring")).click()
    app.page.wait_for_selector("main[data-family]")


def throw(app, *darts):
    for dart in darts:
        with app.acting():
            app.page.keyboard.type(dart)
            app.press("Enter")


def reload(app):
    app.page.reload()
    app.ready().page.locator(".cup-saved").click()
    app.page.wait_for_selector("main.cup-page")


def downloaded(app, button):
    with app.page.expect_download() as download:
        app.button(button).click()
    return Path(download.value.path()).read_bytes()


def exported(app):
    app.button("Boards, print and export").click()
    text = downloaded(app, "Competition file").decode()
    app.press("Escape")
    return Competition.loads(text).view()


def load(app, cup):
    app.import_files({"cup.json": cup.dumps()})
    expect(app.page.locator(".toast")).to_contain_text("1 competition")
    app.home()
    app.button("Competitions").click()
    app.page.locator(".cup-saved").first.click()
    app.page.wait_for_selector("main.cup-page")


@pytest.mark.slow
def test_a_knockout_for_thirteen_on_three_boards(app):
    fill_form(app, "\n".join(f"{number}. {name}" for number, name in enumerate([*THIRTEEN, "ann"], 1)))
    expect(app.page.get_by_role("status")).to_contain_text("'ann' is entered twice")
    app.page.get_by_label("Names", exact=True).fill(", ".join(THIRTEEN))
    expect(app.page.get_by_role("status")).to_have_text("13 players")
    set_number(app, "Boards or tables", 3)
    set_number(app, "Legs to win", 1)
    app.button("Game options").click()
    set_number(app, "Start score", 40)
    app.button("Done").click()
    make_the_draw(app)
    expect(board(app, 3)).to_contain_text(re.compile("Ed.*<b>Lu</b>.*Marker: Cy"))

    board(app, 1).click()
    score_live(app)
    throw(app, "1", "1", "1")
    reload(app)
    expect(board(app, 1)).to_contain_text("In play")
    board(app, 1).click()
    score_live(app)
    throw(app, "D20")
    app.button("Record result").click()
    expect(board(app, 1)).to_contain_text(re.compile("Gus.*Jo.*Marker: Hal"))

    board(app, 2).click()
    score_live(app)
    throw(app, "D20")
    app.button("Back").click()
    expect(board(app, 2)).to_contain_text("Marker: =Mo")

    board(app, 3).click()
    app.page.get_by_text("Walkover, board").click()
    app.button("Walkover to Ed").click()
    expect(board(app, 3)).to_contain_text(re.compile("Ann.*Ivy"))
    app.button("Undo").click()
    expect(app.page.locator(".toast")).to_have_text("Undone: the walkover in Ed v <b>Lu</b>.")
    for _ in range(10):
        app.page.locator("button.cup-board").first.click()
        type_result(app, 2, 1)
    expect(app.page.get_by_label("Winner")).to_contain_text("Ann")

    app.page.locator('[data-fixture="K1-2"]').click()
    set_number(app, "Score of Hal", 3)
    app.page.locator(".cup-save").click()
    expect(app.page.locator("dialog .toast")).to_have_text("That would change Ann v Ivy, which has been played.")
    app.press("Escape")
    view = exported(app)
    assert (view["winners"], [each["how"] for each in view["fixtures"]].count("match")) == (["Ann"], 2)

    app.button("Boards, print and export").click()
    rows = list(csv.reader(downloaded(app, "Results CSV").decode("utf-8-sig").splitlines()))
    assert rows[2][4:] == ["Dave S", "'=Mo", "1", "0", "match"]
    app.page.evaluate("() => void (window.print = () => {})")
    app.button("Print the draw").click()
    paper = app.page.locator(".cup-paper")
    paper.wait_for(state="attached")
    app.page.emulate_media(media="print")
    expect(paper.get_by_text("<b>Lu</b>")).to_be_visible()
    expect(app.page.locator("#app")).to_be_hidden()
    app.page.emulate_media(media="screen")


def test_a_team_night(app):
    fill_form(app, "Lion: A, B, C\nCrown: X", "Teams", "League")
    set_number(app, "Line 1: matches", 3)
    set_number(app, "Line 2: matches", 1)
    app.button("Line 2: options").click()
    set_number(app, "Start score", 40)
    set_number(app, "Legs to win", 1)
    app.button("Done").click()
    make_the_draw(app)

    app.button("Line-up of Lion").click()
    for name in "BAC":
        app.button(name).click()
    app.button("Fill the card").click()
    app.button("Line-up of Crown").click()
    app.button("X").click()
    with app.acting():
        app.page.get_by_label("New player").fill("Y")
        app.press("Enter")
    expect(app.button("Y")).to_have_attribute("aria-pressed", "true")
    app.button("Fill the card").click()
    match = app.page.locator(".cup-match")
    expect(match.nth(2)).to_contain_text(re.compile("Forfeit.*C.*1.0.*Nobody"))

    match.nth(0).click()
    type_result(app, 0, 2)
    reload(app)
    match.nth(1).click()
    app.page.get_by_text("Players and substitutes").click()
    with app.acting():
        app.button("C").click()
    type_result(app, 1, 2)
    match.nth(3).click()
    score_live(app)
    throw(app, "D20")
    app.button("Record result").click()
    expect(app.page.locator(".cup-card h2")).to_contain_text("2\u20132")
    match.nth(4).click()
    type_result(app, 0, 1)

    view = exported(app)
    assert (view["winners"], view["fixtures"][0]["score"]) == (["Crown"], [2, 3])
    assert [each["players"][0] for each in view["fixtures"][0]["card"]] == [["B"], ["C"], ["C"], ["B", "A"], [*"BAC"]]


@pytest.mark.slow
def test_late_entrants_withdrawals_and_overrides(app):
    load(app, competition("knockout", "ABCDE", boards=1))
    app.go("Entrants")
    app.button("Late entrant").click()
    app.page.get_by_label("Name", exact=True).fill("F, 60")
    app.page.get_by_label("Plays").select_option("A")
    app.button("Enter").click()
    app.page.locator(".cup-entrant", has_text="E").first.wait_for()
    app.page.locator(".cup-entrant").nth(4).click()
    app.button("Withdraw").click()
    with app.acting():
        app.page.get_by_role("dialog", name="Withdraw E?").get_by_role("button", name="Withdraw").click()
    app.go("Fixtures")
    app.page.locator('[data-fixture="K2-2"]').click()
    app.page.get_by_text("Walkover, board").click()
    for label, value in (("Board", "1"), ("Marker", "F")):
        with app.acting():
            app.page.get_by_label(label, exact=True).select_option(value)
    with app.acting():
        app.page.get_by_label("Date", exact=True).fill("2027-01-05")
    app.press("Escape")
    view = exported(app)
    assert [(f["sides"], f["how"], f["board"], f["marker"], f["date"]) for f in view["fixtures"][:4]] == [
        (["A", "F"], None, None, None, None),
        (["D", "E"], "walkover", None, None, None),
        ([None, "D"], None, None, None, None),
        (["B", "C"], None, 1, "F", "2027-01-05"),
    ]
    assert list(view["entrants"][-1]["options"].values()) == [60]


@pytest.mark.slow
def test_names_are_ticked_on_the_roster_and_bring_their_ratings_and_handicaps(app):
    roster, league = Roster(["Ann", "Bo", "Smith, C", "Di"]), competition("league", ["Smith, C", "Bo", "Ann"])
    roster.set_handicap("Ann", "X01_501", 401)
    play_by_seed(league)
    with zipfile.ZipFile(backup := io.BytesIO(), "w") as archive:
        archive.writestr("club/roster.json", roster.dumps())
        archive.writestr("competitions/league.json", league.dumps())
    app.import_files({"backup.zip": backup.getvalue()})
    expect(app.page.locator(".toast")).to_contain_text("1 competition")
    app.home()
    fill_form(app, "Guest", "Groups and knockout", "By rating")
    for name in ("Ann", "Di", "Smith, C", "Bo", "Di"):
        app.button(name).click()
    expect(app.page.get_by_label("Names", exact=True)).to_have_value('Guest\nAnn\n"Smith, C"\nBo')
    app.page.get_by_text("Longer matches").click()
    set_number(app, "In the final", 5)
    app.page.get_by_text("Points, tie-breaks").click()
    app.page.get_by_label("Weekly, from").fill("2027-01-05")
    make_the_draw(app)
    view = exported(app)
    assert [(each["name"], *each["options"].values()) for each in view["entrants"]] == [
        ("Smith, C",),
        ("Bo",),
        ("Ann", 401),
        ("Guest",),
    ]
    assert (view["rounds"][0]["date"], "first to 5" in view["rounds"][-1]["summary"]) == ("2027-01-05", True)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "names", "kind"), [("Snooker", "A & B\nC & D", "Pairs"), ("Ur", "A\nB", "Singles")])
def test_any_game_can_be_played(app, game, names, kind):
    fill_form(app, names, kind)
    app.page.get_by_role("combobox", name="Game").select_option(game)
    make_the_draw(app)
    board(app, 1).click()
    score_live(app)
    assert [side.name for side in app.match().result().sides] == names.split("\n")
    reload(app)


@pytest.mark.slow
def test_the_organiser_chooses_who_advances(app):
    cup = competition("groups", "ABC", groups=1)
    for id in ("GA1-1", "GA2-1", "GA3-1"):
        cup.record(id, (1, 0))
    load(app, cup)
    for name in ("Choose", "C", "B", "They advance"):
        app.button(name).click()
    expect(app.page.locator('.cup-bracket [data-fixture="K1"]')).to_have_text("CB")


@pytest.mark.slow
def test_a_double_tap_saves_one_result(app):
    load(app, competition("league", 6, boards=3))
    board(app, 1).click()
    app.button("Score of P1: more").click()
    app.double_tap(app.page.locator(".cup-save"))
    assert (app.cursor, app.page.locator("dialog").count()) == (1, 0)


@pytest.mark.slow
def test_export_all_holds_competitions_and_a_damaged_one_is_refused(app):
    cup = competition("knockout", 4)
    load(app, cup)
    app.page.locator(".cup-calls .cup-tie").first.click()
    type_result(app, 1, 0)
    app.home()
    app.button("Load game").click()
    archive = zipfile.ZipFile(io.BytesIO(downloaded(app, "Export all")))
    [text] = [archive.read(name).decode() for name in archive.namelist() if name.startswith("competitions/")]
    assert Competition.loads(text).view()["done"] == 1
    app.choose_files(
        "Import", {"old.json": cup.dumps(), "cut.json": text[:-30], "bad.json": text.replace("K1-", "K7-")}
    )
    expect(app.page.locator(".findings li")).to_have_text([re.compile("cut short"), re.compile("is damaged: action 1")])
    app.press("Escape")
    app.home()
    expect(app.page.locator(".cup-saved")).to_contain_text("1 of 3 played")


@pytest.mark.slow
@pytest.mark.parametrize(("format", "stages"), [("double", ["main"]), ("groups", ["none"]), ("league", ["none"])])
def test_sixty_four_entrants_fit_every_screen(app, format, stages):
    cup = competition(format, [f"Entrant with a long name {number}" for number in range(64)], boards=4)
    play_by_seed(cup, stages)
    load(app, cup)
    for page in ("Now", "Table" if format == "league" else "Draw", "Fixtures", "Entrants"):
        app.go(page)
        for size in app.sweep([(320, 568), (844, 340), (1280, 800)]):
            sideways = "all => all.filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.className)"
            assert app.page.locator("#app, main, main > *, .cup-bar").evaluate_all(sideways) == [], (page, size)
    app.go("Now")
    app.check_axe()
    board(app, 1).click()
    app.check_layout(may_scroll=True, sizes=TIGHT)
    app.check_axe()
    app.press("Escape")
    app.button("Boards, print and export").click()
    app.button("Show on the wall").click()
    app.resize((1920, 1080))
    app.settle()
    boxes = (
        "all => all.map(each => [each.getBoundingClientRect().toJSON(), parseFloat(getComputedStyle(each).fontSize)])"
    )
    stage = app.page.locator(".cup-wall-stage")
    room, names = stage.bounding_box(), stage.locator(".cup-side:not(.unknown) bdi, tbody bdi").evaluate_all(boxes)
    assert len(names) >= 64
    assert all(room["y"] <= box["top"] and box["bottom"] <= room["y"] + room["height"] + 1 for box, _ in names)
    assert min(size for _, size in names) >= 12
    app.button("Leave the wall").click()
