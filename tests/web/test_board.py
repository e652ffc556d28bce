"""Tablets that score for a club's host."""

import json
import re

import pytest
from playwright.sync_api import expect

from chalker import Competition
from chalker.club.roster import Roster
from tests.host.driver import RunningHost
from tests.web.chromium import cheap_launch_options
from tests.web.club_night import BROWSER_FLAGS, NAME, Desk, Screen, Tablet, address
from tests.web.darts_hands import expect_scores, logged
from tests.web.driver import TIGHT, wait_until

FLAGS = ("--name", NAME)
NINE_DARTER = ["t20", "t20", "t20", "1", "1", "1", "t20", "t20", "t20", "1", "1", "1", "t20", "t19", "d12"]


@pytest.fixture(scope="module")
def browser(playwright):
    options = cheap_launch_options(playwright)
    launched = playwright.chromium.launch(**options | {"args": options["args"] + BROWSER_FLAGS})
    yield launched
    launched.close()


@pytest.fixture
def host(tmp_path):
    with RunningHost(tmp_path / "Red Lion", *FLAGS) as running:
        yield running
    assert running.log.read_text() == ""


@pytest.fixture
def new(browser, host):
    devices = []

    def make(kind, **options):
        devices.append(kind(browser, host, **options))
        return devices[-1]

    yield make
    for each in devices:
        each.page.context.close()
    assert [fault for each in devices for fault in each.faults] == []


def on_the_host(host):
    return [" v ".join(row["sides"]) for row in host.desk.sees("desk")["matches"]]


@pytest.mark.slow
def test_a_device_sends_only_what_is_scored_between_joining_and_leaving(host, new):
    tablet, asked = new(Tablet), []
    tablet.page.on("request", lambda sent: "/api/" in sent.url and asked.append(sent.url))
    tablet.page.on("websocket", lambda socket: asked.append(socket.url))
    tablet.open().new_game("X01_501", ["Private", "Match"])
    assert not tablet.page.evaluate("isSecureContext")
    tablet.throw("t20")
    tablet.home()
    assert asked == []

    host.device("board-2")
    tablet.page.goto(address(host, "board"))
    expect(tablet.button("Board 2 In use")).to_be_disabled()
    assert "#" not in tablet.page.url
    tablet.check_layout(sizes=TIGHT)
    tablet.button("Board 1").click()
    expect(tablet.page.get_by_label("Club", exact=True)).to_contain_text("sent to Red Lion")
    tablet.check_axe()
    tablet.resume()
    tablet.settle()

    screen = new(Screen).watch()
    tablet.new_game("X01_501", ["Ann", "Bo"])
    tablet.throw("t20", "t20")
    screen.shows(1, 381, 501)
    with tablet.acting():
        tablet.button("Undo").click()
    screen.shows(1, 441, 501)
    tablet.caught_up()
    tablet.check_layout(sizes=TIGHT, score_px=32)

    tablet.leave()
    assert host.board.ask("GET", "/api/boards")["boards"][0]["free"]
    asked.clear()
    tablet.resume()
    tablet.throw("t20")
    tablet.settle()
    assert (asked, on_the_host(host)) == ([], ["Ann v Bo"])


@pytest.mark.slow
def test_a_knockout_outlasts_a_restart_and_a_board_that_is_offline_for_a_whole_match(host, new):
    one, two = new(Tablet).join("Board 1"), new(Tablet).join("Board 2")
    screen = new(Screen, viewport={"width": 1920, "height": 1080}).watch("&show=boards")
    numbers = {"Legs to win": 1, "Boards or tables": 2}
    desk = new(Desk).draw_knockout(["Ann", "Bo", "Cy", "Di"], **numbers)

    expect(two.page.locator(".board-duty")).to_contain_text("Bo v Cy")
    two.set_offline(True)
    two.take("Bo v Cy")
    two.throw(*NINE_DARTER)
    two.says("Host away: 16 changes to send")
    two.home()
    expect(two.page.locator(".board-duty")).to_contain_text("Bo wins")

    one.take("Ann v Di")
    one.throw("t20")
    screen.shows(1, 441, 501)
    host.kill()
    expect(screen.page.get_by_role("alert")).to_contain_text("out of reach")
    expect(screen.board(1)).to_contain_text("Not live")
    one.throw("t20", "t20")
    one.says("Host away: 2 changes to send")
    host.start(*FLAGS)
    one.caught_up()
    screen.shows(1, 321, 501)
    expect(screen.board(1)).not_to_contain_text("Not live")
    one.throw(*NINE_DARTER[3:])

    two.set_offline(False)
    two.caught_up()
    one.button("Next match").click()
    one.take("Ann v Bo")
    one.throw(*NINE_DARTER)
    one.caught_up()
    expect(desk.page.get_by_label("Winner")).to_contain_text("Ann")
    view = host.view(host.desk.sees("club")["competitions"][0])
    assert (view["winners"], [each["how"] for each in view["fixtures"]]) == (["Ann"], ["match"] * 3)
    for tablet in (one, two):
        for stored in tablet.stored():
            assert host.lines(json.loads(stored["lines"][0])["id"]) == stored["lines"]

    screen.watch("&show=highlights")
    expect(screen.page.locator(".tv-honours li")).to_have_text(["Ann4", "Bo2", "Ann141", "Bo141"])
    screen.watch("&show=draw&seconds=1")
    expect(screen.page.get_by_label("Winner")).to_contain_text("Ann")


@pytest.mark.slow
def test_what_is_unsent_survives_a_reload_and_a_lost_answer_doubles_nothing(host, new):
    tablet = new(Tablet).join("Board 1")
    tablet.new_game("X01_501", ["Ann", "Bo"])
    tablet.caught_up()
    hanging = []
    tablet.page.route("**/records", hanging.append)
    tablet.throw("t20", "t19", "t18")
    tablet.says("Catching up: 3 changes to send")

    def lose_the_answer(route):
        host.client(route.request.headers["authorization"].split()[1]).request(
            "POST", route.request.url.partition(f":{host.port}")[2], route.request.post_data_buffer
        )
        route.abort()

    tablet.page.route("**/records", lose_the_answer)
    tablet.page.reload()
    tablet.says(re.compile(r"Host away: \d changes to send"))
    tablet.page.unroute_all(behavior="ignoreErrors")
    tablet.caught_up()
    assert host.lines(tablet.match().id) == tablet.stored()[0]["lines"]


@pytest.mark.slow
def test_a_match_that_the_host_faults_on_holds_up_no_other(host, new):
    tablet = new(Tablet).join("Board 1")
    tablet.new_game("X01_501", ["Ann", "Bo"])
    tablet.caught_up()
    fault = {"reason": "fault", "message": "the host has failed"}
    tablet.page.route(f"**/{tablet.match().id}/records", lambda route: route.fulfill(status=500, json=fault))
    tablet.throw("t20")
    tablet.new_game("X01_501", ["Cy", "Di"])
    tablet.throw("t19")
    new(Screen).watch().shows(1, 444, 501)
    tablet.says("The host cannot take them yet: 1 change to send")


@pytest.mark.slow
def test_a_match_goes_on_at_another_board_and_comes_back(host, new):
    one, two, screen = new(Tablet).join("Board 1"), new(Tablet).join("Board 2"), new(Screen).watch("&show=boards")
    one.new_game("X01_501", ["Ann", "Bo"])
    one.throw("t20")
    one.caught_up()
    match = one.match().id
    one.set_offline(True)
    one.throw("1")
    host.desk.ask("POST", f"/api/matches/{match}/hand-over", {"board": "board-2"})
    two.take("Ann v Bo", "Go on")
    expect_scores(two, 441, 501)
    two.throw("t19")
    screen.shows(2, 384, 501)

    one.set_offline(False)
    expect(one.page.get_by_role("alert")).to_contain_text("handed to another board")
    assert logged(one) == "T20 S1"

    host.desk.ask("POST", f"/api/matches/{match}/hand-over", {"board": "board-1"})
    expect(two.page.get_by_role("alert")).to_contain_text("handed to another board")
    one.button("Use the host's").click()
    expect_scores(one, 384, 501)
    one.throw("t18")
    screen.shows(1, 330, 501)
    assert [each["view"]["players"][0]["score"] for each in one.stored()] == [330, 440]


@pytest.mark.slow
def test_a_dead_tablet_is_replaced_and_a_removed_one_is_told(host, new):
    first, spare = new(Tablet).join("Board 1"), new(Tablet)
    options = {"startScore": 220, "legsToWin": 1}
    cup = host.add(Competition("knockout", ["Ann", "Bo"], game="X01_501", options=options, boards=1))
    first.take("Ann v Bo")
    first.throw("t20", "t20", "t20", "1", "1", "1")
    first.caught_up()
    host.desk.ask("DELETE", "/api/boards/board-1/device")
    first.says("Removed by the desk")

    spare.join("Board 1").take("Ann v Bo", "Go on")
    spare.throw("d20")
    spare.caught_up()
    assert host.view(cup)["winners"] == ["Ann"]

    first.join("Board 2")
    first.home()
    expect(first.page.get_by_label("Club", exact=True)).to_contain_text("Board 2")


@pytest.mark.slow
def test_a_restored_host_gets_the_end_of_a_match_that_its_backup_has_in_play(host, new, tmp_path):
    tablet, options = new(Tablet).join("Board 1"), {"startScore": 40, "legsToWin": 1}
    cup = host.add(Competition("knockout", ["Ann", "Bo"], game="X01_501", options=options, boards=1))
    tablet.take("Ann v Bo")
    tablet.throw("10")
    tablet.caught_up()
    (backup := tmp_path / "backup.zip").write_bytes(host.desk.request("GET", "/api/backup").data)
    tablet.throw("d15")
    tablet.caught_up()
    tablet.new_game("X01_501", ["Cy", "Di"])
    tablet.home()
    host.folder = tmp_path / "restored"
    host.restart(*FLAGS, "--restore", backup)
    host.log.write_text(host.log.read_text().replace("Restored. Matches: 1. Competitions: 1.\n", ""))
    tablet.says("Removed by the desk")
    tablet.join("Board 1")
    wait_until(lambda: host.view(cup)["winners"] == ["Ann"])


@pytest.mark.slow
def test_a_team_night_marks_who_is_busy_and_a_board_is_told_what_the_desk_starts_on_it(host, new):
    teams = [{"name": "Lion", "squad": ["Ann", "Bo"]}, {"name": "Swan", "squad": ["Cy", "Di"]}]
    card, options = [{"name": "First"}, {"name": "Pairs", "players": 2}, {"name": "Last"}], {"startScore": 40}
    night = Competition("knockout", teams, game="X01_501", options=options | {"legsToWin": 1}, card=card, boards=2)
    for team in teams:
        night.line_up("K1", team["name"], {1: team["squad"][0], 2: team["squad"], 3: team["squad"][1]})
    cup, other, tablet = host.add(night), host.device("board-1"), new(Tablet).join("Board 2")
    other.send(first := other.take_call())
    expect(tablet.page.locator(".board-duty")).to_contain_text(["Bo v Di", "Still playing: Ann and Cy"])
    tablet.take("Last")
    tablet.throw("d20")
    tablet.caught_up()
    expect(tablet.button("Next match")).to_have_count(0)
    other.send(first.play("D20"))
    expect(new(Screen).watch("&show=draw").page.locator(".tv-frame > header")).to_contain_text("2 of 3 played")
    host.desk.ask("POST", f"/api/competitions/{cup}/start", {"fixture": "K1", "part": 2, "board": "board-2"})
    tablet.page.wait_for_function("() => JSON.parse(localStorage['chalker.duty']).match")
    tablet.button("Next match").click()
    tablet.take("Ann & Bo v Cy & Di", "Go on")
    tablet.throw("d20")
    wait_until(lambda: host.view(cup)["fixtures"][0]["score"] == [3, 0])


@pytest.mark.slow
def test_a_board_shows_the_clubs_people_and_gets_its_own_back(host, new):
    host.desk.ask("PUT", "/api/roster", {"text": Roster(["Member"]).dumps(), "was": None})
    tablet = new(Tablet).open()
    tablet.button("Form").click()
    tablet.button("People").click()
    tablet.page.get_by_label("Find or add names").fill("Family")
    tablet.button("Add").click()
    tablet.settle()
    tablet.home()
    suggested = tablet.page.locator("datalist option")
    expect(suggested).to_have_attribute("value", "Family")
    tablet.join("Board 1")
    expect(suggested).to_have_attribute("value", "Member")
    tablet.leave()
    expect(suggested).to_have_attribute("value", "Family")


@pytest.mark.slow
def test_a_wrong_link_says_so(host, new):
    tablet, screen = new(Tablet), new(Screen)
    tablet.page.goto(address(host) + "#board=wrong")
    expect(tablet.page.get_by_role("dialog")).to_contain_text("This link does not work")
    for key in ("wrong", "not a key", ""):
        screen.page.goto(f"{address(host)}screen.html#screen={key}")
        expect(screen.page.get_by_role("alert")).to_contain_text("This link does not work")
