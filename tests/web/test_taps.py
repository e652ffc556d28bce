"""A double tap acts once, and taps that are meant all count."""

import pytest
from playwright.sync_api import expect


def actions(app):
    return [entry["action"] for entry in app.match().history()]


@pytest.mark.slow
def test_the_second_tap_does_not_land_on_the_next_screen(app):
    app.resize("phone")
    app.pick("X01_501")
    box = app.button("New game").bounding_box()
    app.double_tap((box["x"] + box["width"] * 0.62, box["y"] + box["height"] / 2), drawn=True)
    app.at(0)
    assert (len(app.stored()), actions(app)) == (1, [])


@pytest.mark.slow
def test_opening_a_saved_match_keeps_what_can_be_redone(app):
    app.start("X01_501", actions=["T20"])
    app.press("z")
    app.at(0)
    app.home()
    app.button("Load game").click()
    box = app.page.locator(".saved-match").bounding_box()
    app.double_tap((box["x"] + box["width"] * 0.8, box["y"] + box["height"] - 5), drawn=True)
    assert app.cursor == 0
    expect(app.button("Redo")).to_be_enabled()


@pytest.mark.parametrize("gap_ms", [0, 130, 250])
@pytest.mark.slow
def test_a_turn_is_ended_once_whether_or_not_the_first_tap_has_been_drawn(app, gap_ms):
    app.start("Snooker")
    app.double_tap(app.button("End turn"), gap_ms)
    assert actions(app) == ["end"]


@pytest.mark.slow
def test_a_tap_that_waits_for_a_slow_engine_is_not_given_to_the_next_player(app):
    app.start("Snooker")
    app.page.workers[0].evaluate("""() => {
      const answer = self.onmessage;
      self.onmessage = (event) => setTimeout(() => (self.onmessage = answer)(event), 500);
    }""")
    app.double_tap(app.button("End turn"))
    assert actions(app) == ["end"]


@pytest.mark.slow
def test_a_throw_is_made_once(app):
    app.set("race.forced", False)
    app.start("Ludo", seed=1)
    app.double_tap(app.button("Throw"), drawn=True)
    assert len(actions(app)) == 1


@pytest.mark.slow
def test_a_dialog_is_not_answered_or_closed_by_the_tap_that_opened_it(app):
    app.double_tap(app.button("Settings"))
    expect(app.page.get_by_role("dialog")).to_be_visible()


@pytest.mark.slow
def test_a_row_that_moves_under_the_finger_is_not_removed_too(app):
    app.pick("Cricket")
    for _ in range(2):
        app.button("Add player").click()
    app.double_tap(app.button("Remove player 3"))
    expect(app.page.locator(".seat")).to_have_count(3)


@pytest.mark.slow
def test_taps_that_are_meant_all_count(app):
    app.start("Snooker")
    red, end = app.button("Pot red, 1"), app.button("End turn")
    app.taps(red, red, end, red, gap_ms=130)
    assert actions(app) == ["red", "red", "end", "red"]
    app.taps(*[app.button("Undo")] * 3, gap_ms=130)
    assert app.cursor == 1
    app.taps(end, end, gap_ms=1500)
    assert actions(app) == ["red", "end", "end"]
