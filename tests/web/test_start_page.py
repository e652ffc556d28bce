import json
import random

import pytest
from playwright.sync_api import expect

from chalker import Match
from tests.playing import GAMES, new_match, play_randomly
from tests.web.driver import PATIENCE_MS, TIGHT

HOSTILE = "<img src=x>"
VARIANT = "---\ntitle: Tiny Ur\nslug: tiny\nparent: royal-ur\nengine:\n  plugins:\n    race:\n      {}\n---\n"


def names(app):
    return [player["name"] for player in app.view()["players"]]


def test_practice_is_offered_first(app):
    expect(app.page.locator(".game").first).to_have_attribute("data-game", "Practice")
    expect(app.page.locator(".game").first).to_have_attribute("aria-pressed", "true")
    app.check_layout(may_scroll=True)
    app.check_axe()


@pytest.mark.slow
def test_names_are_remembered_from_game_to_game(app):
    app.new_game("Cricket", ["Ann", "Bo", "Cy"])
    app.pick("Snooker3")
    app.button("New game").click()
    app.at(0)
    assert (app.view()["game"], names(app)) == ("Snooker3", ["Ann", "Bo", "Cy"])


@pytest.mark.slow
def test_a_handicap_follows_its_player_through_a_shuffle(app):
    app.pick("X01_501")
    first = app.page.get_by_label("Player 1", exact=True)
    first.fill("Ann")
    app.button("Options for player 1").click()
    app.page.get_by_label("Own start score").fill("301")
    app.check_axe()
    app.button("Done").click()
    while first.input_value() == "Ann":
        app.button("Shuffle").click()
    app.button("New game").click()
    app.at(0)
    assert [(player["name"], player["score"]) for player in app.view()["players"]] == [("Player 2", 501), ("Ann", 301)]


def test_the_engine_says_why_a_game_cannot_start(app):
    app.pick("Snooker")
    for number in (1, 2):
        app.page.get_by_label(f"Player {number}", exact=True).fill("Ann")
    app.button("New game").click()
    expect(app.page.get_by_role("alert")).to_contain_text("Two players are called 'Ann'")
    assert app.stored() == []


@pytest.mark.slow
def test_options_are_saved_as_a_preset(app):
    app.pick("Practice")
    app.button("Start score: more").click()
    app.button("Options").click()
    app.page.get_by_role("switch", name="Double out").click()
    app.check_layout()
    app.check_axe()
    app.button("Done").click()
    app.button("Save as preset").click()
    app.page.keyboard.type("Lazy Tuesday")
    app.press("Enter")
    expect(app.page.locator('[data-game="Lazy Tuesday"]')).to_contain_text("601, double out")
    app.new_game("Lazy Tuesday")
    assert (app.match().view()["game"], app.view()["players"][0]["score"]) == ("Lazy Tuesday", 601)
    app.home()
    app.button("Remove Lazy Tuesday").click()
    app.button("Remove").click()
    expect(app.page.locator('[data-game="Lazy Tuesday"]')).to_have_count(0)


@pytest.mark.slow
def test_a_rulebook_is_checked_and_then_played(app):
    app.pick("Ur")
    app.choose_files("Open a rulebook", {"tiny.md": VARIANT.format("peices: 2"), "evil.py": "print(1)"})
    dialog = app.page.get_by_role("dialog")
    expect(dialog).to_contain_text("tiny.md, line 8")
    expect(dialog).to_contain_text("did you mean 'pieces'")
    expect(dialog).to_contain_text("evil.py cannot be played")
    app.check_axe()
    app.button("Close").click()
    app.choose_files("Open a rulebook", {"tiny.md": VARIANT.format("pieces: 2").encode("utf-16")})
    expect(app.page.locator(".setup h2")).to_have_text("Tiny Ur")
    app.choose_files("Open a rulebook", {"child.md": "---\ntitle: Child\nparent: tiny\n---\n"})
    expect(app.page.locator(".setup h2")).to_have_text("Child")
    app.new_game("child.md")
    assert len(app.match().view()["players"][0]["pieces"]) == 2


@pytest.mark.parametrize("game", ["X01_501", "Snooker", "Ur"])
@pytest.mark.slow
def test_a_name_stays_text_on_every_page(app, game):
    app.load(play_randomly(Match(game, [HOSTILE, "</script>&amp;"], seed=1), random.Random(1), 12))
    for page in ("Main", "Stats", "Edit"):
        app.go(page)
        expect(app.page.locator("main")).to_contain_text(HOSTILE)
        assert app.page.locator("img").count() == 0
    for screen in ("Load game", "Form"):
        app.home()
        app.button(screen).click()
        expect(app.page.locator("main")).to_contain_text(HOSTILE)
        assert app.page.locator("img").count() == 0


def test_the_right_arrow_cycles_the_pages(app):
    app.start("Snooker")
    for page in ("Stats", "Edit", "Main"):
        app.press("ArrowRight")
        expect(app.page.locator("main")).to_have_attribute("data-page", page)
    app.button("Next page").tap()
    expect(app.page.locator("main")).to_have_attribute("data-page", "Stats")


def test_shortcuts_do_not_fire_while_typing(app):
    app.start("Snooker", actions=["red", "black"])
    app.go("Edit")
    app.page.locator("main input").first.focus()
    app.press("z", "ArrowRight")
    expect(app.page.locator("main")).to_have_attribute("data-page", "Edit")
    app.home()
    app.page.get_by_label("Player 1", exact=True).press_sequentially("zy 17f")
    expect(app.page.get_by_label("Player 1", exact=True)).to_have_value("zy 17f")
    assert len(app.match().history()) == 2


def test_keys_typed_faster_than_the_engine_all_count(app):
    app.start("Snooker")
    app.page.evaluate(
        """() => [..."1717zyf4"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key })))"""
    )
    app.at(5)
    assert [entry["action"] for entry in app.match().history()] == ["red", "black", "red", "black", "foul4"]


def test_undo_steps_back_past_the_computer(app):
    app.set("pace", 0)
    app.start("X01_501", ["Ann", "Bot"], ["T20", "T20", "T20"], computers={"Bot": 60})
    app.at(6)
    app.press("z")
    app.at(2)
    app.press("y")
    app.at(6)


@pytest.mark.slow
def test_the_computer_asks_before_it_drops_the_redo_tail(app):
    app.set("pace", 0)
    match = Match("X01_501", ["Ann", "Bot"], computers={"Bot": 60})
    for action in ("V60", "S1", "S1", "S1", "V60"):
        match.play(action)
    for _ in range(4):
        match.undo()
    app.load(match)
    expect(app.page.get_by_text("The computer is waiting")).to_be_visible()
    assert app.match().dumps() == match.dumps()
    app.button("Play on").click()
    app.at(4)


@pytest.mark.slow
def test_form_pools_the_saved_matches(app):
    for visit in ("V60", "V100"):
        app.start("X01_501", ["Ann", "Bo"], [visit, "V26"])
    app.start("Snooker", ["Ann", "Bo"], ["red", "black"])
    app.home()
    app.button("Form").click()
    app.page.get_by_label("Player").select_option("Ann")
    expect(app.page.locator(".tiles div").filter(has_text="Average").first).to_contain_text("80")
    expect(app.page.locator(".form-section")).to_have_count(2)
    expect(app.page.locator(".plot svg").first).to_be_visible()
    app.check_layout(may_scroll=True)
    app.check_axe()


@pytest.mark.slow
def test_the_python_in_the_browser_replays_to_the_same_views(app):
    rng = random.Random(5)
    matches = {}
    for game in GAMES:
        match = new_match(game, rng)
        for part in range(3):
            matches[f"{game}-{part}.json"] = play_randomly(match, rng, 70).copy().dumps()
    app.import_files(matches)
    expect(app.page.locator(".toast")).to_contain_text("Imported", timeout=PATIENCE_MS)
    expected = {text: json.loads(json.dumps(Match.loads(text).view())) for text in matches.values()}
    assert {each["lines"][0]: each["view"] for each in app.stored()} == expected


@pytest.mark.slow
def test_games_are_grouped_found_by_search_and_offered_again(app):
    app.pick("X01_501")
    cards = app.page.locator(".game strong")
    usual = cards.count()
    assert usual < 10
    app.page.locator(".game-groups .segmented button").last.click()
    expect(cards.filter(has_text="Bob's 27")).to_be_visible()
    app.pick("Snooker")
    app.pick("Cricket")
    app.button("Find a game").click()
    app.page.keyboard.type("halve it")
    expect(cards).to_have_text(["Halve-It", "Bermuda"])
    app.press("Enter")
    app.button("Options").click()
    app.page.get_by_label("Targets").fill("20, D7, bull")
    app.button("Done").click()
    app.button("New game").click()
    app.at(0)
    assert len(json.loads(app.stored()[0]["lines"][0])["config"]["options"]["targets"]) == 3
    app.home()
    expect(cards).to_have_count(usual + 1)
    expect(cards.first).to_have_text("Halve-It")
    app.check_layout(may_scroll=True, sizes=TIGHT)
    for _ in app.sweep(TIGHT):
        expect(app.button("New game")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_lives_are_set_for_everyone_and_for_one(app):
    app.pick("Killer")
    app.button("Add player").click()
    app.page.get_by_role("textbox", name="Lives").fill("5")
    app.button("Options for player 2").click()
    app.page.get_by_role("dialog").get_by_role("textbox", name="Lives").fill("3")
    app.button("Done").click()
    app.button("New game").click()
    app.at(0)
    assert [player["score"] for player in app.view()["players"]] == [5, 3, 5]


@pytest.mark.slow
def test_a_question_is_answered_once_by_tap_or_key(app):
    app.start("X01_501", startScore=40, entry="totals")
    app.press("2", "0", "Enter")
    dialog = app.page.get_by_role("dialog")
    expect(dialog).to_contain_text("at a double")
    app.check_layout(sizes=TIGHT)
    app.check_axe()
    app.double_tap(dialog.get_by_role("button", name="1"))
    app.press("4", "0", "Enter", "3", "2")
    app.at(2)
    assert [entry["action"] for entry in app.match().history()] == ["V20@1", "V40@2"]


@pytest.mark.slow
def test_a_rulebooks_text_is_drawn_as_markdown_and_never_as_html(app):
    text = (
        f"# Aim\n\n1. **Bold** &amp; {HOSTILE} [link](javascript:alert(1))\n   - inner\n\n| a | b |\n|-|-|\n| 1 | 2 |\n"
    )
    app.pick("Ur")
    app.choose_files("Open a rulebook", {"tiny.md": VARIANT.format("pieces: 2") + text})
    expect(app.page.locator('[data-game="tiny.md"]')).to_be_visible()
    app.new_game("tiny.md")
    app.button("Rules").click()
    dialog = app.page.get_by_role("dialog")
    expect(dialog.locator("ol > li")).to_have_text(f"Bold & {HOSTILE} linkinner")
    expect(dialog.locator("ol strong, ol ul li, td")).to_have_text(["Bold", "inner", "1", "2"])
    expect(dialog.locator("img, a")).to_have_count(0)
