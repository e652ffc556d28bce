import copy

import pytest

from chalker import Match
from chalker.match import timeline_of
from tests.race.playing import play


def test_a_move_shows_its_piece_path_and_effects(game):
    match = game("b1/e1", pieces=1, captureRethrow=True, sendBack={"from": "e1", "to": "c1"})
    assert play(match, "throw:3")["moves"] == [
        {
            "seat": 0,
            "action": "b1-e1",
            "kind": "advance",
            "piece": ["main", 1],
            "target": ["main", 4],
            "count": 1,
            "from": "b1",
            "to": "e1",
            "path": ["c1", "d1", "e1"],
            "legs": [],
            "spent": [3],
            "effects": ["capture", "sent_back", "again"],
            "victim": {"seat": 1, "count": 1},
            "sent_to": "c1",
            "text": "moves from b1 to e1, captures Bo's piece, is sent back to c1 and earns another throw",
            "caption": "moves from 2 to 5, captures Bo's piece, is sent back to 3 and earns another throw",
            "same_as": None,
        }
    ]


def test_a_throw_that_allows_no_move_is_shown_and_explained():
    view = play(Match("Ur", ["Ann", "Bo"]), "throw:0")
    assert view["message"] == "Ann threw 0 and cannot move. Bo to throw."
    assert (view["last_throw"]["seat"], view["last_throw"]["result"]) == (0, "blocked")


@pytest.mark.parametrize(
    ("name", "actions", "note"),
    [
        ("Ur", "throw:0", ""),
        ("Ludo", "throw:3", "A piece comes on only with 6."),
        ("Snakes", "set:1/n97/ throw:5", "It would go past the end."),
        ("Goose", "set:1/n10/n13 throw:1+2", "Another piece is in the way."),
        ("Yut", "throw:-1", "No piece is on the board."),
        ("Pachisi", "set:1/k15/// throw:4 pass", "Ann passes, and gives up 4."),
        ("Chaupar", "set:1/j12.south.82+off+off+off/// throw:1+2+5", "No piece goes home before a hit."),
    ],
)
def test_the_note_says_why_a_throw_was_not_played(name, actions, note):
    names = ["Ann", "Bo", "Cy", "Di"][: actions.count("/") or 2]
    assert play(Match(name, names), actions)["note"] == note


def test_the_note_names_the_dice_that_are_left_over(game):
    match = game("a1/", pieces=1, throw={"dice": [[1], [50]], "split": True})
    assert play(match, "throw:1+50 a1-b1")["note"] == "The 50 cannot be played: it would go past the end."


def test_a_caption_speaks_as_the_drawn_board_does():
    move = play(Match("Snakes"), "throw:4")["moves"][0]
    assert move["text"] == "enters on n4 and jumps ahead to n14"
    assert move["caption"] == "enters on 4 and climbs a ladder to 14"
    move = play(Match("Snakes"), "set:1/n15/ throw:1")["moves"][0]
    assert move["caption"] == "moves from 15 to 16 and slides down a snake to 6"


def test_a_move_that_differs_only_in_its_routes_name_points_to_its_twin():
    moves = play(Match("Nyout"), "set:1/n21.second/ throw:1")["moves"]
    assert {move["action"]: move["same_as"] for move in moves} == {
        "in-n2:1": None,
        "n21-n24:1": None,
        "n21-n24/centre:1": "n21-n24:1",
    }
    assert not any(move["same_as"] for move in play(Match("Nyout"), "set:1/n21.first/ throw:1")["moves"])


def test_the_lots_are_shown_as_they_fell():
    assert play(Match("Senet"), "throw:5")["last_throw"]["lots"] == [False] * 4
    assert sum(play(Match("Senet"), "throw:3")["last_throw"]["lots"]) == 3


def empty(value):
    for each in value.values() if isinstance(value, dict) else value:
        if isinstance(each, dict | list):
            empty(each)
    value.clear()


def test_changing_a_view_changes_no_later_one(game):
    match = game("a1/b1+d1", throw={"dice": [[1, 2], [1, 2]], "split": True})
    before = copy.deepcopy(play(match, "throw:1+2 a1-b1"))
    empty(match.view())
    assert match.view() == before


def test_the_report_has_a_row_for_each_throw(game):
    match = game("a1/c1", pieces=1, enterWith=[6], mayDecline=True)
    play(match, "throw:2 a1 throw:1 throw:4 pass")
    report = timeline_of(match).report()
    assert [(row["section"], row["player"], row["text"]) for row in report["log"]] == [
        ("Round 1", None, "A position is set up"),
        ("Round 1", 0, "threw 2; moves from a1 to c1 and captures Bo's piece"),
        ("Round 1", 1, "threw 1 and cannot move"),
        ("Round 2", 0, "threw 4; passes"),
    ]
    assert report["stats"] == [
        {"throws": 2, "points": 6, "blocked": 0, "moves": 1, "hits": 1, "lost": 0},
        {"throws": 1, "points": 1, "blocked": 1, "moves": 0, "hits": 0, "lost": 1},
    ]
    assert [steps for _, steps in report["chart"]["series"][1]["points"]] == [11, 8, 11, 11, 11]
