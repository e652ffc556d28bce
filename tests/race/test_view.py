import copy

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
        }
    ]


def test_a_throw_that_allows_no_move_is_shown_and_explained():
    view = play(Match("Ur", ["Ann", "Bo"]), "throw:0")
    assert view["message"] == "Ann threw 0 and cannot move. Bo to throw."
    assert (view["last_throw"]["seat"], view["last_throw"]["result"]) == (0, "blocked")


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
