import pytest

from chalker import Match, SetupError
from chalker.catalogue.games import Catalogue
from chalker.race.rulebook import BUILT_IN, load
from chalker.race.rulebook.check import check
from tests.race.playing import play

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


def seats_of(match):
    return [player["seat"] for player in match.view()["players"]]


def switches(game, presets=None):
    options = Catalogue(presets).find(game).describe().options
    return {option.name: option.default for option in options if option.kind == "switch"}


@pytest.mark.parametrize(("count", "twin"), [(2, "LudoTwoPlayer"), (3, "LudoThreePlayer")])
def test_ludo_for_fewer_is_the_game_of_that_name(count, twin):
    matches = Match("Ludo", NAMES[:count], seed=1), Match(twin, NAMES[:count], seed=1)
    for _ in range(150):
        for match in matches:
            match.play(match.legal_actions()[-1], None)
    assert matches[0].view()["players"] == matches[1].view()["players"]
    assert Match.loads(matches[0].dumps()).view() == matches[0].view()


def test_the_usual_seating_is_the_first():
    assert [len(seats_of(Match(game))) for game in ("Ludo", "Snakes", "Yut")] == [4, 2, 2]
    assert seats_of(Match("AshtaChamma", seats=2)) == ["red", "yellow"]
    assert [stack["cell"] for stack in Match("AshtaChamma", seats=2).view()["board"]] == ["c5", "c1"]


@pytest.mark.parametrize(
    ("game", "count", "options", "message"),
    [
        ("Snakes", 7, {}, "Snakes takes 1 to 6 players, not 7"),
        ("Ur", 3, {}, "Ur takes 2 players, not 3"),
        ("Ludo", 2, {"partners": True}, "Ludo, played in teams, takes 4 players, not 2"),
        ("Ludo", 2, {"seats": 5}, "takes 2 to 4 players, not 5"),
    ],
)
def test_another_number_is_refused(game, count, options, message):
    with pytest.raises(SetupError, match=message) as refusal:
        Match(game, NAMES[:count], **options)
    assert refusal.value.reason == "player-count"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("seatings: [3]", "more than the limit of 2"),
        ("seatings: [[north, suoth]]", "did you mean 'south'"),
        ("seatings: [[north, 0]]", "names a seat twice"),
        ("seatings: [1, [south]]", "a seating for 1 already"),
        ("houseRules: {safe: {rules: {safe: [b1]}}}", "is an option already"),
        ("houseRules: {a.b: {rules: {}}}", "one word"),
        ("houseRules: {fast: {label: Fast}}", "is missing"),
        ("houseRules: {fast: true}", "must be a mapping"),
    ],
)
def test_errors(line, message, lanes):
    [error] = check(lanes(swap={"  plugin: race": f"  {line}\n  plugin: race"})).errors
    assert error.line == 5
    assert message in error.message


def test_a_house_rule_that_cannot_work_is_warned_of_and_not_offered(lanes):
    path = lanes(swap={"  plugin: race": "  houseRules: {calm: {rules: {safe: [z9]}}}\n  plugin: race"})
    [warning] = check(path).warnings
    assert "cannot be switched on" in warning.message
    assert switches(path) == {}


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_house_rule_on_offer_gives_a_sound_game(name):
    for rule in switches(name):
        verdict = check(name, {rule: True})
        assert verdict.rulebook.spec != load(name).spec
        assert not verdict.warnings, rule


def test_a_house_rule_is_an_option_and_is_saved():
    match = Match("Ur", pieces=1, HOP="yes")
    assert play(match, "set:1/c2/d2 throw:1")["moves"][0]["action"] == "c2-e2"
    assert Match.loads(match.dumps()).legal_actions() == ["c2-e2"]
    assert load("Ur", {"hop": False}).spec == load("Ur").spec
    with pytest.raises(SetupError, match="did you mean 'homeThrow'"):
        Match("Ludo", homeThro=True)
    with pytest.raises(SetupError, match="choose either 'Bounce back from 100' or"):
        Match("Snakes", bounceBack=True, easyFinish=True)


def test_a_preset_shows_its_house_rules_as_on(tmp_path):
    (presets := tmp_path / "presets.toml").write_text('[Ours]\nruleSet = "Ur"\nhop = true\n')
    assert switches("Ours", presets) == {"hop": True, "hitThrow": False, "easyFinish": False}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_game_has_no_house_rule_that_it_cannot_play(name):
    for rule in load(name).house_rules:
        assert not check(name, {rule.name: True}).errors


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_most_pieces_on_offer_can_be_played(name):
    [most] = [option.highest for option in Catalogue(None).find(name).describe().options if option.name == "pieces"]
    assert not check(name, {"pieces": most}).errors
    assert check(name, {"pieces": most + 1}).errors
