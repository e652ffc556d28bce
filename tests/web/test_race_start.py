"""Numbers of players and house rules on the start page."""

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_ludo_for_two_with_a_house_rule(app):
    app.pick("Ludo")
    fields = app.page.locator(".seats input[type=text]")
    expect(fields).to_have_count(4)
    for _ in range(2):
        app.page.get_by_role("button", name="Remove").last.click()
        app.settle()
    assert [field.get_attribute("placeholder") for field in fields.all()] == ["Red", "Yellow"]
    app.button("Options").click()
    app.settle()
    app.page.get_by_role("switch", name="No blocks").click()
    app.button("Done").click()
    app.settle()
    app.button("New game").click()
    app.at(0)
    view = app.view()
    assert [(player["name"], player["seat"]) for player in view["players"]] == [("Red", "red"), ("Yellow", "yellow")]
    assert view["title"] == "Ludo, house rules"
