import pytest

from chalker import Match, SaveError, SetupError
from chalker.match import timeline_of
from tests.darts.chalking import KILLER, each, play, played, report, stat


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8", newline="")
    return file


def test_a_preset_is_one_line(tmp_path):
    line = 'X01_701 = { ruleSet = "X01", startScore = 701, doubleOut = true, legsToWin = 5 }'
    match = played("x01_701", "T20", presets=write(tmp_path / "mine.toml", line))
    assert (each(match, "score"), match.view()["format"]) == ([641, 701], "first to 5 legs")
    assert Match.loads(match.dumps()).view() == match.view()


def test_a_rule_set_is_one_module(tmp_path):
    write(tmp_path / "killer.py", "\ufeff" + KILLER.replace("\n", "\r\n"))
    presets = write(tmp_path / "presets.toml", 'Killer = { ruleSet = "killer.py", legsToWin = 2 }')
    match = played("Killer", "D1 D1 MISS", players=3, presets=presets)
    assert (each(match, "score"), each(match, "out"), match.view()["turn"]) == ([2, 0, 2], [False, True, False], 2)
    play(match, "D1 MISS MISS mend:2.2=D1")
    assert (each(match, "legs"), stat(match, "kills")) == ([0, 0, 1], [2, 0, 2])
    assert "leg to Cy" in report(match)["log"][-1]["text"]
    assert Match.loads(match.dumps(), presets=presets).view() == match.view()


def test_a_save_names_its_rule_set_and_cannot_bring_one(tmp_path):
    file = write(tmp_path / "rulesets" / "killer.py", KILLER)
    save = played("killer", "D1", presets=tmp_path).dumps()
    assert "apply_throw" not in save
    assert tmp_path.name not in save
    for text in (save, save.replace("killer.py", file.as_posix())):
        with pytest.raises(SaveError, match="needs the rule set"):
            Match.loads(text)


def test_the_command_line_takes_a_rule_set(chalker):
    write(chalker.folder / "killer.py", KILLER)
    printed = chalker("score", "killer", "--presets", "killer.py", "--players", "Ann,Bo", typed="D1 D1").stdout
    assert "Ann wins" in printed
    assert "Lives taken" in printed


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def react(lives, context):", "def react(lives, context)", r"line 17: loading it failed with SyntaxError"),
        ("from chalker.darts", "from nowhere", r"line 2: loading it failed with ModuleNotFoundError"),
        ("def public_state", "def shown", "must define public_state"),
        ('return options["lives"]', "return []", "immutable state"),
        ("dart.ring != 2", "dart.colour", r"line 11: apply_throw failed with AttributeError"),
        ("return Outcome(lives, out=lives == 0)", "return lives", "react must return an Outcome"),
        ("others=others", "others=()", "a state for each opponent"),
        ('{"kills": 1}', '{"kills": "one"}', "whole numbers"),
        ('{"score": lives}', '{"lives": lives}', '"score"'),
        ('{"score": lives}', '{"score": {lives}}', "plain JSON"),
        ("OPTIONS = [", 'OPTIONS = ["lives", ', "a list of Option"),
        ("OPTIONS = [", 'OPTIONS = [Option("pairs", "Pairs", "switch"), ', "already in use"),
    ],
)
def test_a_faulty_rule_set_is_reported_with_its_place(tmp_path, old, new, message):
    file = write(tmp_path / "killer.py", KILLER.replace(old, new))
    with pytest.raises(SetupError, match=rf"killer\.py.*{message}"):
        played(file, "D1").view()


def install_killer(folder, monkeypatch):
    write(folder / "pub_killer.py", KILLER)
    write(folder / "pub-1.dist-info" / "METADATA", "Name: pub\nVersion: 1\n")
    write(folder / "pub-1.dist-info" / "entry_points.txt", "[chalker.darts.rule_sets]\nKiller = pub_killer\n")
    monkeypatch.syspath_prepend(folder)


def test_another_packages_game_hides_ours_and_each_save_finds_its_own(tmp_path, monkeypatch):
    ours = played("Killer", "S1 S2 D1").dumps()
    with monkeypatch.context() as installed:
        install_killer(tmp_path, installed)
        theirs = played("killer", "D1 D1").dumps()
        assert Match.loads(theirs).view()["winners"] == [0]
        assert each(Match.loads(ours), "killer") == [True, False]
    with pytest.raises(SaveError, match="another package"):
        Match.loads(theirs)


def test_hiding_one_of_our_games_leaves_its_variants_alone(tmp_path):
    write(tmp_path / "rulesets" / "halve_it.py", KILLER)
    assert each(played("HalveIt", presets=tmp_path), "score") == [2, 2]
    assert each(played("Bermuda", "S12", presets=tmp_path), "score") == [12, 0]


def test_a_rule_set_keeps_an_option_name_that_the_engine_also_has(tmp_path):
    file = write(tmp_path / "killer.py", KILLER.replace('"lives"', '"roundLimit"'))
    view = played(file, "end end end end", round_limit=1).view()
    assert (view["phase"], view["players"][0]["score"]) == ("play", 1)


def test_a_game_that_says_nothing_of_aiming_still_has_computers_a_pad_and_form(tmp_path):
    source = KILLER.replace('{"score": lives}', '{"score": lives, "target": 7}')
    match = played(write(tmp_path / "killer.py", source), computers={"Ann": 100}, seed=1)
    assert ([key["action"] for key in match.view()["pad"]], match.hint()) == (["T7", "D7", "S7"], None)
    for _ in range(40):
        if not match.view()["over"]:
            match.play(match.computer_action() or "end")
    timeline = timeline_of(match)
    assert timeline.rules.stats.figures(timeline.counts()[:1]) == {"kills": 2, "legs_won": 1}


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ('GAME_KIND = "pub"', "GAME_KIND must be match, party or practice"),
        ('EXTRA_ACTIONS = ["total"]', "needs apply_total"),
        ("COUNTS_DOWN = True", "must return a Countdown"),
        ("def round_names(options): return []", "one or more texts"),
        ('def pad_targets(state, context): return ["T21"]', "darts' names"),
        ('def aim_for(state, context): return {"T20": 1}', "an Aim or a Countdown"),
        ('def display_state(state, context): return {"lives": 3}', "a Display"),
        ('def dart_choices(state, dart, context): return {"A b": "x"}', "a word in small letters"),
    ],
)
def test_a_faulty_extension_is_reported(tmp_path, more, message):
    with pytest.raises(SetupError, match=rf"killer\.py.*{message}"):
        played(write(tmp_path / "killer.py", f"{KILLER}\n{more}\n"), "D1").view()
