import pytest

from chalker import Match, SetupError
from chalker.catalogue.games import Catalogue
from chalker.match import timeline_of
from tests.darts.chalking import each, news, play, played, refusal, sides, stat, x01


def test_hidden_checkouts_tell_the_player_nothing():
    match = x01(121, hide_checkout=True)
    view = match.view()
    assert (view["checkout"], view["advice"], match.hint(), view["help_hidden"]) == (None, None, None, True)
    assert each(match, "checkout") == each(match, "win_chance") == [None, None]


def test_conceding_gives_the_match_away_whatever_the_score():
    match = x01(40, "D20 S1 concede:ann")
    view = match.view()
    assert (view["winners"], view["result"], each(match, "legs")) == ([1], "Bo wins, as Ann conceded.", [1, 0])
    assert ([side.rank for side in match.result().sides], match.result().conceded) == ([2, 1], True)
    assert play(match, "mend:2=S2").view()["winners"] == [1]
    assert refusal(x01(501, players=3), "concede:1").reason == "not-two-sides"


def test_the_bull_decides_at_the_round_limit():
    match = x01(501, "V60 V60 V60", round_limit=2)
    assert refusal(match, "bull:1").reason == "not-at-round-limit"
    assert (play(match, "V100").view()["phase"], match.legal_actions()) == ("bull", ["bull:1", "bull:2"])
    assert refusal(match, "V60").reason == "at-round-limit"
    assert (news(play(match, "bull:Ann")), match.view()["turn"]) == ("On the bull: Leg to Ann", 1)
    assert (stat(match, "best_leg"), stat(match, "highest_finish")) == ([None, None], [None, None])
    assert each(play(match, "V26 mend:1=V100"), "legs") == [1, 0]
    assert each(play(match, "insert:2=V45"), "legs") == [1, 0]
    assert Match.loads(match.dumps()).view() == match.view()
    with pytest.raises(SetupError, match="computer"):
        x01(501, round_limit=2, computers={"Bo": 50})


def test_named_teams_of_eight_play_1001():
    match = x01(1001, "V100 V60 V45", players=16, teams=[1] * 8 + [2] * 8, team_names="Red Lion, Crown")
    assert (sides(match, "name"), match.view()["turn"], each(match, "score")[7:9]) == (
        ["Red Lion", "Crown"],
        9,
        [856, 941],
    )
    assert play(match, "concede:Ann").view()["result"] == "Crown win, as Red Lion conceded."


def test_team_names_follow_a_shuffle():
    for seed in range(4):
        view = played("Cricket", players=4, pairs=True, team_names=["Red", "Blue"], shuffle=True, seed=seed).view()
        ann = next(player for player in view["players"] if player["name"] == "Ann")
        assert view["sides"][ann["side"]]["name"] == "Red"


@pytest.mark.parametrize("options", [{"team_names": ["Red"]}, {"pairs": True, "team_names": ["Red", "red"]}])
def test_team_names_must_fit_the_teams(options):
    with pytest.raises(SetupError, match="teamNames"):
        played("Cricket", players=4, **options)


def test_legs_sets_and_shanghais_are_announced():
    match = x01(40, sets_to_win=2, legs_to_win=2)
    heard = [news(play(match, actions)) for actions in ("D20", "end", "D20", "end D20 D20")]
    assert heard == ["Game shot: Leg to Ann", None, "Game shot: Set to Ann", "Game shot: Match to Ann"]
    assert news(played("Shanghai", "S1 T1 D1", legs_to_win=2)) == "Shanghai: Leg to Ann"


def test_the_result_ranks_every_side():
    result = x01(40, "D20 D20", players=3, fixed_legs=2).result()
    assert [result.outcome_of(side) for side in result.sides] == ["drawn", "drawn", "lost"]
    assert (result.unit, x01(40, sets_to_win=2).result().unit) == ("legs", "sets")


def test_titles_and_rules_follow_the_options():
    rules = timeline_of(x01(701)).rules
    assert (rules.title, rules.handicap.key, "701" in rules.details()["rules"][0]) == ("701", "x01-701", True)
    assert timeline_of(played("Cricket", cut_throat=True)).rules.title == "Cut-throat Cricket"
    assert Catalogue().find("Practice").describe().title == "Practice"


@pytest.mark.parametrize("game", ["X01", "Killer"])
def test_a_preset_with_named_pairs_is_listed_and_plays_without_names(game, tmp_path):
    presets = tmp_path / "presets.toml"
    presets.write_text(f'League = {{ ruleSet = "{game}", pairs = true, teamNames = ["Crown", "Swan"] }}')
    defaults = {option.name: option.default for option in Catalogue(presets).find("League").describe().options}
    assert (defaults["pairs"], defaults["teamNames"]) == (True, ("Crown", "Swan"))
    assert [side["name"] for side in Match("League", presets=presets).view()["sides"]] == ["Crown", "Swan"]
