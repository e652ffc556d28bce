import json
from random import Random

import pytest

from chalker import ChalkerError, Match
from chalker.core.errors import SaveError
from chalker.match import timeline_of
from tests.marks import mostly_slow
from tests.snooker.frames import expect, play, read, refuse
from tests.snooker.piste_saves import START, PisteSave

ANN, BO, CY = ([each == player for each in range(3)] for player in range(3))
ANN_BO_CY = {"frame_1st": [1, 0, 0], "frame_2nd": [0, 1, 0], "frame_3rd": [0, 0, 1]}


def check_shows(view, snapshot):
    players = snapshot["players"]
    winners, losers = ([each["pid"] for each in players if each[flag]] for flag in ("winner", "loser"))
    assert view["turn"] == (None if winners and losers else snapshot["cur_pid"])
    assert view["balls"] == snapshot["_num_balls"]
    if not winners and not losers:
        assert view["order"] == sorted(range(3), key=lambda pid: players[pid]["pos"])
    for ours, theirs in zip(view["players"], players, strict=True):
        assert ours["score"] == theirs["points"]
        assert ours["places"] == [theirs["frame_1st"], theirs["frame_2nd"], theirs["frame_3rd"]]
        assert ours["stats"]["high_break"] == theirs["game_high_break"]
        assert (ours["place"] is not None) == bool(theirs["winner"] or theirs["loser"] or (winners and losers))
        if winners == [theirs["pid"]]:
            assert ours["place"] == 1


def opened(save):
    """The match, once every step of undo has shown its snapshot, even after saving it in our own format."""
    match = Match.loads(Match.loads(save.text()).dumps())
    for number, snapshot in reversed(list(enumerate(save.snapshots))):
        check_shows(match.view(), snapshot)
        assert match.undo() == (number > 0)
    while match.redo():
        pass
    assert "notice" not in match.view()
    return match


def actions(match):
    """A step that had to set the position is shown as `!` and what led to it."""
    logged = [entry["action"].split(":") for entry in match.history()]
    return [
        "!" + (parts[1].removeprefix("after=") if "after" in parts[1] else "")
        if parts[0] == "position"
        else ":".join(parts)
        for parts in logged
    ]


def down_to_the_pink(scores):
    return PisteSave().edit(points=scores).edit(_num_balls=2)


def test_ordinary_play_is_inferred_with_its_times():
    save = PisteSave(reds=3).pot(1).pot(1).pot(7, stays_down=False).foul(5, 1, points=[9, 5, 5]).again().end(1)
    match = opened(save.end(2).end(1, pos=[2, 0, 1]))
    assert actions(match) == ["red", "red", "black", "foul5", "again", "end", "end", "end"]
    assert [entry["at"] for entry in match.history()] == [START / 1000 + 10 * step for step in range(1, 9)]
    assert [entry["player"] for entry in match.history()] == [0, 0, 0, 0, 1, 0, 1, 2]


def test_several_frames_and_play_goes_on_afterwards():
    save = down_to_the_pink([0, 9, 8]).pot(6).pot(7).hand_to(0, winner=ANN, loser=CY, pos=[2, 1, 0], **ANN_BO_CY)
    match = opened(save.new_frame([1, 2, 0]).pot(1))
    assert actions(match)[2:] == ["pink", "black", "newframe", "red"]
    assert [frame["scores"] for frame in read(match, "frames")] == [[13, 9, 8]]
    expect(play(match, "correct:score0=5:balls=0 newframe"), order=[2, 0, 1], places=[[2, 0, 0], [0, 2, 0], [0, 0, 2]])


def test_a_foul_paid_to_a_player_who_is_out_stays_paid_and_counts_as_a_foul():
    save = down_to_the_pink([20, 20, 0]).edit(loser=CY).foul(6, 1, points=[20, 26, 6], pos=[1, 2, 0])
    match = opened(save.end(0))
    assert actions(match)[2:] == ["concede", "!foul6", "end"]
    expect(match, stats__fouls=[1, 0, 0], stats__penalties_received=[0, 6, 6])


def test_a_player_whom_that_app_drops_late_stays_in_until_then():
    match = opened(down_to_the_pink([20, 20, 0]).pot(6).end(1, loser=CY))
    assert actions(match)[2:] == ["!pink", "end"]
    expect(match, stats__balls_potted=[1, 0, 0])
    assert timeline_of(match).report()["log"][2]["balls"] == [6]


def test_a_conceded_frame_that_was_never_tallied():
    save = down_to_the_pink([60, 30, 0]).end(1).edit(winner=ANN).edit(loser=CY)
    assert actions(expect(opened(save), place=[1, 2, 3], places=[[0, 0, 0]] * 3))[3:] == ["winner", "!concede"]
    match = opened(save.new_frame([1, 2, 0]))
    assert (actions(match)[-1], read(match, "frames")[0]["places"]) == ("newframe", [1, 2, 3])


def test_a_frame_that_was_tallied_twice():
    save = down_to_the_pink([30, 10, 0]).pot(6).end(0, winner=ANN, loser=CY, **ANN_BO_CY)
    save.pot(7).hand_to(0, frame_1st=[2, 0, 0], frame_2nd=[0, 2, 0], frame_3rd=[0, 0, 2])
    assert len(read(opened(save.new_frame([1, 2, 0])), "frames")) == 1


def test_a_frame_with_two_losers_can_be_finished():
    match = opened(down_to_the_pink([60, 30, 0]).edit(loser=CY).edit(loser=[False, True, True]).pot(6))
    expect(play(match, "end"), place=[1, 2, 3], places=[[1, 0, 0], [0, 1, 0], [0, 0, 1]])


def test_a_player_who_was_sent_back_while_out_scores_no_more():
    match = opened(down_to_the_pink([0, 30, 30]).foul(6, 1, points=[0, 36, 36]).edit(loser=ANN).again())
    refuse(match, "pink", "Ann is out")
    expect(play(match, "end"), turn=1)


def test_manual_edits_are_corrections_unless_they_would_end_the_frame():
    save = PisteSave().edit(points=[9, 0, 0]).edit(_num_balls=2).edit(_num_balls=1).edit(_num_balls=0)
    match = opened(save.edit(_num_balls=1).edit(_num_balls=2))
    assert actions(match) == ["correct:score0=9", "correct:balls=2", "!", "!", "!", "correct:balls=2"]


def test_a_respotted_black():
    save = down_to_the_pink([0, 13, 9]).pot(6).pot(7).hand_to(1, loser=CY, _num_balls=1, respot_black=True)
    assert actions(expect(opened(save), respot="black"))[2:] == ["pink", "black"]


def test_an_older_save_lacks_fields():
    save = PisteSave(reds=15).pot(1).end(1).foul(4, 2, points=[5, 0, 0])
    for snapshot in save.snapshots:
        for key in ("version", "max_balls", "respot_black", "_shot_timestamp", "_start_timestamp", "_end_timestamp"):
            del snapshot[key]
        for player in snapshot["players"]:
            del player["_frame_shots"], player["_game_pot_timestamp"]
    assert actions(opened(save)) == ["red", "end", "foul4"]


def test_a_save_that_opens_in_mid_frame():
    save = PisteSave(reds=6).pot(1).end(1).pot(1).pot(5, stays_down=False)
    del save.snapshots[:3]
    assert actions(expect(opened(save), reds=4, max_balls=12)) == ["blue"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["", " ", None], ["Player 1", "Player 2", "Player 3"]),
        (["Jo", "Jo ", "Jo"], ["Jo", "Jo (2)", "Jo (3)"]),
        (["Jo (2)", "Jo", "Jo"], ["Jo (2)", "Jo", "Jo (3)"]),
        (["x" * 999, "x" * 998, "\ud800"], ["x" * 196, "x" * 196 + " (2)", "?"]),
    ],
)
def test_names_are_made_usable(typed, shown):
    expect(opened(PisteSave(typed).pot(1)), name=shown)


@pytest.mark.parametrize(
    "copied", [json.dumps, "'{}'".format, '"{}"'.format, "`{}`\n".format, "\ufeff{}\r\n".format], ids=range(5)
)
def test_a_value_as_it_is_copied_from_a_browser(copied):
    expect(Match.loads(copied(PisteSave().pot(1).text())), score=[1, 0, 0])


def test_chalker_show_opens_it(chalker):
    (chalker.folder / "piste.json").write_text(PisteSave().pot(1).text())
    assert "Ann is on a colour" in chalker("show", "piste.json").stdout


@pytest.mark.parametrize(
    ("text", "because"),
    [
        (PisteSave().pot(1).text()[:-40], "cut short"),
        ("[]", "not a save"),
        ('[{"players": []}]', "not a save"),
        ('[{"cur_pid": 0}]', "snapshot 1 has no 'players'"),
        (PisteSave().text()[:-1] + ",7]", "snapshot 2 reads 7"),
        (PisteSave().edit(points=[0, "9", 0]).text(), "player 1 of snapshot 2 has '9' for 'points'"),
        (PisteSave().edit(_num_balls=22).text(), "snapshot 2 has 22 for '_num_balls'"),
    ],
    ids=range(7),
)
def test_a_truncated_or_foreign_file_is_explained(text, because):
    with pytest.raises(SaveError, match=because):
        Match.loads(text)


def scrambled(rng):
    """Steps that follow no rule at all."""

    def three_of(*values):
        return [rng.choice(values) for _ in range(3)]

    save = PisteSave(reds=2)
    steps = [
        lambda: save.pot(rng.randint(1, 7), stays_down=save.now["_num_balls"] > 0),
        lambda: save.end(rng.randrange(3), pos=rng.sample(range(3), 3)),
        lambda: save.foul(rng.randint(4, 7), rng.randrange(3), points=three_of(0, 7, 8, 30)),
        lambda: save.again() if save.now["foul"] else save.edit(),
        lambda: save.edit(_num_balls=rng.randrange(9), respot_black=rng.random() < 0.5),
        lambda: save.edit(
            **{rng.choice(["winner", "loser"]): rng.choice([ANN, BO, [False, True, True], *[[False] * 3] * 3])}
        ),
        lambda: save.edit(frame_1st=three_of(0, 1), game_high_break=three_of(0, 20)),
        lambda: save.new_frame(rng.sample(range(3), 3), cur_perm=rng.randrange(6)),
    ]
    for _ in range(30):
        rng.choice(steps)()
    return save


@pytest.mark.parametrize("seed", mostly_slow(range(40), slice(8)))
def test_any_history_is_shown_as_it_was_and_can_be_played_on_from(seed):
    rng = Random(seed)
    timeline = timeline_of(match := opened(scrambled(rng)))
    assert timeline.report()["log"]
    for cursor in range(30, -1, -3):
        timeline.seek(cursor)
        for action in [*match.legal_actions(), "correct:score0=7", "correct:balls=1"]:
            match.play(action)
            assert match.view()["over"] or match.legal_actions()
            match.undo()


def test_any_damaged_field_gives_a_match_or_a_clear_error():
    save = PisteSave().pot(1).foul(4, 1, points=[1, 4, 4]).again()
    refused = 0
    for record in (save.snapshots[0], save.snapshots[2], save.snapshots[2]["players"][0]):
        for key, sound in record.items():
            for record[key] in (None, -2, 2, 1.5, 10**400, "x", [], [9], {}, True):
                try:
                    assert len(Match.loads(save.text()).history()) == 3
                except ChalkerError as error:
                    assert f"'{key}'" in str(error) or key == "players"
                    refused += 1
            record[key] = sound
    assert refused > 100


@pytest.mark.parametrize(("balls", "value"), [(7, 1), (6, 2)])
def test_a_ball_that_comes_back_up_after_a_foul_is_a_free_ball(balls, value):
    save = PisteSave().edit(_num_balls=balls).foul(4, 1, points=[0, 4, 4]).pot(value, stays_down=False)
    match = Match.loads(save.text())
    assert match.history()[-1]["action"] == "free"
    expect(match, score=[0, 4 + value, 4], balls=balls)


def test_a_groovescore_save_is_named_and_not_called_damaged():
    players = [{"pid": pid, "name": name, "frame_wins": 0, "points": 0} for pid, name in enumerate(["Ann", "Bo"])]
    snapshot = {"max_frames": 3, "break_off_pid": 0, "_num_balls": 21, "cur_pid": 0, "players": players}
    with pytest.raises(SaveError, match="a save of GrooveScore") as refusal:
        Match.loads(json.dumps([snapshot]))
    assert (refusal.value.reason, "damaged" in str(refusal.value)) == ("unsupported-save", False)
