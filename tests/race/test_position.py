import pytest

from chalker import Match, SetupError
from chalker.match import timeline_of
from tests.race.playing import action_for, board, play, refused
from tests.race.test_rules import FORK

WHITE, BLACK = [["white", -1], ["white", 5]], [["black", 7], ["black", 14]]


def test_a_match_starts_from_a_position_and_keeps_it_in_its_save():
    match = Match("Ur", pieces=2, position={"turn": 1, "pieces": [WHITE[::-1], BLACK], "captured": [False, True]})
    view = Match.loads(match.dumps()).view()
    assert view["turn"] == 1
    assert [(player["pieces"], player["captured"]) for player in view["players"]] == [(WHITE, False), (BLACK, True)]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"turn": 2}, "turn must be a seat from 0 to 1"),
        ({"turn": True}, "turn must be"),
        ({"captured": [True]}, "captured must be"),
        ({"peices": []}, "did you mean 'pieces'"),
        ({"pieces": [WHITE]}, "each of 2 seats"),
        ({"pieces": [WHITE * 2, BLACK]}, "must have 2 pieces"),
        ({"pieces": [[WHITE[0], 5], BLACK]}, r"\[route, step\]"),
        ({"pieces": [[WHITE[0], ["whit", 1]], BLACK]}, "did you mean 'white'"),
        ({"pieces": [[WHITE[0], [[], 1]], BLACK]}, "unknown route"),
        ({"pieces": [[WHITE[0], ["white", 15]], BLACK]}, "from -1 .reserve. to 14"),
        ({"pieces": [[WHITE[0], ["white", 1.0]], BLACK]}, "at step 1.0"),
        ({"pieces": [[WHITE[0], ["black", 1]], BLACK]}, "cannot have a piece on the route 'black'"),
        ({"pieces": [[WHITE[0], ["white", 7]], BLACK]}, "cannot both be on d2"),
        ({"pieces": [[WHITE[1]] * 2, BLACK]}, "do not stack"),
        ({"pieces": [[["white", 14]] * 2, [["black", 14]] * 2]}, "more than one side"),
    ],
)
def test_a_position_must_make_sense(change, reason):
    with pytest.raises(SetupError, match=reason):
        Match("Ur", pieces=2, position={"pieces": [WHITE, BLACK]} | change)


def test_a_set_up_is_an_action_that_can_be_undone(game):
    match = game()
    before = play(match, "throw:3")
    assert match.play("SET:2/off+C1/a1!") == "set:2/c1+off/a1!"
    view = match.view()
    assert (view["turn"], view["phase"], board(match)) == (1, "throw", {"a1": 1, "c1": 0})
    assert [(each["reserve"], each["off"], each["captured"]) for each in view["players"]] == [
        (1, 1, False),
        (2, 0, True),
    ]
    match.undo()
    assert match.view() == before


def test_a_set_up_can_reopen_a_finished_game(game):
    match = game("off/", pieces=1)
    assert match.view()["winners"] == [0]
    assert not play(match, "set:1//")["over"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("set:3//", "1 to 2"),
        ("set:1/", "each of the 2 seats"),
        ("set:1/z9/", "not a cell"),
        ("set:1/a2/", "off its route"),
        ("set:1/a1.main.4/", "another cell"),
        ("set:1/a1+b1+c1+d1/", "more than 3 pieces"),
    ],
)
def test_a_set_up_must_make_sense(game, text, reason):
    refused(game(), text, reason)


def test_a_piece_on_a_shortcut_belongs_to_the_home_route_that_lacks_one(game):
    routes = FORK["routes"] | {"other": ["a2", "b1", "c2"]}
    match = game(pieces=1, routes=routes, shortcuts=FORK["shortcuts"], seatRoutes=[["main", "other"], "main"])
    position = {"pieces": [[["short", 2], ["main", 0]], [["main", -1]]]}
    assert play(match, action_for(match, position))["players"][0]["homes"] == ["main", "other"]


def test_pieces_together_on_a_shared_cell_may_come_from_different_home_routes(game):
    routes = FORK["routes"] | {"other": ["a2", "b1", "c2"]}
    keys = {"routes": routes, "shortcuts": FORK["shortcuts"], "seatRoutes": [["main", "other"], "main"]}
    match = game(pieces=1, share="all", **keys)
    position = {"pieces": [[["short", 2], ["short", 2]], [["main", -1]]]}
    assert play(match, action_for(match, position))["players"][0]["homes"] == ["main", "other"]


def test_every_place_that_the_editor_offers_can_be_set_up():
    match = Match("Nyout")
    for place in timeline_of(match).rules.details()["places"][0]:
        assert place["piece"][:2] in play(match, f"set:1/{place['text'] or ''}/")["players"][0]["pieces"]
