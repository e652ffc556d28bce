from chalker import Competition
from chalker.club.competition.season import records_of
from tests.club.competition.nights import competition, fixture, play, refused, table

TEAMS = [{"name": "Lion", "squad": ["A", "B", "C", "Sub"]}, {"name": "Crown", "squad": ["X", "Y", "Z"]}]
CARD = [{"count": 3}, {"players": 2, "options": {"startScore": 50}}, {"players": "all", "name": "Beer leg"}]


def night(format="league", **settings):
    cup = competition(format, TEAMS, **{"card": CARD, **settings})
    return cup, cup.view()["fixtures"][0]["id"]


def card(cup, id, key):
    return [match[key] for match in fixture(cup, id)["card"]]


def test_a_card_is_played_to_its_end():
    cup, id = night(tieBreaks=["average"])
    assert [part["label"] for part in cup.view()["card"]] == [
        "Singles 1",
        "Singles 2",
        "Singles 3",
        "Pairs",
        "Beer leg",
    ]
    assert str(refused(cup, "start", id, part=1)) == "Lion has named nobody for Singles 1"
    cup.line_up(id, "Lion", ["a", "b", "c"])
    cup.line_up(id, "Crown", ["Z", "Y", "X"])
    assert refused(cup, "start", id).reason == "which-part"
    for part, actions in enumerate(["D20", "0 0 0 D20", "D20", "BULL", "0 0 0 D20"], 1):
        match = cup.start(id, part=part)
        cup = Competition.loads(cup.dumps())
        assert fixture(cup, id)["state"] == "playing"
        cup.record(id, play(match, actions), part=part)
    assert [side.name for side in match.result().sides] == ["A & B & C", "Z & Y & X"]
    assert (fixture(cup, id)["score"], cup.view()["winners"]) == ([3, 2], ["Lion"])
    assert table(cup, keys=("figures",)) == [["43.33"], ["120.00"]]
    cup.record(id, (0, 1), part=1)
    assert cup.view()["winners"] == ["Crown"]


def test_a_short_team_forfeits_the_empty_places_until_someone_arrives():
    cup, id = night(cardScore="legs", card=[{"count": 2, "forfeitScore": [2, 0]}, {"players": 2}])
    cup.line_up(id, "Lion", ["A", "B"])
    cup.line_up(id, "Crown", ["X"])
    assert (card(cup, id, "score"), fixture(cup, id)["card_score"]) == ([None, [2, 0], [1, 0]], [3, 0])
    cup.line_up(id, "Lion", {2: []})
    assert card(cup, id, "score")[1] == [0, 0]
    cup.line_up(id, "Crown", {3: ["X", "Y"]})
    cup.record(id, (1, 2), part=1)
    cup.record(id, (2, 1), part=3)
    assert (fixture(cup, id)["score"], fixture(cup, id)["winner"]) == ([3, 3], None)


def test_a_substitute_comes_in_for_the_matches_that_have_not_begun():
    cup, id = night()
    cup.line_up(id, "Lion", ["A", "B", "C"])
    cup.line_up(id, "Crown", ["X", "Y", "Z"])
    cup.start(id, part=1)
    cup.start(id, part=2)
    assert str(refused(cup, "start", id, part=4)) == "A is still playing, in Singles 1"
    assert refused(cup, "line_up", id, "Lion", {1: "Sub"}).reason == "bad-line-up"
    assert refused(cup, "line_up", id, "Lion", {3: "X"}).reason == "not-in-squad"
    assert refused(cup, "line_up", id, "Lion", {4: ["C", "c"]}).reason == "bad-line-up"
    assert refused(cup, "line_up", id, "Lion", {3: ["C", "Sub"]}).reason == "bad-line-up"
    cup.change("Lion", squad=["A", "B", "C", "New"])
    cup.put_back(id, part=1)
    cup.line_up(id, "Lion", ["New", "C", "A"])
    assert [players[0] for players in card(cup, id, "players")[:3]] == [["New"], ["B"], ["A"]]


def test_a_level_card_in_a_bracket_waits_for_its_score_to_be_typed():
    cup, id = night("knockout", card=[{"count": 2}])
    cup.record(id, (1, 0), part=1)
    cup.walkover(id, "Crown", part=2)
    assert (fixture(cup, id)["card_score"], cup.view()["over"]) == ([1, 1], False)
    cup.record(id, (1, 2))
    assert (cup.view()["winners"], card(cup, id, "how")) == (["Crown"], ["typed", "forfeit"])


def test_a_card_that_has_begun_blocks_a_correction():
    cup = competition("knockout", [*TEAMS, {"name": "Bell", "squad": ["Q"]}], card=CARD)
    cup.record("K1-2", (5, 0))
    cup.record("K2", (1, 0), part=1)
    assert "Lion v Crown" in str(refused(cup, "record", "K1-2", (0, 5)))


def test_players_on_their_own_need_no_line_up_and_a_card_may_mix_games():
    cup = competition("league", "AB", card=[{}, {"game": "Ur"}])
    assert [cup.start("R1-1", part=2).view()["family"], *card(cup, "R1-1", "state")] == ["race", "ready", "playing"]


def test_a_season_gets_the_typed_matches_of_a_card_by_their_players():
    cup, id = night()
    cup.record(id, (2, 1), part=1)
    cup.record(id, (2, 1), part=2)
    cup.line_up(id, "Lion", {1: "A", 3: "C"})
    cup.line_up(id, "Crown", {1: "X", 3: []})
    cup.record(id, (4, 1))
    assert [(each.fixture["fixture"], str(each.result)) for each in records_of(cup)[0]] == [("R1-1/1", "A wins 2-1.")]


def test_putting_back_the_only_match_begun_frees_the_teams():
    night = competition("league", 4, card=[{"count": 2}])
    night.start("R1-1", part=1)
    night.start("R1-2", part=1)
    night.record("R1-2", (1, 0), part=1)
    night.start("R1-2", part=2)
    night.put_back("R1-1", part=1)
    night.put_back("R1-2", part=2)
    assert [fixture(night, id)["state"] for id in ("R1-1", "R1-2")] == ["ready", "playing"]
