"""Browsers that earlier releases have used. Each file in data/ is all that one had stored. Never rewrite one."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.workbench import Workbench

pytestmark = pytest.mark.slow

RESTORE = """async (text) => {
  const { version, stores, localStorage: settings } = JSON.parse(
    text, (key, value) => (typeof value?.bytes === "string" ? new TextEncoder().encode(value.bytes) : value));
  Object.assign(localStorage, settings);
  const request = indexedDB.open("chalker", version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, entries }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}"""


def used_by(release, new_app):
    app = new_app(service_workers="block")
    app.page.route(f"{app.url}blank", lambda route: route.fulfill(content_type="text/html", body=""))
    app.page.goto(f"{app.url}blank")
    app.page.evaluate(RESTORE, (Path(__file__).with_name("data") / f"storage-{release}.json").read_text("utf-8"))
    return app


def test_a_club_and_a_draft_are_kept(new_app):
    app = used_by("0.2.0", new_app).open()
    expect(app.page.locator(".saved-match")).to_contain_text("Killer")
    app.button("Competitions").click()
    app.page.locator(".cup-saved").click()
    expect(app.page.locator("main.cup-page")).to_contain_text("Anne")
    app.home()
    app.button("Pick players").click()
    expect(app.page.locator("dialog[open]")).to_contain_text("Dave")
    app.press("Escape")
    assert "title: Crossing" in Workbench(app).reopen().text


def test_everything_is_kept_and_plays_on(new_app):
    app = used_by("0.1.0", new_app)
    before = app.stored()
    app.open()
    darts = app.page.locator(".saved-match").filter(has_text="Finished")
    expect(darts.locator(".saved-player")).to_have_text(["Ann2", "Bo1"])
    expect(app.page.locator(".saved-match").filter(has_text="In play")).to_have_count(2)
    assert [each["lines"] for each in app.stored()] == [each["lines"] for each in before]

    app.resume()
    app.press("y", "1")
    app.at(5)
    assert app.view()["players"][0]["score"] == 16
    app.import_files({"exported by 0.1.0.json": "".join(before[0]["lines"])})
    app.at(5)
    assert len(app.stored()) == 3

    app.new_game("tiny.md")
    assert len(app.view()["players"][0]["pieces"]) == 2
    app.pick("Tuesday")
    expect(app.page.get_by_label("Who plays as player 2")).to_have_value("60")
    app.new_game("Tuesday")
    assert (app.view()["players"][0]["name"], app.view()["players"][0]["score"]) == ("Ann", 601)
