"""What the start page remembers, and what it must not carry over to other people or other games."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from chalker import Match
from chalker.club.roster import Roster
from tests.web.driver import TIGHT

pytestmark = pytest.mark.slow

RULEBOOK = "---\ntitle: {}\nslug: tiny\nparent: royal-ur\nengine:\n  plugins:\n    race:\n      pieces: {}\n---\n"
CHILD = "---\ntitle: Child\nparent: tiny\n---\n"


def seat(app, number):
    return app.page.get_by_label(f"Player {number}", exact=True)


def begin(app):
    app.button("New game").click()
    app.at(0)
    return app.view()


def scores(view):
    return {player["name"]: player["score"] for player in view["players"]}


def pieces(view):
    return len(view["players"][0]["pieces"])


def open_rulebooks(app, files, answer=None):
    app.choose_files("Open a rulebook", files)
    if answer:
        app.page.get_by_role("dialog").get_by_role("button", name=answer).click()
    app.page.wait_for_selector('.open-rulebook[aria-busy="false"]')
    app.settle()


def save_preset(app, name):
    app.button("Save as preset").click()
    app.page.get_by_label("Preset name").fill(name)
    app.button("Save").click()


def test_pairs_does_not_make_one_side_of_two_players(app):
    app.pick("X01_501")
    for _ in range(2):
        app.button("Add player").click()
    app.button("Options").click()
    app.page.get_by_role("switch", name="Pairs").click()
    app.page.get_by_label("Team names").fill("Red Lion, Crown")
    app.button("Done").click()
    assert [side["name"] for side in begin(app)["sides"]] == ["Red Lion", "Crown"]
    app.new_game("X01_501", ["Ann", "Bo"])
    assert [side["players"] for side in app.view()["sides"]] == [[0], [1]]
    app.new_game("X01_501", ["Ann", "Bo", "Cy", "Di"])
    app.home()
    app.button("Options").click()
    app.page.get_by_label("Team names").fill("")
    app.button("Done").click()
    save_preset(app, "Pairs night")
    expect(app.page.locator('[data-game="Pairs night"]')).to_be_visible()
    app.new_game("Pairs night", ["Ann", "Bo"])
    assert len(app.view()["sides"]) == 2


def test_partners_whose_opponents_have_gone_play_each_other(app):
    app.pick("Cricket")
    app.button("Add player").click()
    for number, (name, team) in enumerate([("Ann", "1"), ("Bo", "1"), ("Cy", "2")], 1):
        seat(app, number).fill(name)
        app.button(f"Options for player {number}").click()
        app.page.get_by_label("Team", exact=True).select_option(team)
        app.button("Done").click()
    assert [side["players"] for side in begin(app)["sides"]] == [[0, 1], [2]]
    app.home()
    app.button("Remove player 3").click()
    assert [side["players"] for side in begin(app)["sides"]] == [[0], [1]]


def test_a_handicap_belongs_to_one_person_in_one_game(app):
    app.pick("X01_501")
    app.button("Options for player 1").click()
    app.page.get_by_label("Own start score").fill("401")
    app.button("Done").click()
    seat(app, 1).press_sequentially("Ann")
    seat(app, 2).fill("Bo")
    assert scores(begin(app)) == {"Ann": 401, "Bo": 501}
    app.new_game("X01_301")
    assert scores(app.view()) == {"Ann": 301, "Bo": 301}
    app.new_game("X01_501", ["Cy", "ann"])
    assert scores(app.view()) == {"Cy": 501, "ann": 401}


def test_a_handicap_can_be_negative_and_a_bad_one_is_refused_in_words(app):
    app.pick("Snooker")
    app.button("Options for player 1").click()
    field = app.page.get_by_role("textbox", name="Handicap")
    field.press_sequentially("999")
    field.blur()
    expect(app.page.get_by_role("dialog").locator(".toast")).to_contain_text("from -147 to 147, so it is still 0")
    field.fill("-14")
    app.button("Done").click()
    assert list(scores(begin(app)).values()) == [0, 14]


def test_choosing_a_computer_keeps_the_name(app):
    app.new_game("X01_501", ["Ann", "Bo"])
    app.home()
    app.page.get_by_label("Who plays as player 2").select_option("60")
    expect(seat(app, 2)).to_have_value("Bo")


def test_a_colour_stays_with_its_seat(app):
    app.pick("Ludo")
    red, green, blue = seat(app, 1).evaluate(
        "(field) => getComputedStyle(field).borderLeftColor.match(/\\d+/g).map(Number)"
    )
    assert red > 1.5 * max(green, blue)
    seat(app, 1).fill("Ann")
    while seat(app, 1).input_value() == "Ann":
        app.button("Shuffle").click()
    colours = ["Red", "Green", "Yellow", "Blue"]
    names = [player["name"] for player in begin(app)["players"]]
    assert [name for name, colour in zip(names, colours, strict=True) if name != colour] == ["Ann"]


def test_the_title_follows_the_options_and_an_error_names_the_field(app):
    app.pick("X01_501")
    app.page.get_by_role("textbox", name="Start score").fill("701")
    expect(app.page.locator(".setup h2")).to_contain_text("701")
    app.button("Options").click()
    app.page.get_by_label("Sets to win").fill("two")
    app.check_layout(sizes=TIGHT)
    app.button("Done").click()
    app.button("New game").click()
    expect(app.page.get_by_role("alert")).to_contain_text("Sets to win must be a whole number")
    app.button("Options").click()
    app.page.get_by_label("Sets to win").fill("")
    app.button("Done").click()
    begin(app)
    expect(app.page.locator(".bar-title")).to_contain_text("701")
    app.home()
    expect(app.page.locator(".saved-head strong")).to_contain_text("701")


def test_a_preset_is_replaced_only_when_asked_and_leaves_nothing_behind(app):
    def preset_of(score):
        app.pick("Practice")
        app.page.get_by_role("textbox", name="Start score").fill(score)
        save_preset(app, "Tuesday")

    card = app.page.locator('[data-game="Tuesday"]')
    preset_of("601")
    expect(card).to_contain_text("601")
    preset_of("801")
    app.button("Cancel").click()
    expect(card).to_contain_text("601")
    app.button("Save").click()
    app.button("Replace").click()
    expect(card).to_contain_text("801")
    app.page.get_by_role("textbox", name="Start score").fill("901")
    app.button("Remove Tuesday").click()
    app.button("Remove").click()
    expect(card).to_have_count(0)
    preset_of("101")
    expect(card).to_contain_text("101")
    assert set(scores(begin(app)).values()) == {101}


def test_a_mended_rulebook_replaces_its_old_rules_everywhere(app):
    app.pick("Ur")
    open_rulebooks(app, {"child.md": CHILD, "rulebook.md": RULEBOOK.format("Tiny", 2)})
    app.button("Pieces: more").click()
    open_rulebooks(app, {"rulebook.md": RULEBOOK.format("Tiny", 4)}, "Replace")
    assert pieces(begin(app)) == 4
    app.new_game("child.md")
    assert pieces(app.view()) == 4


def test_another_rulebook_of_the_same_name_can_be_kept_beside_the_first(app):
    app.pick("Ur")
    open_rulebooks(app, {"rulebook.md": RULEBOOK.format("Tiny", 2)})
    open_rulebooks(app, {"rulebook.md": RULEBOOK.format("Other", 5)}, "Cancel")
    expect(app.page.locator('[data-game^="rulebook"] strong')).to_have_text(["Tiny"])
    open_rulebooks(app, {"rulebook.md": RULEBOOK.format("Other", 5)}, "Keep both")
    expect(app.page.locator('[data-game^="rulebook"] strong')).to_have_text(["Other", "Tiny"])


def test_export_all_carries_presets_and_rulebooks(app):
    app.pick("Ur")
    open_rulebooks(app, {"rulebook.md": RULEBOOK.format("Tiny", 2), "child.md": CHILD})
    app.button("Pieces: more").click()
    save_preset(app, "Three")
    expect(app.page.locator(".setup-head h2")).to_have_text("Three")
    app.button("Load game").click()
    backup = app.downloaded("Export all")
    assert zipfile.ZipFile(io.BytesIO(backup)).read("games/rulebooks/child.md").decode() == CHILD
    app.forget_everything()
    app.import_files({"backup.zip": backup})
    expect(app.page.locator(".toast")).to_have_text("Imported 0 matches, 3 games.")
    app.new_game("Three")
    assert pieces(app.view()) == 3


def test_people_are_picked_from_the_roster_with_their_handicaps(app):
    roster = Roster()
    ann, bo, _ = map(roster.add, ["Ann", "Bo", "Cy"])
    roster.set_handicap("Bo", "X01_501", 401)
    with zipfile.ZipFile(backup := io.BytesIO(), "w") as archive:
        archive.writestr("club/roster.json", roster.dumps())
    app.import_files({"backup.zip": backup.getvalue()})
    expect(app.page.locator(".toast")).to_be_visible()
    app.pick("X01_501")
    app.button("Pick players").click()
    for name in ("Bo", "Ann"):
        app.button(name).click()
    app.check_layout(sizes=TIGHT)
    app.check_axe()
    app.button("Done").click()
    expect(app.page.locator(".seat small")).to_have_text(["Own start score: 401"])
    assert list(scores(begin(app)).items()) == [("Bo", 401), ("Ann", 501)]
    assert json.loads(app.stored()[0]["lines"][0])["people"] == {"Ann": ann.id, "Bo": bo.id}
    app.home()
    app.page.get_by_role("textbox", name="Start score").fill("701")
    seat(app, 2).fill("Di")
    app.button("Pick players").click()
    app.button("Add to roster").click()
    expect(app.button("Di")).to_be_visible()
    app.button("Close").click()
    assert scores(begin(app)) == {"Bo": 701, "Di": 701}
    assert list(json.loads(app.stored()[0]["lines"][0])["people"]) == ["Bo", "Di"]


def test_a_suggested_handicap_helps_the_weaker_player_for_one_match(app):
    matches = [Match("X01_501", ["Ann", "Bo"], startScore=40, legsToWin=1) for _ in range(8)]
    for match in matches:
        match.play("D20")
    app.import_files({f"{number}.json": match.dumps() for number, match in enumerate(matches)})
    expect(app.page.locator(".toast")).to_contain_text("Imported 8")
    app.pick("X01_501")
    seat(app, 1).fill("Ann")
    seat(app, 2).fill("Bo")
    app.button("Suggest fair handicaps").click()
    expect(app.page.locator(".seat small").last).to_contain_text("Own start score")
    started = scores(begin(app))
    assert started["Bo"] < started["Ann"]
    app.new_game("X01_501")
    assert scores(app.view()) == {"Ann": 501, "Bo": 501}
