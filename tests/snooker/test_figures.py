import json

import pytest

from chalker.match import timeline_of
from tests.snooker.frames import MAXIMUM, at, expect, play, read, three, two


def timed(match, **actions_at):
    for name, action in actions_at.items():
        match.play(action, at=int(name.removeprefix("t")))
    return match


@pytest.mark.parametrize(
    ("gap", "balls", "snookers"), [(27, 6, 0), (28, 6, 1), (31, 6, 1), (32, 6, 2), (24, 3, 2), (19, 2, 1), (8, 1, None)]
)
def test_snookers_required(gap, balls, snookers):
    expect(two(at(f"0/{gap}", balls)), snookers=[snookers, 0], lead=[-gap, gap])


def test_only_the_striker_can_count_on_the_colour_that_is_due():
    match = three(at("0/1/35", 7) + "red")
    expect(match, remaining=34, snookers=[0, 2, 0])
    assert read(match, "gaps")[1] == [
        {"player": 0, "lead": 0, "snookers": 0},
        {"player": 2, "lead": -34, "snookers": 2},
    ]


def test_fouls_penalties_and_visits():
    expect(
        three("red foul5 foul4 outofturn:0 end"),
        stats__fouls=[2, 1, 0],
        stats__penalties_given=[12, 4, 0],
        stats__penalties_received=[4, 12, 12],
        stats__visits=[1, 1, 1],
    )


def test_shot_times_skip_what_is_not_a_stroke():
    match = timed(three("order:012"), t100="foul4", t105="again", t110="red", t111="red", t125="correct:score1=5")
    timed(match, t130="black", t140="end", t141="concede", t152="end")
    expect(match, stats__average_shot_time=[13.333, 12, None], since_pot=[22, None, None])
    expect(match, clock={"at": 152, "adjourns_at": 3752, "running": True, "frame": 52, "shot": 0})


def test_the_frame_clock_runs_from_the_first_stroke_to_the_result():
    match = timed(two(frames_to_win=2), t10="starter:1")
    expect(match, clock={"at": 10, "adjourns_at": 3610, "running": False, "frame": None, "shot": None})
    timed(match, t100="red", t160="concede:0", t200="correct:score0=5")
    expect(match, clock={"at": 200, "adjourns_at": 3800, "running": False, "frame": 60, "shot": None})
    timed(match, t300="newframe", t400="end", t407="end")
    expect(match, stats__average_shot_time=[None, 7], since_pot=[None, 307])
    assert (read(match, "clock")["frame"], read(match, "frames")[0]["seconds"]) == (7, 60)


def test_a_clock_that_jumps_back_loses_only_that_wait():
    match = timed(two(), t1000="red", t1010="black", t5="end", t25="end")
    expect(match, stats__average_shot_time=[5, 20], since_pot=[20, None])
    assert read(match, "clock")["frame"] == 30


def test_a_night_away_from_the_table_is_on_no_clock():
    match = timed(two(), t0="red", t10="black", t90000="red", t90030="end")
    expect(match, stats__average_shot_time=[20, None], since_pot=[30, None])
    assert (read(match, "clock")["frame"], read(match, "clock")["adjourns_at"]) == (40, 93630)


def test_a_stroke_with_no_time_is_left_out_of_the_average():
    match = timed(play(timed(two(), t0="red", t10="black"), "red"), t500="black", t520="end")
    expect(match, stats__average_shot_time=[15, None])
    expect(two("red black"), stats__average_shot_time=[None, None], since_pot=[None, None])


def test_the_view_stops_growing():
    match = three((at("3/2/1", 0) + "end newframe ") * 210)
    assert [frame["frame"] for frame in read(match, "frames")] == list(range(176, 211))
    size = len(json.dumps(play(match, "red black correct:reds=15 " * 50).view()))
    assert len(json.dumps(play(match, "red black correct:reds=15 " * 50).view())) < size + 20
    assert read(match, "break")[read(match, "turn")]["points"] == 800


def test_the_log_has_a_row_for_each_visit_and_ruling():
    report = timeline_of(three("red outofturn:2 black foul4:reds=1 again end red concede concede")).report()
    assert [(row["player"], row["text"], row["balls"]) for row in report["log"]] == [
        (0, "Break of 8, foul, 4 away, 1 red lost", [1, 7, -4]),
        (2, "Out of turn", [-7]),
        (1, "Asks the offender to play again", []),
        (0, "No score", []),
        (1, "Break of 1", [1]),
        (2, "Concedes", []),
        (2, "Takes third place", []),
        (1, "Concedes", []),
        (1, "Takes second place", []),
        (0, "Wins the frame", []),
    ]


def test_the_chart_follows_the_latest_frame_that_has_begun():
    match = two("red black end red concede:1 newframe", frames_to_win=2)
    chart = timeline_of(match).report()["chart"]
    assert (chart["title"], chart["series"][0]["points"]) == ("Frame 1", [[0, 0], [1, 1], [2, 8], [3, 8], [4, 8]])
    chart = timeline_of(play(match, "red")).report()["chart"]
    assert (chart["title"], chart["series"][1]["points"]) == ("Frame 2", [[0, 0], [1, 1]])


def test_the_terminal_board_shows_a_match_stopped_in_mid_frame(chalker):
    shown = chalker("score", "Snooker3", "--players", "Ann,Bo,Cy", typed="red endmatch:now").stdout
    assert "1 ahead" in shown
    assert "is on" not in shown


def test_the_terminal_board_fits_eighty_columns(chalker):
    chalker.env["COLUMNS"] = "80"
    names = "[red]Ann," + "Bartholomew " * 9 + ",Cy"
    shown = chalker("score", "Snooker3", "--players", names, typed=MAXIMUM).stdout
    assert max(map(len, shown.splitlines())) <= 80
    assert all(text in shown for text in ("[red]Ann", "last 147: 1 7", "Re-spot the black.", "High break"))
