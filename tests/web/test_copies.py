"""A match has one id, however often it is exported and imported, and lists show its result."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from chalker import Match
from tests.web.driver import TIGHT

pytestmark = pytest.mark.slow


def actions(stored):
    return [entry["action"] for entry in Match.loads("".join(stored["lines"])).history()]


def export(app):
    app.home()
    app.button("Load game").click()
    return app.downloaded("Export")


def test_the_longer_copy_replaces_the_other(app):
    app.new_game("Snooker", ["Ann", "Bo"])
    app.press("1")
    app.at(1)
    shorter = export(app)
    app.resume()
    app.press("7")
    app.at(2)
    longer = export(app)
    app.forget_everything()
    for file, cursor in ((shorter, 1), (longer, 2), (shorter, 2)):
        app.import_files({"match.json": file})
        app.at(cursor)
        assert len(app.stored()) == 1
    expect(app.page.locator(".toast")).to_contain_text("1 already here")


def test_copies_that_have_parted_are_both_kept_until_the_user_chooses(app):
    match = Match("Snooker", ["Ann", "Bo"])
    match.play("red")
    app.load(match)
    app.press("7")
    app.at(2)
    match.play("pink")
    app.import_files({"other.json": match.dumps()})
    expect(app.page.get_by_role("dialog")).to_contain_text("Which copy is right?")
    app.check_layout(sizes=TIGHT)
    app.check_axe()
    app.button("Keep both").click()
    assert sorted(map(actions, app.stored())) == [["red", "black"], ["red", "pink"]]
    app.button("One of 2 copies").first.click()
    app.page.locator(".copies li").filter(has_text="Ann7").get_by_role("button").click()
    app.press("Enter")
    expect(app.page.locator(".saved-match")).to_have_count(1)
    assert list(map(actions, app.stored())) == [["red", "pink"]]


def test_an_export_that_is_cut_short_is_refused(app):
    app.new_game("Snooker")
    app.press(*"17171717")
    app.at(8)
    whole = export(app)
    app.choose_files("Import", {"cut.json": whole[: len(whole) * 6 // 10]})
    expect(app.page.get_by_role("dialog")).to_contain_text("cut.json: the save is cut short")


def test_a_damaged_backup_is_explained_and_runs_no_code(app):
    presets = [{"name": "Evil", "family": "darts", "base": "opened/evil.py", "is_file": True, "settings": {}}]
    with zipfile.ZipFile(backup := io.BytesIO(), "w") as archive:
        archive.writestr("games/rulebooks/evil.py", "raise SystemExit")
        archive.writestr("games/presets.json", json.dumps(presets))
        archive.writestr("other/games/presets.json", "[" * 5000)
    app.import_files({"cut.zip": backup.getvalue()[:-30], "backup.zip": backup.getvalue()})
    for cause in ("cut.zip: this zip is cut short", "Evil: its rule set is not part", "list of presets is damaged"):
        expect(app.page.get_by_role("dialog")).to_contain_text(cause)


def test_lists_show_the_result_and_whole_names(app):
    won = Match("X01_501", ["Dorothea", "Desmond"], startScore=40, legsToWin=2)
    for action in ("D20", "D20", "D20"):
        won.play(action)
    crowd = Match("Ludo", ["Bartholomew", "Christabel", "Dorothea", "Desmond"])
    app.import_files({"won.json": won.dumps(), "crowd.json": crowd.dumps()})
    row = app.page.locator(".saved-match").filter(has_text="Finished")
    expect(row.locator(".saved-player")).to_have_text(["Dorothea2", "Desmond1"])
    for size in app.sweep(TIGHT):
        cut = app.page.locator(".saved-match bdi").evaluate_all(
            "(all) => all.filter((e) => e.scrollWidth > e.clientWidth)"
        )
        assert (size, cut) == (size, [])
    app.check_layout(may_scroll=True, sizes=TIGHT)


def test_a_rematch_passes_the_start_on(app):
    app.start("X01_501", ["Ann", "Bo", "Cy"], ["start:2", "D20"], startScore=40, legsToWin=1)
    app.double_tap(app.button("Rematch"))
    app.at(0)
    view = app.view()
    assert (view["players"][view["turn"]]["name"], len(app.stored())) == ("Cy", 2)


DROP_THE_ID = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("chalker"));
  const journal = database.transaction("journal", "readwrite").objectStore("journal");
  const [document] = await done(journal.getAll());
  await done(journal.put({ ...document, line: document.line.replace(/"id":"\\w+",/, "") }));
  database.close();
}"""


def test_an_unplayed_match_without_an_id_is_still_one_match_after_playing_on(app):
    app.new_game("Snooker", ["Ann", "Bo"])
    app.page.evaluate(DROP_THE_ID)
    app.reload()
    app.press("1")
    app.at(1)
    assert "id" not in json.loads(app.stored()[0]["lines"][0])
    app.import_files({"match.json": export(app)})
    expect(app.page.locator(".toast")).to_contain_text("1 already here")
    assert len(app.stored()) == 1
