"""The caller, the wake lock and zooming, against stand-ins that are as strict as iOS."""

import pytest

from tests.web.driver import wait_until

pytestmark = pytest.mark.slow

STRICT_DEVICE = """() => {
  const inTap = () => ["click", "keydown", "keyup"].includes(window.event?.type) && window.event.isTrusted;
  const device = (window.device = { heard: [], locks: [], speaks: false });
  const voice = { name: "Local", lang: "en-GB", localService: true };
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [voice];
  speechSynthesis.speak = ({ text }) => {
    device.speaks ||= inTap();
    if (device.speaks && text) device.heard.push(text);
  };
  navigator.wakeLock.request = async () => {
    if (!inTap() && !device.locks.length) throw new DOMException("no tap", "NotAllowedError");
    const lock = { released: false, release: async () => void (lock.released = true) };
    device.locks.push(lock);
    return lock;
  };
}"""


@pytest.fixture
def device(app):
    app.page.evaluate(STRICT_DEVICE)
    return lambda expression: app.page.evaluate(f"() => device.{expression}")


def test_the_caller_is_heard(app, device):
    app.start("X01_501", ["Ann", "Bo"], ["T20", "T20"])
    app.button("Caller").tap()
    app.press("t", "2", "0", "Enter")
    wait_until(lambda: device("heard"))
    assert device("heard")[0].lower().startswith("one hundred and eighty")


def test_a_refused_wake_lock_is_asked_for_again_and_given_up_after_the_match(app, device):
    def held():
        return device("locks.filter((lock) => !lock.released).length")

    app.new_game("Snooker")
    app.settle()
    assert held() == 0
    for cursor in (1, 2):
        app.button("End turn").tap()
        app.at(cursor)
        assert held() == 1
    device("locks[0].release()")
    app.page.evaluate("() => void document.dispatchEvent(new Event('visibilitychange'))")
    assert held() == 1
    app.home()
    wait_until(lambda: held() == 0)


@pytest.mark.parametrize("game", ["X01_501", "Chaupar"])
def test_nothing_on_a_match_page_zooms_on_two_quick_taps(app, game):
    app.start(game)
    zooming = "(all) => all.filter((each) => getComputedStyle(each).touchAction === 'auto').map((each) => each.tagName)"
    assert app.page.locator("main, main *").evaluate_all(zooming) == []
