"""The desk's page, against a real host. The boards here are programs."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from chalker import Match
from chalker.club.roster import Roster
from tests.host.driver import Journal, RunningHost, wait_for


@pytest.fixture
def host(tmp_path):
    with RunningHost(tmp_path / "Red Lion") as running:
        yield running


def open_desk(new_app, host):
    desk = new_app(f"http://127.0.0.1:{host.port}/")
    desk.page.goto(host.links["desk"])
    return desk.ready()


def panel(desk, name):
    return desk.page.get_by_role("region", name=name)


def answer(desk, name):
    desk.page.locator("dialog").last.get_by_role("button", name=name).click()


def back(desk):
    desk.button("Start page").click()
    desk.page.wait_for_selector("main.desk")


@pytest.mark.slow
def test_the_desk_runs_a_knockout(new_app, host):
    desk, one, two = open_desk(new_app, host), host.device("board-1"), host.device("board-2")
    page = desk.page
    expect(page.get_by_role("heading", level=1)).to_have_text("Red Lion desk")
    assert "#" not in page.url

    desk.button("People and season").click()
    desk.button("People").click()
    page.get_by_label("Find or add names").fill("Ann, <b>Bo</b>")
    with one.socket() as board:
        desk.button("Add").click()
        assert wait_for(board, "roster", lambda roster: roster["text"])["people"][0]["name"] in ("Ann", "<b>Bo</b>")
    back(desk)

    desk.button("New competition").click()
    desk.button("As listed").click()
    page.get_by_label("Name of the competition").fill("Friday cup")
    page.get_by_label("Names", exact=True).fill("Ann\n<b>Bo</b>\nCy\nDi")
    page.get_by_role("textbox", name="Boards or tables").fill("2")
    desk.button("Make the draw").click()
    page.wait_for_selector("main.cup-page")
    cup = host.desk.sees("club")["competitions"][0]

    one.send(one.take_call().play("V180", "concede:Di"))
    desk.at(2)
    with desk.acting():
        desk.button("Undo").click()
    page.locator(".cup-board", has_text="Ann").first.click()
    desk.button("Record the board's result").click()
    with desk.acting():
        answer(desk, "Record")
    answer(desk, "Close")
    page.locator(".cup-board", has_text="Cy").click()
    desk.button("Start it on a board").click()
    answer(desk, "Board 2")
    desk.button("Hand it to another board").click()
    with one.socket() as board:
        answer(desk, "Board 1")
        id = wait_for(board, "duty", lambda duty: duty["match"])["match"]
    assert two.sees("duty")["handed_away"] == [id]
    desk.at(4)
    page.locator(".cup-score input").last.fill("3")
    with desk.acting():
        page.locator(".cup-save").click()
    assert host.view(cup)["fixtures"][-1]["sides"] == ["Ann", "Cy"]
    with desk.acting():
        desk.button("Undo").click()
    desk.button("Start page").click()

    two.send(Journal(Match("Snooker", ["Ed", "Flo"])).play("red"))
    expect(panel(desk, "Competitions")).to_contain_text("1 of 3 played")
    expect(panel(desk, "Competitions")).not_to_contain_text("this device")
    expect(panel(desk, "Boards and tables")).to_contain_text("<b>Bo</b> 501")
    desk.check_layout(may_scroll=True)
    desk.check_axe()
    desk.button("People and season").click()
    desk.button("Leaders").click()
    expect(page.locator("main.season")).to_contain_text("Ann")


@pytest.mark.slow
def test_links_backup_and_a_restart(new_app, host, tmp_path):
    desk, device = open_desk(new_app, host), host.device("board-1")
    page = desk.page
    device.send(journal := Journal().play("T20"))
    with page.expect_download() as backup:
        desk.button("Backup").click()
    assert any(journal.id in name for name in zipfile.ZipFile(backup.value.path()).namelist())

    desk.button("Links").click()
    expect(page.get_by_role("textbox", name="Board link")).to_have_value(host.links["board"])
    desk.button("Desk").click()
    desk.button("Revoke").click()
    answer(desk, "Revoke")
    expect(page.get_by_role("textbox", name="Desk link")).not_to_have_value(host.links["desk"])
    assert host.desk.request("GET", "/api/links").status == 401
    answer(desk, "Close")

    host.kill()
    expect(page.get_by_role("alert")).to_contain_text("The host does not answer")
    host.start()
    expect(page.get_by_role("alert")).to_have_count(0, timeout=30_000)
    desk.errors[:] = [error for error in desk.errors if "WebSocket connection" not in str(error)]
    page.reload()
    desk.button("Clear Board 1").click()
    answer(desk, "Clear")
    expect(panel(desk, "Boards and tables").locator("li").first).to_contain_text("Ready")
    desk.button("Free Board 1").click()
    answer(desk, "Free")
    expect(panel(desk, "Boards and tables").locator("li").first).to_contain_text("No device")
    desk.button("Club").click()
    page.get_by_role("textbox", name="Tables").fill("0")
    answer(desk, "Save")
    expect(panel(desk, "Boards and tables")).not_to_contain_text("Table 1")

    host.desk.ask("POST", "/api/links/desk/revoke")
    desk.button("Forget it").click()
    expect(desk.button(re.compile("Open the desk"))).to_have_count(0)


@pytest.mark.slow
def test_people_added_out_of_touch_are_joined_with_another_desks(new_app, host):
    desk, theirs = open_desk(new_app, host), Roster()
    desk.button("People and season").click()
    desk.button("People").click()
    desk.page.context.set_offline(True)
    desk.page.get_by_label("Find or add names").fill("Ann")
    desk.button("Add").click()
    expect(panel(desk, "Roster")).to_contain_text("Ann")
    theirs.add("Bo")
    host.desk.ask("PUT", "/api/roster", {"text": theirs.dumps()})
    with host.desk.socket() as other_desk:
        desk.page.context.set_offline(False)
        joined = wait_for(other_desk, "roster", lambda roster: len(roster["people"]) == 2)
    expect(panel(desk, "Roster")).to_contain_text("Bo")
    (theirs := Roster.loads(joined["text"])).remove("Ann")
    host.desk.ask("PUT", "/api/roster", {"text": theirs.dumps(), "was": joined["text"]})
    expect(panel(desk, "Roster")).not_to_contain_text("Ann")
    desk.errors[:] = [error for error in desk.errors if "ERR_INTERNET_DISCONNECTED" not in error]
