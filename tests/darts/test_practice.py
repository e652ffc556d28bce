import pytest

from chalker import Match, Season, SetupError
from chalker.darts import family
from chalker.match import timeline_of
from tests.darts.chalking import each, news, pad, play, played, sides, stat

DOUBLES = [f"D{number}" for number in (*range(1, 21), 25)]


def figures(*matches):
    group = timeline_of(matches[0]).rules.stats
    return group.figures(timeline_of(match).counts()[0] for match in matches)


def test_bobs_27_at_its_best_and_worst():
    best = played("Bobs27", " ".join(f"{double}x3" for double in DOUBLES), players=1)
    worst = played("Bobs27", "end " * 5, players=1, legs_to_win=2)
    assert (each(best, "score"), best.view()["winners"]) == ([1437], [0])
    assert (each(worst, "score"), worst.view()["over"], worst.result().ending) == ([-3], True, "lost")
    unfinished = played("Bobs27", "D1", players=1)
    assert figures(best, worst, unfinished) == {
        "hit_rate": round(100 * 64 / 79, 2),
        "highest_score": 1437,
        "average_score": 717,
        "darts": 79,
    }


def test_the_last_one_in_practises_on():
    match = played("Bobs27", "D1x3 end " + "end end " * 4)
    assert (each(match, "out"), match.view()["over"], pad(match)) == ([False, True], False, ["D6"])


def test_a_fixed_number_of_legs_is_played_even_if_they_are_lost():
    match = played("Bobs27", "end " * 5, players=1, fixed_legs=2)
    assert (match.view()["leg"], play(match, "end " * 5).view()["ending"]) == (2, "lost")


def test_level_leaders_all_win():
    match = played("ScoreAt20", "T20 end D20 S20 end S20 end", players=3, rounds=1)
    view = match.view()
    assert (view["winners"], view["result"], each(match, "out")) == ([0, 1], "Ann and Bo win.", [False] * 3)
    assert [side.rank for side in match.result().sides] == [1, 1, 3]
    with pytest.raises(SetupError, match="1 to 20, or 25"):
        played("ScoreAt20", number=22)


def test_121_moves_its_target_and_floor():
    match = played("Checkout121", players=1, attempts=5, visits=2)
    steps = {"V81 V40/1": 122, "bust end": 121, "T20 T11 D14": 122, "V0 T20 T20 T20": 122, "V100": 22}
    assert [each(play(match, actions), "target")[0] for actions in steps] == list(steps.values())
    assert (news(play(match, "D11")), each(match, "score")) == ("Game over: Ann scores 122", [122])
    assert stat(match, "success_rate") == [60]


def test_121_passes_over_whoever_has_finished():
    match = played("Checkout121", "D1 end", start=2, attempts=1)
    assert (sides(match, "done"), each(match, "out"), match.view()["turn"]) == ([True, False], [False, False], 1)
    assert pad(match) == []


def test_the_jdc_challenge_at_its_best():
    match = played("JDC", players=1)
    shanghais = [" ".join(f"S{n} D{n} T{n}" for n in range(first, first + 6)) for first in (10, 15)]
    assert sides(play(match, shanghais[0]), "badge") == ["Black"]
    assert match.view()["task"]["value"] == "D1"
    assert each(play(match, " ".join([*DOUBLES, shanghais[1]])), "score") == [3380]


def test_the_result_of_doubles_round_the_board_is_its_darts():
    match = played("DoublesRound", " ".join(["S1", *DOUBLES[:-1], "SB", "DB"]), players=1)
    assert (figures(match)["best_leg"], stat(match, "by_target")[0]["DB"]) == (23, {"attempts": 2, "hits": 1})


def test_routines_whose_scores_do_not_compare_are_kept_apart():
    groups = [timeline_of(played("ScoreAt20", **options)).rules.stats for options in ({}, {"rounds": 5})]
    assert [(group.title, group.practice) for group in groups] == [
        ("Score at 20", True),
        ("Score at 20, 5 rounds", True),
    ]
    assert groups[0].key != groups[1].key


def test_form_names_the_doubles_that_need_work():
    match = played("DoublesRound", "D1 D2 D3 " + "end " * 3 + "D4 " + "MISS MISS D5", players=1)
    form = family.describe_form("", timeline_of(match).counts())
    assert (form["needs_work"], form["board"]["beds"]["D5"]["attempts"]) == (["D4"], 3)
    assert "double 4 at 10% (1 of 10)" in form["note"]


@pytest.mark.parametrize(
    ("game", "options", "actions", "sentence"),
    [
        ("ScoreAt20", {"rounds": 1}, "T20 S20 S1", "Ann scores 4."),
        ("Bobs27", {}, "end end end end end", "Ann is out on -3."),
        ("Practice", {"start_score": 101}, "S1 T20 MISS D20", "Ann finishes in 4 darts."),
        ("Practice", {"start_score": 40, "legs_to_win": 2}, "D20 D20", "Ann wins."),
    ],
)
def test_a_lone_players_result_is_what_they_made(game, options, actions, sentence):
    match = Match(game, ["Ann"], **options)
    for action in actions.split():
        match.play(action)
    assert match.view()["result"] == sentence


@pytest.mark.parametrize("game", ["Bobs27", "Checkout121", "ScoreAt20", "JDC", "DoublesRound"])
def test_a_routine_has_a_leaderboard(game):
    match = Match(game, ["Ann"])
    while not (view := match.view())["over"]:
        match.play((view["checkout"] or [key["action"] for key in view["pad"]] or ["T20"])[0])
    (table,) = Season([match]).only(game=game).leaderboards()
    assert [[row["name"] for row in board["rows"]] for board in table["boards"]] == [["Ann"]]
