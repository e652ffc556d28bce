"""A club night, as the devices see it."""

import json
import sqlite3
from contextlib import closing

import pytest

from chalker import Match
from chalker.club.competition import Competition
from chalker.club.roster import Roster
from tests.host.driver import Journal, Refused, RunningHost, wait_for


def refusal(call, *arguments, **named):
    with pytest.raises(Refused) as caught:
        call(*arguments, **named)
    return caught.value.status, caught.value.reason


@pytest.mark.slow
def test_a_knockout_runs_itself_across_two_boards(host, knockout):
    cup, one, two = host.add(knockout()), host.device("board-1"), host.device("board-2")
    with host.screen.socket() as screen:
        assert one.sees("duty")["calls"][0]["sides"] == ["Ann", "Di"]
        for device in (one, two):
            assert device.send(device.take_call().play("D20")) == {"records": 2, "note": None}
        finalist = next(device for device in (one, two) if device.sees("duty")["calls"])
        final = finalist.take_call()
        finalist.send(final)
        assert host.view(cup)["fixtures"][-1]["state"] == "playing"
        finalist.send(final.play("D20"), 1)
        assert wait_for(screen, "competition", lambda update: update["view"]["over"])["view"]["winners"] == ["Ann"]


@pytest.mark.parametrize("game", ["X01_501", "Cricket", "Snooker", "Ur"])
def test_each_tap_of_any_game_reaches_the_screen(host, game):
    device, journal = host.device("board-3"), Journal(Match(game, ["Ann", "Bo"]))
    with host.screen.socket() as screen:
        for cursor in range(1, 6):
            device.send(journal.play(journal.match.legal_actions()[0]), cursor if cursor > 1 else 0)
            wanted = {"id": journal.id, "cursor": cursor}.items()
            wait_for(
                screen,
                "board",
                lambda board, wanted=wanted: board["match"] and wanted <= board["match"]["card"].items(),
            )
    assert Match.loads("".join(host.lines(journal.id))).view() == journal.match.view()


def test_the_nights_180s_are_counted_once_and_undone(host):
    device, journal = host.device("board-1"), Journal(Match("X01_501", ["Zed", "Yo"])).play("V180")

    def honours():
        return [row for each in host.screen.sees("highlights")["highlights"] for row in each["rows"]]

    device.send(journal)
    device.send(journal)
    assert {"name": "Zed", "value": 1} in honours()
    journal.match.undo()
    device.send(journal, 2)
    assert "Zed" not in [row["name"] for row in honours()]


def test_records_may_be_repeated_but_not_skipped_or_changed(host):
    device, journal = host.device("board-1"), Journal().play("V60", "V45", "V100")
    assert [device.send(journal, *span)["records"] for span in [(0, 2), (0, 2), (1, 3), (0, 1)]] == [2, 2, 3, 3]
    other = Journal.of(journal.lines[:2]).play("V26", "V26", "V26")
    assert refusal(device.send, other, 4) == (409, "gap")
    assert refusal(device.send, other, 2) == (409, "parted")
    assert host.lines(journal.id) == journal.lines[:3]


@pytest.mark.parametrize(
    "change",
    [
        lambda record: record | {"play": ["T21", 0, None]},
        lambda record: record | {"play": [record["play"][0], 0, None]},
        lambda record: record | {"play": [*record["play"][:2], "noon"]},
        lambda record: record | {"seen": record["seen"] | {"over": True, "winners": [1]}},
        lambda record: {"cursor": True, "seen": record["seen"]},
        lambda record: {"cursor": 9, "seen": record["seen"]},
        lambda record: {},
    ],
)
def test_a_record_that_does_not_replay_takes_its_whole_request_with_it(host, change):
    device, journal = host.device("board-1"), Journal().play("V60", "V45")
    device.send(journal, 0, 1)
    bad = [journal.lines[1], json.dumps(change(json.loads(journal.lines[2]))) + "\n"]
    assert refusal(device.ask, "POST", f"/api/matches/{journal.id}/records", {"from": 1, "lines": bad})[0] == 422
    assert host.lines(journal.id) == journal.lines[:1]
    assert device.send(journal, 1)["records"] == 3


def test_a_sound_record_written_another_way_is_taken(host):
    device, journal = host.device("board-1"), Journal().play("V60", "V45")
    journal.lines[1] = json.dumps(json.loads(journal.lines[1]), sort_keys=True) + "\n"
    assert [device.send(journal, place, place + 1)["records"] for place in range(3)] == [1, 2, 3]


def test_a_match_is_handed_over_and_its_old_board_is_told(host, knockout):
    cup, old, new = host.add(knockout()), host.device("board-1"), host.device("board-2")
    journal = old.take_call().play("S10")
    old.send(journal)
    assert refusal(new.send, journal) == refusal(new.ask, "GET", f"/api/matches/{journal.id}") == (403, "not-yours")
    host.desk.ask("POST", f"/api/matches/{journal.id}/hand-over", {"board": "board-2"})
    assert old.sees("duty")["handed_away"] == [journal.id]
    assert refusal(old.send, journal.play("S10"), 2) == (403, "not-yours")
    assert host.fixture(cup, "K1-1")["board"] == 2
    assert new.sees("duty")["match"] == journal.id
    new.send(Journal.of(new.ask("GET", f"/api/matches/{journal.id}")["lines"]).play("D15"), 2)
    assert host.fixture(cup, "K1-1")["winner"] == "Ann"


def test_another_tablet_goes_on_with_a_dead_ones_match_but_not_its_finished_ones(host):
    dead, done, journal = host.device("board-1"), Journal().play("concede:Bo"), Journal().play("V60")
    dead.send(done)
    dead.send(journal)
    assert refusal(host.device, "board-1") == (409, "taken")
    host.desk.ask("DELETE", "/api/boards/board-1/device")
    spare = host.device("board-1")
    assert spare.sees("duty", match=journal.id)["records"] == 2
    assert spare.send(journal.play("V45"), 2)["records"] == 3
    assert refusal(spare.send, done) == (403, "not-yours")
    assert refusal(dead.send, journal) == (401, "bad-key")


def test_a_backlog_does_not_lose_the_fixture_that_the_desk_has_started(host, knockout):
    cup, device, earlier, friendly = host.add(knockout()), host.device("board-1"), Journal(), Journal()
    device.send(earlier)
    id = host.desk.ask("POST", f"/api/competitions/{cup}/start", {"fixture": "K1-1", "board": "board-1"})["id"]
    device.send(earlier.play("concede:Bo"))
    assert host.screen.sees("board", id="board-1")["match"]["card"]["id"] == id
    device.send(friendly)
    assert device.sees("duty")["match"] == friendly.id
    device.send(friendly.play("concede:Bo"))
    assert device.sees("duty")["match"] == id


def test_a_tablet_that_picks_its_board_again_can_send_all_its_unfinished_matches(host):
    device, journals = host.device("board-1"), [Journal(), Journal()]
    for journal in journals:
        device.send(journal)
    host.desk.ask("DELETE", "/api/boards/board-1/device")
    device = host.device("board-1")
    assert [device.send(journal.play("T20"))["records"] for journal in journals] == [2, 2]


def test_matches_begun_before_the_competition_came_to_the_host(host, knockout):
    competition = knockout()
    live, done = (Journal(competition.start(fixture)).play("D20") for fixture in ("K1-1", "K1-2"))
    competition.record("K1-2", done.match)
    cup, one, two = host.add(competition), host.device("board-1"), host.device("board-2")
    assert refusal(two.send, live, 0, 1) == refusal(two.send, done, 0, 1) == (403, "not-yours")
    assert one.send(live)["note"] is None
    assert host.view(cup)["done"] == 2


@pytest.mark.parametrize("mark", [{"competition": "\ud800", "name": "Cup"}, {"fixture": "K1-1"}, {"name": "Cup"}])
def test_a_match_of_an_unknown_competition_is_kept_with_a_note(host, mark):
    journal = Journal.of([json.dumps(json.loads(Journal().lines[0]) | {"fixture": mark}) + "\n"])
    assert host.device("board-1").send(journal)["note"] == "the host does not have that competition"


def test_a_claim_whose_answer_was_lost_can_be_made_again(host):
    first, second = (host.board.ask("POST", "/api/boards/table-1/claim", {"ticket": "t" * 20}) for _ in range(2))
    assert first == second


def test_screens_are_told_when_a_board_drops_out(host):
    device = host.device("board-1")
    with host.screen.socket() as screen:
        with device.socket():
            wait_for(screen, "board", id="board-1", online=True)
        wait_for(screen, "board", id="board-1", online=False, taken=True)


def test_a_winning_dart_can_be_undone_until_the_next_round_starts(host, knockout):
    cup, one, two = host.add(knockout()), host.device("board-1"), host.device("board-2")
    journal = one.take_call().play("D20")
    one.send(journal)
    journal.match.undo()
    one.send(journal)
    assert [host.fixture(cup, "K1-1")[key] for key in ("state", "board")] == ["playing", 1]
    one.send(journal.play("V0", "D20"))
    two.send(two.take_call().play("D20"))
    assert host.view(cup)["fixtures"][-1]["sides"] == ["Di", "Bo"]
    host.desk.ask("POST", f"/api/competitions/{cup}/start", {"fixture": "K2", "board": "board-2"})
    before = host.view(cup)
    journal.match.undo()
    assert "has started" in one.send(journal)["note"]
    assert host.view(cup) == before


def test_the_desks_result_outranks_a_boards(host, knockout):
    cup, device = host.add(knockout()), host.device("board-1")
    journal = device.take_call().play("D20")
    device.send(journal)
    host.step(cup, "record", "K1-1", [0, 1])
    journal.match.undo()
    assert device.send(journal.play("D20"))["note"] == "the desk has put back or decided the fixture"
    assert host.fixture(cup, "K1-1")["winner"] == "Di"


def test_a_match_played_offline_after_its_call_moved_is_kept_for_the_desk(host, knockout):
    cup, device = host.add(knockout()), host.device("board-1")
    journal = device.take_call().play("D20")
    host.step(cup, "call", "K1-1", 2)
    assert "not called to Board 1" in device.send(journal)["note"]
    assert host.fixture(cup, "K1-1")["state"] == "ready"
    host.desk.ask("POST", f"/api/matches/{journal.id}/record")
    assert host.fixture(cup, "K1-1")["winner"] == "Ann"
    assert host.desk.sees("desk")["matches"][0]["note"] is None


def test_a_board_cannot_play_its_fixture_under_other_rules(host, knockout):
    cup, device = host.add(knockout()), host.device("board-1")
    document = json.loads(device.take_call().lines[0])
    document["config"] = json.loads(Match("X01_501", ["Ann", "Di"], startScore=40, legsToWin=2).dumps())["config"]
    assert "other players or rules" in device.send(Journal.of([json.dumps(document) + "\n"]))["note"]
    assert host.fixture(cup, "K1-1")["state"] == "ready"


def test_a_call_follows_a_change_of_name_or_handicap(host, knockout):
    cup, device = host.add(knockout()), host.device("board-1")
    first = device.take_call()
    host.step(cup, "change", "Ann", name="Anne")
    host.step(cup, "change", "Di", options={"startScores": 32})
    journal = device.take_call()
    assert [(each["name"], each["score"]) for each in journal.match.view()["players"]] == [("Anne", 40), ("Di", 32)]
    assert (journal.id, device.send(journal)["note"]) == (first.id, None)


def test_snooker_is_called_to_tables_while_darts_has_the_boards(host, knockout):
    host.add(knockout())
    host.add(Competition("knockout", ["Ed", "Flo"], game="Snooker", boards=1))
    assert [call["sides"] for call in host.device("table-1").sees("duty")["calls"]] == [["Ed", "Flo"]]
    assert [call["sides"] for call in host.device("board-1").sees("duty")["calls"]] == [["Ann", "Di"]]


def test_without_calls_any_board_takes_any_ready_fixture_once(host, knockout):
    cup, one, two = host.add(knockout(format="league", boards=0)), host.device("board-1"), host.device("board-4")
    first, rival = one.take_call(), two.take_call()
    assert one.send(first)["note"] is None
    assert two.send(rival.play("D20"))["note"]
    assert host.view(cup)["done"] == 0


def test_a_team_card_spreads_over_the_boards(host, knockout):
    teams = [{"name": "Lion", "squad": ["Ann", "Bo"]}, {"name": "Swan", "squad": ["Cy", "Di"]}]
    cup = host.add(knockout(teams, card=[{"name": "First"}, {"name": "Second"}]))
    one, two = host.device("board-1"), host.device("board-2")
    assert one.sees("duty")["calls"] == []
    for team in teams:
        host.step(cup, "line_up", "K1", team["name"], team["squad"])
    first, second = one.take_call(0), two.take_call(1)
    assert [one.send(first)["note"], two.send(second.play("D20"))["note"]] == [None, None]
    one.send(first.play("D20"))
    assert host.view(cup)["winners"] == ["Lion"]


def test_a_desks_step_sent_twice_is_taken_once(host, knockout):
    cup = host.add(competition := knockout(format="league"))
    body = {"records": 1, "arguments": {"name": "adjust", "values": ["Bo", 2], "named": {}}}
    host.desk.ask("POST", f"/api/competitions/{cup}/calls/step", body)
    assert refusal(host.desk.ask, "POST", f"/api/competitions/{cup}/calls/step", body) == (409, "changed")
    assert host.add(competition) == cup
    assert host.view(cup)["tables"][0]["rows"][0]["points"] == 2


def test_the_roster_reaches_the_boards_and_two_desks_cannot_overwrite_each_other(host):
    roster = Roster()
    roster.add("Ann")
    host.desk.ask("PUT", "/api/roster", {"text": roster.dumps(), "was": None})
    assert [person["name"] for person in host.device("board-1").sees("roster")["people"]] == ["Ann"]
    assert refusal(host.desk.ask, "PUT", "/api/roster", {"text": Roster().dumps(), "was": None}) == (409, "changed")


def test_a_result_is_not_kept_out_because_another_board_was_lagging(host, knockout):
    id = host.add(knockout(format="league", boards=0))
    slow, quick = host.device("board-1"), host.device("board-2")
    slow.send(first := slow.take_call())
    call = next(each for each in quick.sees("duty")["calls"] if "Ann" in each["sides"])
    assert "Ann is still playing" in quick.send(second := Journal.of([call["document"]]))["note"]
    slow.send(first.play("D20"))
    assert quick.send(second.play("S20"))["note"] is None
    host.step(id, "put_back", call["fixture"])
    for action in ("S10", "D5"):
        assert "put back" in quick.send(second.play(action))["note"]


def test_a_match_joins_its_competition_once_that_is_put_on_again(host, knockout):
    cup, device = host.add(knockout()), host.device("board-1")
    journal = device.take_call()
    host.desk.ask("PUT", f"/api/competitions/{cup}", {"on": False})
    assert device.send(journal)["note"] == "the desk has put the competition away"
    host.desk.ask("PUT", f"/api/competitions/{cup}", {"on": True})
    assert device.send(journal.play("D20"))["note"] is None
    assert host.fixture(cup, "K1-1")["winner"] == "Ann"


def test_calls_whose_players_are_at_another_board_come_last(host, knockout):
    host.add(knockout(format="league", boards=0))
    one, two = host.device("board-1"), host.device("board-2")
    one.send(journal := one.take_call())
    playing = {each["name"] for each in journal.match.view()["players"]}
    calls = two.sees("duty")["calls"]
    assert [len(call["busy"]) for call in calls] == [0, 1, 1, 1, 1]
    assert all(set(call["busy"]) == playing & set(call["sides"]) for call in calls)
    one.send(journal.play("D20"))
    assert not any(call["busy"] for call in two.sees("duty")["calls"])


def test_a_cleared_match_leaves_the_screens_until_it_is_played_on(host):
    device, journal = host.device("board-1"), Journal()
    device.send(journal)
    host.desk.ask("DELETE", "/api/boards/board-1/match")
    assert (host.screen.sees("board", id="board-1")["match"], device.sees("duty")["match"]) == (None, None)
    device.send(journal.play("T20"))
    assert host.screen.sees("board", id="board-1")["match"]["card"]["id"] == journal.id
    assert device.sees("duty")["sides"] == ["Ann", "Bo"]


@pytest.mark.slow
def test_next_week_a_board_is_offered_its_fixture_but_not_an_abandoned_friendly(tmp_path, knockout):
    with RunningHost(tmp_path / "club") as host:
        host.add(knockout())
        one, two = host.device("board-1"), host.device("board-2")
        one.send(fixture := one.take_call())
        two.send(friendly := Journal())
        host.kill()
        with closing(sqlite3.connect(host.folder / "club.sqlite")) as database, database:
            database.execute("UPDATE matches SET changed = changed - 7 * 86400")
        host.start()
        assert [device.sees("duty")["match"] for device in (one, two)] == [fixture.id, None]
        host.desk.ask("POST", f"/api/matches/{friendly.id}/hand-over", {"board": "board-2"})
        assert two.sees("duty")["match"] == friendly.id
