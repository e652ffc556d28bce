"""A match's format, result, title, statistics and questions."""

import pytest

from chalker import IllegalAction, Match, SetupError
from chalker.catalogue.games import Catalogue
from chalker.match import session_of, timeline_of
from chalker.snooker.family import describe_form
from tests.snooker.frames import MAXIMUM, at, expect, four, play, refuse, three, two


@pytest.mark.parametrize(
    ("handicap", "scores"),
    [([10, -6], [16, 0]), ([-7, -21], [14, 0]), ({"Bo": "-6"}, [6, 0]), ([7, 21], [7, 21]), ([-5, -5], [0, 0])],
)
def test_a_negative_handicap_is_played_off_the_difference(handicap, scores):
    match = expect(two(handicap=handicap, frames_to_win=2), score=scores)
    expect(Match.loads(play(match, "red concede:0 newframe").dumps()), score=scores)


def test_three_can_have_signed_handicaps():
    expect(three(handicap=[5, -3, 0]), score=[8, 0, 3], handicap=[5, -3, 0], turn=0)


def test_every_one_of_a_fixed_number_of_frames_is_played():
    match = expect(two("concede:0 newframe concede:0", fixed_frames=3), over=False, frames_to_win=None)
    match = expect(Match.loads(play(match, "newframe concede:1").dumps()), over=True, winners=[1], fixed_frames=3)
    refuse(match, "newframe", "match is over")
    expect(three("correct:score0=2:score1=1:balls=0", fixed_frames=1), winners=[0])


def test_a_match_has_one_length():
    with pytest.raises(SetupError, match="frames_to_win or fixed_frames"):
        two(frames_to_win=3, fixed_frames=4)


@pytest.mark.parametrize(
    ("match", "sentence", "ranks"),
    [
        (two("concede:1 newframe red", frames_to_win=2), "In play at 1-0.", [None, None]),
        (two("concede:1 newframe concede:0 newframe red concede:0", frames_to_win=2), "Bo wins 2-1.", [2, 1]),
        (two("concede:1 newframe concede:0", fixed_frames=2), "Drawn 1-1.", [1, 1]),
        (two("red endmatch:now"), "Abandoned.", [None, None]),
        (three(f"{at('3/2/1', 0)} end newframe {at('2/3/1', 0)} end endmatch"), "Drawn 1-1-0.", [1, 1, 3]),
        (three(f"{at('3/1/2', 0)} end newframe {at('2/3/1', 0)} end endmatch"), "Ann wins 1-1-0.", [1, 2, 3]),
        (four("concede:0 newframe concede:1", frames_to_win=2), "Cy & Di win 2-0.", [2, 1]),
    ],
)
def test_the_result_is_in_frames(match, sentence, ranks):
    result = match.result()
    assert (str(result), result.unit, [side.rank for side in result.sides]) == (sentence, "frames", ranks)


@pytest.mark.parametrize(
    ("match", "title"),
    [
        (two(), "Snooker"),
        (two(reds=6, frames_to_win=3), "Snooker, 6 reds, best of 5"),
        (three(reds=1), "Three-player snooker, 1 red"),
        (four(fixed_frames=4), "Snooker doubles, 4 frames"),
    ],
)
def test_the_title_follows_the_options(match, title):
    assert session_of(Match.loads(match.dumps())).title == title


def test_a_preset_is_described_by_its_options(tmp_path):
    presets = tmp_path / "presets.toml"
    presets.write_text('League = { ruleSet = "Snooker", pairs = true, fixed_frames = 4, reds = 10 }\n')
    described = Catalogue(presets).find("League").describe()
    assert (described.title, described.fewest_players, described.most_players) == ("League", 4, 4)
    assert described.summary.endswith("partners taking turns. The match lasts 4 frames. Each frame has 10 reds.")


def test_statistics_pool_over_matches_of_two_and_of_three():
    matches = [two(MAXIMUM), three("red black " * 7 + "foul4 correct:score1=60:balls=0")]
    counts = [timeline_of(match).counts()[0] for match in matches]
    figures = timeline_of(matches[0]).rules.stats.figures(counts)
    wanted = {"high_break": 147, "breaks_50": 2, "centuries": 1, "frames": 2, "frames_won_rate": 50, "fouls": 1}
    assert {key: figures[key] for key in wanted} == wanted
    assert describe_form("snooker", counts)["places"] == [1, 1, 0]
    assert describe_form("snooker", counts[:1])["places"] == [1, 0]


@pytest.mark.parametrize(
    ("match", "typed", "choices"),
    [
        (three("end"), "outofturn", {"Ann": "outofturn:0", "Cy": "outofturn:2"}),
        (two(), "Starter", {"Bo": "starter:1"}),
        (four(), "concede", {"Ann & Bo": "concede:0", "Cy & Di": "concede:2"}),
        (two("red"), "concede", {"Concede": "concede"}),
        (three("red end"), "winner", {"Set winner": "winner"}),
        (two(at("0/60", 6)), "concede", None),
        (two(), "miss", None),
        (two(), "nonsense", None),
        (two("red"), "order", None),
    ],
)
def test_questions_offer_what_can_be_played(match, typed, choices):
    question = session_of(match).question(typed)
    assert (question and {each["label"]: each["action"] for each in question["choices"]}) == choices


@pytest.mark.parametrize(
    ("match", "action", "reason"),
    [
        (two(), "black", "wrong-ball"),
        (two(), "again", "no-foul"),
        (two("concede:0"), "red", "match-over"),
        (three(), "concede", "scores-level"),
        (three("red"), "winner", "at-table"),
        (three("foul4"), "miss", "not-in-this-game"),
    ],
)
def test_a_refusal_has_a_reason(match, action, reason):
    with pytest.raises(IllegalAction) as refusal:
        match.play(action)
    assert (refusal.value.code, refusal.value.reason) == ("illegal-action", reason)


def test_the_terminal_scores_doubles(chalker):
    options = ["--players", "Ann,Bo,Cy,Di", "--set", "handicap=[10,-6]", "--set", "reds=1"]
    shown = chalker("score", "SnookerDoubles", *options, typed="red black yellow green foul4\n").stdout
    assert "Snooker doubles, 1 red: frame 1" in shown
    assert "Order of play: Ann, Cy, Bo, Di." in shown
    assert "Cy & Di need 1 snooker." in shown
    assert "A miss is not usually called" in shown
