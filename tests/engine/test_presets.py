import pytest

from chalker import Match, SetupError

X01_701 = 'X01_701 = { ruleSet = "X01", startScore = 701, doubleOut = true, legsToWin = 5 }\n'


@pytest.fixture
def start(tmp_path):
    def start(game, text, encoding="utf-8", **options):
        (tmp_path / "presets.toml").write_bytes(text.encode(encoding))
        return Match(game, presets=tmp_path / "presets.toml", **options).view()

    return start


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_one_line_is_a_game_in_any_encoding(start, encoding):
    view = start("x01_701", ("# Caf\u00e9 league\n\n" + X01_701).replace("\n", "\r\n"), encoding)
    assert (view["game"], view["players"][0]["score"]) == ("X01_701", 701)


def test_a_preset_builds_on_another_and_options_win_over_both(start):
    text = X01_701 + "[Short]\nRULE_SET = 'X01_701'\nstart_score = 101"
    assert start("Short", text)["players"][0]["score"] == 101
    assert start("Short", text, startScore=41)["players"][0]["score"] == 41


def test_a_preset_can_change_a_built_in_game_under_its_own_name(start):
    assert start("Snooker", 'Snooker = { ruleSet = "Snooker", reds = 6 }')["reds"] == 6


def test_a_preset_can_name_a_race_game(start):
    view = start("QuickUr", 'QuickUr = { ruleSet = "Ur", pieces = 3, throw.lots = 3 }')
    assert (view["game"], len(view["players"][0]["pieces"])) == ("QuickUr", 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('\nMine = { ruleSet = "X02" }', "line 2, preset 'Mine': unknown ruleSet 'X02'; did you mean 'X01'"),
        ('\n\nMine = { ruleSet = "X01", startScor = 5 }', "line 3, preset 'Mine'.*did you mean 'startScore'"),
        ('Mine = { ruleSet = "X01", startScore = 1, doubleOut = true }', "line 1, preset 'Mine'"),
        ("Mine = { startScore = 5 }", "needs a name and a ruleSet"),
        ("Mine = 5", "needs a name and a ruleSet"),
        ("Mine = { ruleSet = X01 }", "not valid TOML.*line 1"),
        ('Mine = { ruleSet = "X01" }\nmine = { ruleSet = "X01" }', "same name"),
        ('Mine = { ruleSet = "Yours" }\nYours = { ruleSet = "Mine" }', "unknown ruleSet 'Mine'"),
        ("Mine = " + "[" * 5000, "nested more than 16"),
        ("a" + ".a" * 5000 + " = 1", "nested more than 16"),
        ("#" * 70_000, "limit of 64 kB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_preset_names_its_place_and_cause(start, text, cause):
    with pytest.raises(SetupError, match=cause):
        start("Mine", text)
