import io
import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chalker import Match
from tests.web.driver import App, wait_until

PISTE_SAVE = Path(__file__).parents[3] / "shared/conformance/snooker/piste-frame1-mid.json"

REWRITE = """async ([store, key, change]) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("chalker"));
  const records = database.transaction(store, "readwrite").objectStore(store);
  await done(change ? records.put({ ...(await done(records.get(key))), ...change }) : records.delete(key));
  database.close();
}"""

FILL_DISK = """() => {
  const add = IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = () => { throw new DOMException("no room", "QuotaExceededError"); };
  window.freeDisk = () => (IDBObjectStore.prototype.add = add);
}"""


def actions(match):
    return [entry["action"] for entry in match.history()]


def score_a_break(app):
    app.start("Snooker", ["Ann", "Bo"])
    app.press("1", "7", "1", "6")
    app.at(4)


@pytest.mark.slow
def test_each_tap_is_one_record_and_the_redo_tail_survives(app):
    score_a_break(app)
    app.press("z", "z")
    app.at(2)
    assert len(app.stored()[0]["lines"]) == 1 + 6
    app.reload()
    app.press("y", "y")
    app.at(4)
    assert actions(app.match()) == ["red", "black", "red", "pink"]


@pytest.mark.slow
def test_the_three_latest_are_on_the_start_page_and_all_stay_until_deleted(app):
    for number in range(4):
        app.new_game("Practice", [f"Thrower {number}"])
    app.home()
    expect(app.page.locator(".saved-match bdi")).to_have_text(["Thrower 3", "Thrower 2", "Thrower 1"])
    app.button("Load game").click()
    expect(app.page.locator(".saved-match")).to_have_count(4)
    app.check_layout(may_scroll=True)
    app.check_axe()
    app.page.get_by_label("Search").fill("thrower 2")
    expect(app.page.locator(".saved-match")).to_have_count(1)
    app.button("Delete").click()
    app.button("Cancel").click()
    assert len(app.stored()) == 4
    app.button("Delete").click()
    app.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(app.page.locator(".saved-match")).to_have_count(0)
    assert len(app.stored()) == 3


@pytest.mark.slow
def test_exports_open_on_the_command_line_and_import_without_twins(app, chalker):
    app.start("Ur", actions=["throw:2"])
    score_a_break(app)
    app.home()
    app.button("Load game").click()
    (chalker.folder / "one.json").write_bytes(app.downloaded("Export"))
    assert json.loads(chalker("show", "one.json", "--json").stdout) == app.view()
    backup = app.downloaded("Export all")
    with zipfile.ZipFile(io.BytesIO(backup)) as archive:
        games = [Match.loads(archive.read(name).decode()).view()["game"] for name in archive.namelist()]
    assert sorted(games) == ["Snooker", "Ur"]
    app.button("Delete").first.click()
    app.press("Enter")
    expect(app.page.locator(".saved-match")).to_have_count(1)
    app.choose_files("Import", {"backup.zip": backup})
    expect(app.page.locator(".toast")).to_have_text("Imported 1 match; 1 already here.")
    assert actions(app.match()) == ["red", "black", "red", "pink"]


@pytest.mark.skipif(not PISTE_SAVE.exists(), reason="the outside cases are not here")
@pytest.mark.slow
def test_a_piste_on_piste_save_is_imported(app):
    app.import_files({"piste.json": PISTE_SAVE.read_bytes()})
    expected = Match.loads(PISTE_SAVE.read_text())
    app.at(len(expected.history()))
    assert app.match().dumps() == expected.dumps()


def test_bad_files_are_named_and_do_not_stop_good_ones(app):
    good = Match("Cricket").dumps()
    files = {"deep.json": "[" * 5000, "cut.json": good[:50], "good.json": good.encode("utf-16"), "bad.zip": "PK junk"}
    app.import_files(files | {"newer.json": good.replace('"version":1', '"version":99')})
    for cause in ("deep.json: the save is nested", "cut.json: the save is cut short", "bad.zip:", "newer Chalker"):
        expect(app.page.get_by_role("dialog")).to_contain_text(cause)
    assert [each["lines"] for each in app.stored()] == [[good]]


@pytest.mark.slow
def test_a_full_disk_is_flagged_and_caught_up_with(app):
    score_a_break(app)
    app.page.evaluate(FILL_DISK)
    app.press("1", "5")
    app.at(6)
    expect(app.page.get_by_role("alert")).to_contain_text("Not saved: this device's storage is full")
    app.check_layout()
    app.check_axe()
    assert len(actions(app.match())) == 4
    assert len(actions(Match.loads(app.downloaded("Export").decode()))) == 6
    app.button("Start page").click()
    app.button("Cancel").click()
    app.page.evaluate("() => void freeDisk()")
    app.button("Try again").click()
    expect(app.page.get_by_role("alert")).to_have_count(0)
    assert len(actions(app.match())) == 6


@pytest.mark.parametrize("change", [{"line": "garbage\n"}, {"line": 7}, None])
@pytest.mark.slow
def test_a_damaged_save_is_reported_kept_and_recovered_up_to_the_damage(app, change):
    score_a_break(app)
    app.home()
    app.page.evaluate(REWRITE, ["journal", [app.stored()[0]["id"], 3], change])
    [damaged] = app.stored()
    app.page.locator(".saved-match").click()
    expect(app.page.get_by_role("alert")).to_contain_text("The save is damaged")
    app.button("Recover a copy").click()
    app.at(2)
    assert damaged in app.stored()
    assert len(app.stored()) == 2


@pytest.mark.slow
def test_a_damaged_summary_does_not_blank_the_start_page(app):
    score_a_break(app)
    app.page.evaluate(REWRITE, ["outlines", app.stored()[0]["id"], {"result": 7}])
    app.home()
    app.button("Damaged save").click()
    app.at(4)


@pytest.mark.slow
def test_a_save_that_replays_differently_shows_its_own_scores_as_text(app):
    save = json.loads(Match("Snooker", ["Ann", "Bo"]).dumps())
    save["seen"]["players"][0]["score"] = {"<img src=x>": [147]}
    app.import_files({"old.json": json.dumps(save)})
    expect(app.page.get_by_role("alert")).to_contain_text("no longer replays")
    expect(app.page.get_by_role("table")).to_contain_text('{"<img src=x>":[147]}')
    expect(app.button("Edit")).to_be_disabled()
    app.check_layout()
    app.check_axe()


@pytest.mark.slow
def test_a_second_tab_takes_the_match_over_and_can_hand_it_back(app):
    score_a_break(app)
    other = App(app.page.context.new_page(), app.url).open()
    other.resume()
    expect(app.page.get_by_role("alert")).to_contain_text("open in another tab")
    other.press("1")
    other.at(5)
    app.button("Carry on here").click()
    app.at(5)
    expect(other.page.get_by_role("alert")).to_contain_text("open in another tab")
    other.page.close()
    assert other.errors == []


def test_a_tab_that_missed_the_news_cannot_overwrite_the_other(app):
    score_a_break(app)
    [before] = app.stored()
    app.page.evaluate(REWRITE, ["matches", before["id"], {"records": len(before["lines"]) + 1}])
    app.press("1")
    expect(app.page.get_by_role("alert")).to_contain_text("open in another tab")
    assert app.stored() == [before]


def test_a_match_deleted_in_another_tab_is_written_again_whole(app):
    score_a_break(app)
    app.page.evaluate(REWRITE, ["matches", app.stored()[0]["id"], None])
    app.press("1")
    app.at(5)
    assert len(actions(app.match())) == 5


@pytest.mark.slow
def test_opening_a_match_that_another_tab_has_deleted_says_so(app):
    score_a_break(app)
    app.home()
    [stored] = app.stored()
    for store, key in [("matches", stored["id"]), *(("journal", [stored["id"], seq]) for seq in range(5))]:
        app.page.evaluate(REWRITE, [store, key, None])
    app.page.locator(".saved-match").click()
    expect(app.page.get_by_role("alert")).to_contain_text("This match has been deleted")


@pytest.mark.slow
def test_a_tab_with_unsaved_actions_keeps_the_match(app):
    score_a_break(app)
    app.page.evaluate(FILL_DISK)
    app.press("1")
    app.at(5)
    other = App(app.page.context.new_page(), app.url)
    other.page.goto(app.url)
    other.page.locator(".saved-match").click()
    expect(other.page.get_by_role("alert")).to_contain_text("could not be saved yet")
    other.page.close()
    app.page.evaluate("() => void freeDisk()")
    app.press("7")
    app.at(6)
    assert len(actions(app.match())) == 6


@pytest.mark.slow
def test_unsaved_actions_become_a_copy_if_another_tab_has_played_on(app):
    score_a_break(app)
    [before] = app.stored()
    app.page.evaluate(FILL_DISK)
    app.press("1")
    app.at(5)
    app.page.evaluate(REWRITE, ["matches", before["id"], {"records": len(before["lines"]) + 1}])
    app.page.evaluate("() => void freeDisk()")
    app.button("Try again").click()
    expect(app.page.locator(".toast")).to_contain_text("both copies are kept")
    app.settle()
    assert (len(actions(app.match())), app.stored()[1]) == (5, before)


@pytest.mark.slow
def test_a_dead_worker_is_replaced_and_play_goes_on(app):
    score_a_break(app)
    [worker] = app.page.workers
    worker.evaluate("() => void setTimeout(close)")
    wait_until(lambda: app.page.evaluate("() => true") and worker not in app.page.workers)
    app.press("1")
    app.ready().at(5)
    assert len(actions(app.match())) == 5
