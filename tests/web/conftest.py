import shutil
import subprocess

import pytest

from chalker.web.site import build_site
from tests.web.driver import SIZES, App, serving


@pytest.fixture(scope="session")
def site():
    return build_site()


@pytest.fixture(scope="session")
def url(site):
    with serving(site.files) as server:
        yield server.url()


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A self-signed certificate for 127.0.0.1 and tablet.test, and its key."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    folder = tmp_path_factory.mktemp("certificate")
    make = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext"
    subprocess.run(
        [*make.split(), "subjectAltName=IP:127.0.0.1,DNS:tablet.test"], cwd=folder, check=True, capture_output=True
    )
    return folder / "cert.pem", folder / "key.pem"


def new_context(browser, **options):
    width, height = SIZES["tablet"]
    usual = {"viewport": {"width": width, "height": height}, "has_touch": True, "reduced_motion": "reduce"}
    return browser.new_context(**usual | options)


@pytest.fixture
def new_app(browser, url):
    """Makes a tab, not yet opened, in a browser that has never seen the app. It costs a whole start of the engine."""
    apps = []

    def make(url=url, context=None, **options):
        apps.append(App((context or new_context(browser, **options)).new_page(), url))
        return apps[-1]

    yield make
    for each in apps:
        each.page.context.close()
    assert [error for each in apps for error in each.errors] == []


@pytest.fixture(scope="session")
def running_app(browser, url):
    return App(new_context(browser).new_page(), url).open()


@pytest.fixture
def app(running_app):
    """The start page with nothing saved. The tests share the tab, so that the engine starts only once."""
    page = running_app.page
    yield running_app
    errors, running_app.errors[:] = list(running_app.errors), []
    running_app.resize("tablet")
    page.emulate_media(reduced_motion="reduce")
    for _ in page.locator("dialog[open]").all():
        page.keyboard.press("Escape")
    running_app.forget_everything()
    assert errors == []
