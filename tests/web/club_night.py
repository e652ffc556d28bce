"""A club's tablets and screens, in a browser that reaches the host by name over plain HTTP."""

from playwright.sync_api import expect

from tests.web.conftest import new_context
from tests.web.darts_hands import type_keys
from tests.web.driver import App

NAME = "club.test"
BROWSER_FLAGS = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server"]
# The browser logs these itself, whenever a request is refused or the host is away.
_NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")


def address(host, link=None):
    path = host.links[link].partition(f":{host.port}")[2] if link else "/"
    return f"http://{NAME}:{host.port}{path}"


class Device(App):
    def __init__(self, browser, host, **options):
        super().__init__(new_context(browser, **options).new_page(), address(host))
        self.host = host

    @property
    def faults(self):
        return [error for error in self.errors if not error.startswith(_NETWORK_NOISE)]

    def set_offline(self, offline):
        self.page.context.set_offline(offline)


class Tablet(Device):
    def join(self, board):
        self.page.goto(address(self.host, "board"))
        self.page.get_by_role("dialog").get_by_role("button", name=board).click()
        self.says("All sent")
        return self.ready()

    def leave(self):
        self.home()
        self.button("Leave club").click()
        with self.page.expect_response("**/device"):
            self.button("Leave").click()
        expect(self.page.locator(".board-panel")).to_have_count(0)

    def says(self, text):
        expect(self.page.locator(".board-status")).to_have_text(text)

    def caught_up(self):
        expect(self.page.locator('.board-status[data-unsent="0"]')).to_have_text("All sent")

    def take(self, about, button="Start"):
        self.home()
        self.page.locator(".board-duty", has_text=about).get_by_role("button", name=button).click()
        self.page.wait_for_selector("main[data-cursor]")

    def throw(self, *darts):
        for dart in darts:
            with self.acting():
                type_keys(self, f"{dart}.")


class Desk(Device):
    def draw_knockout(self, names, **numbers):
        """`numbers` are the form's, by their labels."""
        self.page.goto(address(self.host, "desk"))
        self.ready().button("New competition").click()
        self.button("As listed").click()
        self.page.get_by_label("Names", exact=True).fill("\n".join(names))
        for label, number in numbers.items():
            self.page.get_by_role("textbox", name=label, exact=True).fill(str(number))
        self.button("Make the draw").click()
        self.page.wait_for_selector("main.cup-page")
        return self


class Screen(Device):
    def watch(self, settings=""):
        self.page.goto(address(self.host, "screen") + settings)
        return self

    def board(self, number):
        return self.page.locator(f'.tv-match[data-board="board-{number}"]')

    def shows(self, number, *scores):
        expect(self.board(number).locator(".tv-score b")).to_have_text([str(score) for score in scores])
