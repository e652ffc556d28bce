"""Starting up: with no server, under a sub-path, over plain HTTP, after an update, and when it cannot."""

import functools
import http.server
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from chalker.web.publish import write_site
from chalker.web.server import tls_context
from chalker.web.site import build_site
from tests.web.chromium import cheap_launch_options
from tests.web.driver import PATIENCE_MS, App, serving

pytestmark = pytest.mark.slow

RACE_TO_100 = """
from chalker.darts import Outcome

def new_player_state(options):
    return 0

def apply_throw(score, dart, context):
    return Outcome(score + dart.points, points=dart.points, won=score + dart.points >= 100)

def public_state(score, context):
    return {"score": score}
"""


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """Like many hosts, it has not heard of WebAssembly."""
        return super().guess_type(path).replace("wasm", "octet-stream")

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietFiles, directory=folder))
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


def another_device(playwright):
    """A browser to which this computer is tablet.test, and which accepts its certificate."""
    options = cheap_launch_options(playwright)
    options["args"] += [
        "--host-resolver-rules=MAP tablet.test 127.0.0.1",
        "--no-proxy-server",
        "--ignore-certificate-errors",
    ]
    return playwright.chromium.launch(**options)


def stored_offline(app):
    app.page.wait_for_selector('html[data-offline="ready"]', timeout=PATIENCE_MS)


def test_under_a_sub_path_it_installs_and_reloads_in_mid_game_with_the_server_gone(new_app, site, tmp_path):
    write_site(site, tmp_path / "club/scorer")
    with static_host(tmp_path) as host:
        app = new_app(f"{host}club/scorer/").open()
        stored_offline(app)
        manifest = app.page.context.new_cdp_session(app.page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], app.url)
    app.page.context.set_offline(True)
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    app.start("Ur", actions=["throw:2"])
    app.start("X01_501", actions=["T20"])
    app.new_game("Snooker", ["Ann", "Bo"])
    app.press("1", "7")
    app.at(2)
    app.reload()
    app.press("1")
    app.at(3)
    assert app.view()["players"][0]["score"] == 9
    for family in ("race", "darts"):
        app.home()
        expect(app.page.locator(".saved-match")).to_have_count(3)
        app.resume(2)
        expect(app.page.locator("main")).to_have_attribute("data-family", family)
        app.press("z")
        app.at(0)


def test_the_last_view_shows_and_taps_wait_while_the_engine_starts(new_app):
    app = new_app(service_workers="block").open()
    app.start("Snooker", actions=["red"])
    held = []
    app.page.context.route("**/engine.zip", lambda route: held.append(route))
    app.page.reload()
    app.resume()
    app.press("7", "1")
    while not held:
        app.page.wait_for_timeout(50)
    assert (app.cursor, app.page.locator("html").get_attribute("data-engine")) == (1, "starting")
    held[0].continue_()
    app.ready().at(3)


def test_over_plain_http_it_says_so_and_needs_no_request_once_loaded(playwright, site):
    with another_device(playwright) as browser:
        with serving(site.files) as server:
            app = App(browser.new_page(), server.url("tablet.test")).open()
        expect(app.page.get_by_role("status")).to_contain_text("a reload needs the server")
        app.page.on("request", lambda request: app.errors.append(request.url))
        for game in ("X01_501", "Ur", "Snooker"):
            app.new_game(game, ["Łucja", "Bo"])
            for page in ("Stats", "Edit", "Main"):
                app.go(page)
        app.press("1")
        app.at(1)
        assert app.errors == []


def test_a_new_version_waits_for_the_match_and_brings_the_users_own_games(new_app, site, tmp_path, monkeypatch):
    for name, text in {
        "presets.toml": 'Quick = { ruleSet = "elsewhere/deep/child.md", pieces = 2 }',
        "elsewhere/rulebook.md": "---\nslug: mine\nparent: senet\n---\n",
        "elsewhere/deep/child.md": "---\nparent: mine\n---\n",
        "rulesets/Race100.py": RACE_TO_100,
        "packages/pub_games/__init__.py": "",
        "packages/pub_games/century.py": RACE_TO_100,
        "packages/pub_games-1.dist-info/METADATA": "Name: pub_games\nVersion: 1\n",
        "packages/pub_games-1.dist-info/entry_points.txt": "[chalker.darts.rule_sets]\nCentury = pub_games.century\n",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    with serving(site.files) as server:
        app = new_app(server.url()).open()
        stored_offline(app)
        app.start("Snooker")
        monkeypatch.syspath_prepend(tmp_path / "packages")
        server.files = build_site(tmp_path).files
        app.page.evaluate("() => void document.dispatchEvent(new Event('visibilitychange'))")
        app.press("1")
        app.at(1)
        app.home()
        with app.page.expect_navigation():
            app.button("Update").click()
        app.ready().new_game("Quick")
        assert len(app.view()["players"][0]["pieces"]) == 2
        app.new_game("Century")
        app.new_game("Race100")
        app.home()
        app.resume()
        app.go("Stats")
        expect(app.page.locator(".log .empty")).to_be_visible()
        assert len(app.page.evaluate("() => caches.keys()")) == 1


def test_blocked_webassembly_is_reported(new_app, site):
    page = site.files["index.html"].replace(b" 'wasm-unsafe-eval'", b"")
    with serving({**site.files, "index.html": page}) as server:
        app = new_app(server.url(), service_workers="block")
        app.page.goto(app.url)
        expect(app.page.get_by_role("alert")).to_contain_text("WebAssembly is blocked")
        expect(app.button("Load game")).to_be_enabled()


def test_a_failed_download_is_reported_and_can_be_tried_again(new_app, site):
    with serving({name: data for name, data in site.files.items() if not name.endswith(".wasm")}) as server:
        app = new_app(server.url(), service_workers="block")
        app.page.goto(app.url)
        expect(app.page.get_by_role("alert")).to_contain_text("the download was interrupted")
        server.files = site.files
        app.button("Try again").click()
        app.ready().new_game("Practice")
        app.errors.clear()


def test_an_interrupted_first_download_is_made_again_when_the_network_returns(new_app, site):
    with serving({name: data for name, data in site.files.items() if not name.endswith(".wasm")}) as server:
        app = new_app(server.url())
        app.page.goto(app.url)
        expect(app.page.get_by_role("status")).to_contain_text("The download for use offline was interrupted")
        expect(app.page.get_by_role("alert")).to_contain_text("will be tried again")
        server.files = site.files
        app.page.evaluate("() => void dispatchEvent(new Event('online'))")
        stored_offline(app.ready())
        app.errors.clear()


def test_over_https_another_device_keeps_the_app_offline(playwright, site, certificate):
    with another_device(playwright) as browser:
        with serving(site.files, tls=tls_context(*certificate)) as server:
            app = App(browser.new_page(), server.url("tablet.test")).open()
            stored_offline(app)
        app.page.context.set_offline(True)
        app.page.reload()
        app.ready().new_game("Snooker")
        app.press("1")
        app.at(1)
        assert app.url.startswith("https://")
        assert app.page.evaluate("() => isSecureContext && 'wakeLock' in navigator")


def test_with_no_storage_a_match_still_plays(new_app):
    app = new_app(service_workers="block")
    app.page.add_init_script("""
      IDBFactory.prototype.open = Storage.prototype.setItem = () => { throw new DOMException("no", "SecurityError"); };
    """)
    app.open()
    expect(app.page.get_by_role("alert")).to_contain_text("cannot be saved")
    app.new_game("Snooker")
    app.press("1")
    app.at(1)
    expect(app.page.get_by_role("alert")).to_contain_text("Not saved")


def test_a_quota_that_the_browser_enforces_is_flagged(new_app):
    app = new_app(service_workers="block")
    devtools, origin = app.page.context.new_cdp_session(app.page), app.url.rstrip("/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 4000})
    app.open().new_game("Snooker")
    app.press("1", "7", "1", "7")
    app.at(4)
    expect(app.page.get_by_role("alert")).to_contain_text("Not saved: this device's storage is full")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    app.press("1")
    app.at(5)
    expect(app.page.get_by_role("alert")).to_have_count(0)
    assert len(app.match().history()) == 5
