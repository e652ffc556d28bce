"""Results, statistics, titles and reasons, as every front end reads them."""

import numpy as np
import pytest

from chalker import IllegalAction, Match, SetupError
from chalker.catalogue.games import Catalogue
from chalker.match import timeline_of
from tests.race.playing import play


def result_of(match):
    timeline = timeline_of(match)
    return timeline.rules.result(timeline.state)


def test_losers_rank_by_the_way_left(game):
    match = game("j1/b1/e1", seats=3, pieces=1)
    assert [side.rank for side in result_of(match).sides] == [None] * 3
    play(match, "throw:1 off")
    result = result_of(match)
    assert (result.ending, str(result)) == ("won", "Ann wins.")
    assert [(side.rank, side.score, side.points) for side in result.sides] == [(1, 1, 1), (3, 0, 0), (2, 0, 0)]


def test_partners_are_one_side(game):
    match = game("j1/b1/off/c1", seats=4, pieces=1, teams=[[3, 1], [2, 0]])
    play(match, "throw:1 off")
    assert [(side.name, side.players, side.rank) for side in result_of(match).sides] == [
        ("Ann & Cy", (0, 2), 1),
        ("Bo & Di", (1, 3), 2),
    ]


def test_a_game_that_nobody_can_win_is_drawn_or_lost_alone(game):
    assert result_of(game(enterWith=[9])).ending == "drawn"
    assert result_of(game(seats=1, enterWith=[9])).ending == "lost"


def test_the_statistics_count_throws_hits_and_pieces_home(game):
    match = game("a1+j1/c1", pieces=2, enterWith=[6])
    play(match, "throw:2 a1 throw:1 throw:1 off")
    timeline = timeline_of(match)
    counts = timeline.rules.counts(timeline.entries, timeline.states)
    ann, bo = (timeline.rules.stats.figures([each]) for each in counts)
    assert list(ann.values()) == [2, 1.5, 0, 2, 1, 0, 1, 50]
    assert (bo["blocked"], bo["lost"], bo["home"]) == (1, 1, 0)


@pytest.mark.parametrize(
    ("game", "options", "title", "summary"),
    [
        ("Ur", {}, "Royal Game of Ur", "Race seven pieces over"),
        ("Ur", {"pieces": 7, "captureRethrow": False}, "Royal Game of Ur", "Race seven pieces over"),
        ("Ur", {"pieces": 3}, "Royal Game of Ur, 3 pieces", "Race three pieces over"),
        ("UrBlitz", {"pieces": 1}, "Ur, Blitz rules, 1 piece", "Ur with one piece,"),
        ("Senet", {"pieces": 2}, "Senet, 2 pieces", "Ancient Egypt"),
        ("UrBlitz", {"safe": ["d2"]}, "Ur, Blitz rules, house rules", "Ur, Blitz rules with changes to: safe"),
    ],
)
def test_the_title_and_summary_follow_the_options(game, options, title, summary, tmp_path):
    match = Match(game, **options)
    assert match.view()["title"] == Match.loads(match.dumps()).view()["title"] == title
    presets = tmp_path / "presets.toml"
    lines = (f"{key} = {str(value).lower()}" for key, value in options.items())
    presets.write_text("\n".join(["[Mine]", f'ruleSet = "{game}"', *lines]))
    described = Catalogue(presets).find("Mine").describe()
    assert (described.title, described.summary[: len(summary)]) == (title, summary)


def test_a_rulebook_may_be_a_mapping_with_numpy_integers():
    rules = {"routes": {"line": np.array([[0, 0], [0, 1], [0, 2]])}, "pieces": np.int64(1)}
    engine = {"plugin": "race", "topology": {"type": "grid", "rows": 1, "cols": 3}, "plugins": {"line": rules}}
    position = {"turn": np.int8(1), "pieces": [[["line", np.int64(0)]], [["line", np.int64(2)]]]}
    match = Match({"title": "Dash", "engine": engine}, position=position)
    assert play(match, "throw:1 off")["winners"] == [1]
    assert Match.loads(match.dumps()).view()["game"] == "Dash"


def test_a_mapping_may_vary_a_built_in_game():
    view = Match({"parent": "royal-ur", "engine": {"plugins": {"ur": {"pieces": 2}}}}).view()
    assert (view["game"], view["players"][0]["reserve"]) == ("Race game", 2)
    with pytest.raises(SetupError, match="parent: 'ludoo' is not a built-in game; did you mean 'ludo'"):
        Match({"parent": "ludoo"})


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ("", "a1", "throw-first"),
        ("", "throw:7", "impossible-throw"),
        ("", "set:9", "bad-position"),
        ("throw:1", "throw", "move-first"),
        ("throw:1", "pass", "must-move"),
        ("throw:1", "h1-i1", "no-piece"),
        ("throw:1", "c1-f1", "wrong-distance"),
        ("throw:1", "c1:2", "not-in-hand"),
        ("throw:2", "a1", "own-piece"),
        ("set:1/off+off+off/", "throw", "match-over"),
    ],
)
def test_a_refusal_has_a_reason(game, before, action, reason):
    match = game("a1+c1/")
    play(match, before)
    with pytest.raises(IllegalAction) as refusal:
        match.play(action)
    assert refusal.value.reason == reason
