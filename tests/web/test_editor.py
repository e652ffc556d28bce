"""The rulebook editor, in the browser."""

import io
import zipfile
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from chalker import Match
from chalker.race.rulebook import load
from tests.web.driver import TIGHT, serving
from tests.web.workbench import Workbench

slow = pytest.mark.slow


@pytest.fixture
def bench(app):
    return Workbench(app)


def test_a_slip_is_marked_and_cured_while_the_board_stays(app, bench):
    bench.start()
    bench.type_after("summary", " Then: rest")
    expect(bench.messages).to_contain_text(
        "Error on line 4 This is not valid YAML: text with a colon in it needs quotes"
    )
    expect(app.page.locator(".cm-lintRange-error").first).to_contain_text("summary")
    expect(app.page.locator(".bench [data-cell=g5]")).to_be_visible()
    app.button("Fix").click()
    expect(bench.messages).to_have_text("No errors or warnings")
    assert 'summary: "Race {pieces} home. Then: rest"\n' in bench.text


@slow
def test_a_game_is_designed_tried_played_and_exported(app, bench, tmp_path):
    bench.start(title="Crossing")
    app.button("Redraw").click()
    bench.tap("a5", "a3", "g3", "g1")
    bench.choose("Route", "New route…")
    bench.tap("a1", "a3", "g3", "g4")
    bench.choose("A tap sets", "Safe cells")
    bench.tap("d3", "e3", "e3")
    bench.choose("A tap sets", "Jumps")
    bench.tap("a2", "f3")
    bench.fill_in("Dice", "1 2 3")
    app.button("Pieces: less").click(click_count=2)
    app.go("Test")
    expect(app.page.locator("[data-games]")).to_have_text("500 games")
    expect(app.page.get_by_role("region", name="Fairness")).to_contain_text("It favours blue")
    expect(app.page.get_by_role("region", name="Length")).to_contain_text("throws on average")

    (tmp_path / "crossing.md").write_text(text := bench.text)
    spec = load(tmp_path / "crossing.md").spec
    assert [len(route.cells) for route in spec.routes] == [11, 10]
    assert (spec.pieces, len(spec.safe), len(spec.jumps), spec.throw.dice) == (1, 1, 1, ((1, 2, 3),))
    assert "# Tap the board" in text

    app.button("Play").click()
    app.at(0)
    assert [(each["name"], each["computer"]) for each in app.view()["players"]] == [("red", None), ("blue", "medium")]
    app.button("Back").click()
    app.button("Undo").click()
    assert "pieces: 2" in bench.text
    app.button("Keep or export").click()
    app.button("Add").click()
    expect(app.page.locator(".toast")).to_contain_text("Crossing is on the start page")
    app.new_game("crossing.md")
    assert app.view()["title"] == "Crossing"


@slow
def test_keys_are_suggested_and_a_stray_tap_changes_nothing(app, bench):
    before = bench.start("Royal Game of Ur", how="A variant").text
    bench.tap("a2")
    assert bench.text == before
    bench.type_after("pieces", "\nconta")
    expect(app.page.locator(".cm-completionLabel")).to_contain_text(["contact"])
    app.page.locator(".cm-completionLabel").first.click()
    app.page.keyboard.type("swap")
    expect(app.page.get_by_role("listbox")).to_have_count(0)
    app.page.keyboard.type("\nblockade: 2")
    assert "      contact: swap\n      blockade: 2\n" in bench.text


@slow
def test_a_long_run_can_be_stopped_and_a_change_ends_it(app, bench):
    bench.start("Chaupar", how="A variant")
    app.go("Test")
    expect(app.page.locator("[data-games]")).not_to_have_attribute("data-games", "0")
    app.button("Stop").click()
    app.settle()
    app.button("Go on").click()
    expect(app.button("Stop")).to_be_visible()
    bench.type_after("title", "!")
    expect(app.page.locator(".bar-title")).to_have_text("My Chaupar!")


@slow
def test_a_variant_of_ones_own_game_is_exported_with_it(app, new_app, bench, tmp_path):
    app.pick("Ur")
    app.choose_files("Open a rulebook", {"base.yaml": "title: Base\nparent: nyout\n"})
    expect(app.page.locator(".setup h2")).to_have_text("Base")
    bench.start("Base", "Child", how="A variant")
    bench.choose("A tap sets", "Safe cells")
    app.button("Zoom in").click()
    app.page.locator(".bench [data-cell=n21]").scroll_into_view_if_needed()
    bench.tap("n21")
    app.button("Keep or export").click()
    exported = app.downloaded("Export")
    zipfile.ZipFile(io.BytesIO(exported)).extractall(tmp_path)
    assert Match(tmp_path / "child.md").view()["title"] == "Child"
    assert "safe: [n21]" in (tmp_path / "child.md").read_text()

    other = Workbench(new_app().open()).drafts()
    other.app.choose_files("Open a file", {"child.zip": exported})
    other.page.locator("button.draft", has_text="child.md").click()
    expect(other.ready().messages).to_have_text("No errors or warnings")


@slow
def test_a_broken_draft_is_in_export_all_and_comes_back(app, bench):
    bench.start("Senet")
    bench.type_after("pieces", " }: [")
    text = bench.text
    app.home()
    app.button("Load game").click()
    backup = app.downloaded("Export all")
    assert zipfile.ZipFile(io.BytesIO(backup)).read("games/drafts/my-senet.md").decode() == text
    app.forget_everything()
    app.import_files({"backup.zip": backup})
    expect(app.page.locator(".toast")).to_contain_text("1 game")
    assert bench.reopen().text == text


@slow
def test_every_pane_fits_every_screen(app, bench):
    bench.start("Ludo")
    bench.choose("A tap sets", "Routes")
    for pane in ("Text", "Board", "Test", "Rules"):
        app.go(pane)
        if pane == "Test":
            app.button("Stop").click()
        app.check_layout(may_scroll=pane in ("Test", "Rules"), sizes=TIGHT)
    bench.fill_in("Safe cells", "a1")
    app.check_axe()
    app.go("Text")
    app.check_axe()


@slow
def test_a_trained_player_is_kept_and_a_damaged_one_refused(app, bench):
    trained = files("chalker.race.computer").joinpath("shipped/Ur.player").read_bytes()
    bench.drafts()
    app.choose_files("Open a file", {"mine.player": trained, "cut.player": trained[:99]})
    expect(app.page.locator(".toast")).to_contain_text("cut.player")
    expect(app.page.locator(".drafts li")).to_contain_text(["mine.player"])
    bench.start()
    app.home()
    app.button("Load game").click()
    assert zipfile.ZipFile(io.BytesIO(app.downloaded("Export all"))).read("games/players/mine.player") == trained


@slow
def test_it_loads_only_when_wanted_works_offline_and_keeps_a_draft_through_a_reload(new_app, site):
    with serving(site.files) as server:
        app, requested = new_app(server.url()), []
        app.page.on("request", lambda request: requested.append(request.url))
        app.open().page.wait_for_selector('html[data-offline="ready"]', timeout=60_000)
    assert not [url for url in requested if "codemirror" in url]
    bench = Workbench(app).start("Royal Game of Ur")
    bench.type_after("summary", " Oh: no")
    text = bench.text
    app.page.reload()
    app.ready()
    assert bench.reopen().text == text
    expect(bench.messages).to_contain_text("needs quotes")
    expect(app.page.locator(".bench [data-cell=d2]")).to_be_visible()
    app.errors[:] = [error for error in app.errors if "ERR_CONNECTION_REFUSED" not in error]
