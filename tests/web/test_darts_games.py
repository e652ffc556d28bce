"""Party games, practice routines and league play, on a phone."""

import pytest
from playwright.sync_api import expect

from chalker import Match
from tests.darts.chalking import BLANK
from tests.web.darts_hands import PAIR, SIXTEEN, card, check_page, expect_scores, guidance, logged, tap

pytestmark = pytest.mark.slow

PHONE = (390, 720)
PARTY = ["Killer", "HalveIt", "Bermuda", "Gotcha", "CountUp", "Baseball", "Golf", "Legs", "Tactics", "MickeyMouse"]
ROUTINES = ["Bobs27", "Checkout121", "ScoreAt20", "JDC", "DoublesRound"]


def test_killer_from_claiming_numbers_to_the_last_life(app):
    app.start("Killer", PAIR, lives=2)
    app.resize(PHONE)
    expect(guidance(app)).to_contain_text("Claim a number")
    expect(app.button("End visit")).to_be_disabled()
    tap(app, "7")
    expect(app.button("7")).to_have_count(0)
    tap(app, "12")
    tap(app, "Double 7 Own")
    tap(app, "Double 12 Bo")
    expect(card(app, "Ann")).to_contain_text("Killer")
    expect(card(app, "Bo").get_by_label("1 of 2 lives")).to_be_visible()
    check_page(app)
    tap(app, "Double 12 Bo")
    expect(app.page.get_by_label("Result")).to_contain_text("Ann wins")


def test_golf_tells_the_singles_apart_on_every_pad_and_keeps_a_card(app):
    app.start("Golf", PAIR)
    expect(app.button("Stick")).to_be_disabled()
    tap(app, "Inner 1 3 strokes")
    tap(app, "Stick")
    check_page(app)
    app.button("Keypad").tap()
    tap(app, "Inner", "In 1")
    app.button("Board").tap()
    for bed in ("IS1", "S1"):
        with app.acting():
            app.page.locator(f'[data-dart="{bed}"]').tap()
    assert logged(app) == "IS1 end IS1 IS1 S1"
    expect(app.page.get_by_label("Card").locator("tbody tr")).to_have_text(["Ann3", "Bo4"])
    expect(guidance(app)).to_contain_text("Hole 2 of 9")


def test_mickey_mouse_asks_only_when_a_dart_could_go_either_way(app):
    app.start("MickeyMouse", PAIR)
    app.button("Keypad").tap()
    tap(app, "Treble", "T5")
    for name in ("Treble", "T20"):
        app.button(name).tap()
    with app.acting():
        app.page.get_by_role("dialog").get_by_role("button", name="Trebles").tap()
    expect(card(app, "Ann").get_by_label("Trebles: two marks")).to_be_visible()


def test_legs_shows_the_total_to_beat_and_its_rules(app):
    app.start("Legs", PAIR, entry="totals")
    app.resize(PHONE)
    tap(app, "Total 85")
    expect(app.page.locator(".darts-task")).to_contain_text("To beat85")
    app.button("Rules").tap()
    expect(app.page.get_by_role("dialog", name="Legs")).to_contain_text("lose a life")


def test_a_league_match_has_no_help_ends_on_the_bull_and_can_be_conceded(app):
    teams = {name: place // 8 + 1 for place, name in enumerate(SIXTEEN)}
    options = {"teams": teams, "team_names": ["Crown", "Anchor"], "hide_checkout": True, "round_limit": 1}
    app.start("X01_501", SIXTEEN, start_score=100, entry="totals", **options)
    app.resize(PHONE)
    expect(card(app, "Crown")).to_contain_text("Ann")
    for word in ("T20", "Checkout", "Coach"):
        expect(app.page.locator("main")).not_to_contain_text(word)
    for _ in range(2):
        tap(app, "Total 26")
    expect(app.page.get_by_label("The bull decides")).to_be_visible()
    check_page(app)
    tap(app, "Anchor")
    expect(guidance(app)).to_contain_text("Leg to Anchor")
    expect_scores(app, 100, 100)
    app.go("Stats")
    tap(app, "Concede", "Anchor")
    expect(app.page.get_by_label("Result")).to_contain_text("Crown")


def test_the_log_gives_a_cut_throat_leg_to_its_winner_not_the_thrower(app):
    points = f"{BLANK * 2} T20 S20 MISS {BLANK} T15 S15 MISS {BLANK}"
    ann_closes = f"T20 T19 T18 {BLANK * 2} T17 T16 T15 {BLANK * 2} DB SB MISS"
    app.start("Cricket", SIXTEEN[:3], f"{points} {ann_closes} S15 S15 MISS S20".split(), cut_throat=True)
    app.go("Stats")
    expect(app.page.locator(".log-row", has_text="Leg to Ann")).to_contain_text("Cy")


@pytest.mark.parametrize("game", PARTY + ROUTINES)
def test_every_game_fits_the_smallest_phone_to_its_end(app, game):
    names = SIXTEEN[: 1 if game in ROUTINES else 3]
    by_computers, match = Match(game, names, seed=1, computers=dict.fromkeys(names, 90)), Match(game, names)
    while action := by_computers.computer_action():
        match.play(by_computers.play(action))
    app.load(match)
    expect(app.page.get_by_label("Result")).to_be_visible()
    app.check_layout(sizes=[(320, 568), (568, 320)])
    tap(app, "Undo")
    app.check_layout(sizes=[(320, 568), (568, 320)])


def test_form_draws_hit_rates_round_the_board(app):
    app.start("Bobs27", PAIR[:1], ["D1", "MISS", "MISS", *["end"] * 5])
    app.home()
    app.page.get_by_role("button", name="Form").first.click()
    picture = app.page.get_by_role("img", name="D1: 1 of 3, D2: 0 of 3")
    expect(picture.locator("g", has_text="D1: 1 of 3").locator("text")).to_have_text("33")
