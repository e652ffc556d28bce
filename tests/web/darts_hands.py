"""A scorer's hands and eyes on the darts pages."""

from playwright.sync_api import expect

from tests.darts.chalking import NAMES

PAIR = NAMES[:2]
SIXTEEN = [*NAMES[:8], "Isabella", "Jo", "Kit", "Lou", "Mohammed", "Nan", "Oz", "Pat"]


def tap(app, *names):
    """Tap buttons that together make one action."""
    with app.acting():
        for name in names:
            app.button(name).tap()


def type_keys(app, keys):
    """As fast as they can be sent; `.` stands for Enter."""
    app.press(*("Enter" if key == "." else key for key in keys.replace(" ", "")))


def logged(app):
    return " ".join(entry["action"] for entry in app.match().history())


def expect_scores(app, *scores):
    expect(app.page.locator("[data-score]")).to_have_text([str(score) for score in scores])


def guidance(app):
    return app.page.get_by_label("Guidance")


def card(app, name):
    return app.page.get_by_role("region", name=name, exact=True)


def check_page(app):
    app.check_layout()
    app.check_axe()
