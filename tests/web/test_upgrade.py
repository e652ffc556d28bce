"""A browser that 0.1.0 has used. data/storage-0.1.0.json is all that it had stored, and must never be rewritten."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

STORAGE = (Path(__file__).with_name("data") / "storage-0.1.0.json").read_text()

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


def test_everything_is_kept_and_plays_on(new_app):
    app = new_app(service_workers="block")
    app.page.route(f"{app.url}blank", lambda route: route.fulfill(content_type="text/html", body=""))
    app.page.goto(f"{app.url}blank")
    app.page.evaluate(RESTORE, STORAGE)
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
