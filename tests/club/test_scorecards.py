import json
from random import Random

import pytest

from chalker import Match
from chalker.catalogue.games import Catalogue
from chalker.club.scorecards import highlights, scorecard
from chalker.match import session_of


def card_of(match):
    session = session_of(match)
    return scorecard(session.snapshot(), session.rules.details(), session.fixture)


def played(game, players, actions, **options):
    match = Match(game, players, **options)
    for action in actions.split():
        match.play(action)
    return match


@pytest.mark.slow
@pytest.mark.parametrize("game", Catalogue(None).names())
def test_every_game_has_a_small_card_that_agrees_with_its_view(game):
    match, rng = Match(game), Random(1)
    session = session_of(match)
    details = session.rules.details()
    for _ in range(40):
        card, view = scorecard(session.snapshot(), details), match.view()
        assert len(json.dumps(card, allow_nan=False)) < (8000 if "picture" in card else 1500)
        assert card["over"] == view["over"]
        assert all(side["name"] and side["score"] for side in card["sides"])
        assert sum(side["state"] == "turn" for side in card["sides"]) <= 1
        assert all(len(side.get("marks", ())) == len(card.get("targets", ())) for side in card["sides"])
        if view["over"]:
            break
        match.play(rng.choice([each for each in match.legal_actions() if not each.startswith(("concede", "abandon"))]))


def test_x01_shows_the_checkout_the_legs_and_the_last_visit():
    card = card_of(played("X01_301", ["Ann", "Bo"], "V180 V26 V121 V60 T20 T20 T20", legsToWin=3))
    ann, bo = card["sides"]
    assert (ann["score"], ann["tallies"], ann["state"]) == ("121", [{"label": "Legs", "text": "1"}], None)
    assert ann["note"].startswith("T")
    assert (bo["score"], bo["state"]) == ("241", "turn")
    assert (card["latest"], card["cheer"]) == ("Ann: T20 T20 T20 · 180", True)


def test_cricket_shows_marks():
    card = card_of(played("Cricket", ["Ann", "Bo"], "T20 T20 D19"))
    marks = dict(zip(card["targets"], card["sides"][0]["marks"], strict=True))
    assert (marks["20"], marks["19"], marks["18"], card["sides"][0]["score"]) == (3, 2, 0, "60")


def test_snooker_shows_the_break_and_what_remains():
    card = card_of(played("Snooker", ["Ann", "Bo"], "red black red"))
    assert (card["sides"][0]["score"], card["sides"][0]["note"]) == ("9", "Break 9")
    assert {"label": "Remaining", "text": "138"} in card["situation"]


def test_a_race_shows_the_pieces_on_its_board():
    match = played("Ur", ["Ann", "Bo"], "throw:2")
    assert card_of(match)["latest"] == "Ann threw 2"
    match.play(match.legal_actions()[0])
    picture = card_of(match)["picture"]
    (piece,) = picture["pieces"]
    assert len(picture["cells"]) == 20
    assert piece[:2] in [cell[:2] for cell in picture["cells"]]


def test_the_night_adds_up_180s_and_keeps_the_highest_finish_and_break():
    first = played("X01_301", ["Ann", "Bo"], "V180 V180 V121", legsToWin=1)
    second = played("X01_301", ["Bo", "Ann"], "V180 V180 V0 V21 V0 V100", legsToWin=1)
    third = played("X01_301", ["Bo", "Cy"], "V180")
    frame = played("Snooker", ["Di", "Ed"], "red black red black red black")
    assert highlights(map(card_of, [first, second, third, frame])) == [
        {"label": "180s", "rows": [{"name": "Bo", "value": 3}, {"name": "Ann", "value": 2}]},
        {"label": "High breaks", "rows": [{"name": "Di", "value": 24}]},
        {"label": "High finishes", "rows": [{"name": "Ann", "value": 121}]},
    ]


def test_a_180_that_is_undone_is_no_feat():
    match = played("X01_501", ["Ann", "Bo"], "V180")
    match.undo()
    assert highlights([card_of(match)]) == []


def test_a_save_that_names_only_part_of_its_fixture_keeps_that_part():
    save = json.loads(Match("Snooker", ["Ann", "Bo"]).dumps()) | {"fixture": {"name": "Cup"}}
    again = Match.loads(Match.loads(json.dumps(save)).dumps())
    assert card_of(again)["competition"] == "Cup"
