"""A short tour in Firefox and in WebKit. tests/web/install_browsers installs both."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.support.wait import WebDriverWait

from chalker import Match
from tests.web.driver import JOURNALS, PATIENCE_MS, serving, wait_until

pytestmark = pytest.mark.slow


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return stop(f"no {names[0]}: run tests/web/install_browsers")


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"), env=os.environ | {"HOME": str(home)})
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit(home):
    port = free_port()
    command = [program("xvfb-run"), "-a", program("dbus-run-session"), program("WebKitWebDriver"), f"--port={port}"]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(command, env=os.environ | {"HOME": str(home)}, start_new_session=True) as driver:
        try:
            wait_until(lambda: is_connectable(port, "127.0.0.1"))
            with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as browser:
                yield browser
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


class Tour:
    def __init__(self, browser):
        self.browser = browser
        self.wait = WebDriverWait(browser, PATIENCE_MS / 500, 0.1, [StaleElementReferenceException])

    def find(self, selector):
        return self.wait.until(lambda _: self.browser.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        self.wait.until(lambda _: self.find(selector).click() is None)

    def choose(self, label):
        button = f'//button[normalize-space()="{label}"]'
        self.wait.until(lambda _: self.browser.find_element(By.XPATH, button).click() is None, label)

    def reads(self, selector, text):
        self.wait.until(lambda _: text in self.find(selector).get_property("textContent"), text)

    def in_text(self, selector):
        """The editor's text is in a shadow root."""
        search = "return document.querySelector('.bench-text > *')?.shadowRoot.querySelector(arguments[0])"
        return self.wait.until(lambda _: self.browser.execute_script(search, selector), selector)

    def open_drafts(self):
        self.find('html[data-engine="ready"]')
        self.click('.families [data-family="race"]')
        self.choose("Design a game")

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def at(self, cursor):
        self.find(f'main[data-cursor="{cursor}"]')

    def new_game(self, family, game):
        self.click(f'.families [data-family="{family}"]')
        self.click(f'[data-game="{game}"]')
        self.click(".setup-go button")
        self.at(0)

    def see_each_page(self):
        for page in ("Stats", "Edit", "Main"):
            self.click('[aria-label="Next page"]')
            self.find(f'main[data-page="{page}"] > :not(.message)')
        self.click('[aria-label="Start page"]')

    def saved_actions(self):
        stored = self.browser.execute_async_script(f"({JOURNALS})().then(JSON.parse).then(arguments[0])")
        matches = [Match.loads("".join(each["lines"])) for each in stored]
        return [[entry["action"] for entry in match.history()] for match in matches]


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_each_family_is_scored_and_saved_and_reloads_with_the_server_gone(launch, site, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with launch(tmp_path) as browser:
        tour = Tour(browser)
        browser.set_window_size(1200, 900)
        with serving(site.files) as server:
            browser.get(server.url())
            tour.find('html[data-engine="ready"][data-offline="ready"]')
        # A program clicks faster than a hand.
        browser.execute_script("localStorage.setItem('chalker.tapGuard', '0')")
        browser.execute_script("localStorage.setItem('chalker.race.forced', 'false')")
        tour.new_game("race", "Ur")
        tour.press(" ")
        tour.at(1)
        tour.see_each_page()
        tour.new_game("darts", "X01_501")
        tour.press("t20", webdriver.Keys.ENTER)
        tour.at(1)
        tour.see_each_page()
        tour.new_game("snooker", "Snooker")
        tour.press("17")
        tour.at(2)
        tour.see_each_page()

        browser.execute_script("location.reload(); document.documentElement.dataset.engine = 'reloading'")
        tour.find('html[data-engine="ready"]')
        tour.click(".saved-match")
        tour.at(2)
        end_turn = tour.find('[aria-keyshortcuts="Space"]')
        browser.execute_script("localStorage.setItem('chalker.tapGuard', '30000')")  # However slow the clicks.
        webdriver.ActionChains(browser, 0).click(end_turn).click().perform()
        tour.at(3)
        tour.find("html:not([data-busy])")
        snooker, darts, [throw] = tour.saved_actions()
        assert (snooker, darts, throw[:6]) == (["red", "black", "end"], ["T20"], "throw:")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_rulebook_is_edited_tried_and_kept(launch, site, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with launch(tmp_path) as browser, serving(site.files) as server:
        tour = Tour(browser)
        browser.set_window_size(1200, 900)
        browser.get(server.url())
        browser.execute_script("localStorage.setItem('chalker.tapGuard', '0')")
        tour.open_drafts()
        tour.click('.new-draft option[value=""]')
        tour.choose("Start a draft")
        tour.in_text(".cm-line:nth-child(2)").click()
        tour.press(webdriver.Keys.END, " Two: three")
        tour.reads('[aria-label="Messages"]', 'Two: three"')  # The cure for the whole line, and not for half of it.
        tour.choose("Fix")
        tour.reads('[aria-label="Messages"]', "No errors")
        tour.find(".bench [data-cell]")
        tour.click('nav [data-pane="Test"]')
        tour.reads("[data-games]", "500 games")

        browser.execute_script("location.reload(); document.documentElement.dataset.engine = 'reloading'")
        tour.open_drafts()
        tour.click("button.draft")
        assert "Two: three" in tour.in_text(".cm-line:nth-child(2)").text
