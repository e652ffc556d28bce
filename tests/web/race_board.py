"""Helpers for the race pages."""

import random

from chalker import Match

PLAYERS = ["Ann", "Bo"]


def part_played(game, players=None):
    """A match with a move to choose."""
    match, rng = Match(game, players, seed=2), random.Random(2)
    for count in range(400):
        if match.view()["over"] or (count > 30 and len(match.view()["moves"]) > 1):
            break
        match.play(rng.choice(match.legal_actions()))
    return match


def tap_board(app, selector):
    app.settle()
    box = app.page.locator(f".race-board {selector}").last.bounding_box()
    app.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_cell(app, label):
    tap_board(app, f'[data-cell="{label}"]')


def last_action(app):
    return app.match().history()[-1]["action"]


def places_drawn(app, seat):
    piles = app.page.locator(f'.race-pile[data-seat="{seat}"]')
    return sorted(piles.evaluate_all("(piles) => piles.map((pile) => pile.dataset.place)"))


def offered(app):
    app.settle()
    return app.page.locator(".race-move").evaluate_all("(buttons) => buttons.map((button) => button.dataset.action)")


_WATCH_FLIGHTS = """() => {
  window.animate ??= Element.prototype.animate;
  window.flights = [];
  Element.prototype.animate = function (frames, timing) {
    const cells = [...document.querySelectorAll("[data-cell]")];
    const at = (transform) => transform.match(/[\\d.]+/g).slice(0, 2).join(" ");
    const cellOf = (frame) => cells.findLast((cell) => at(cell.getAttribute("transform")) === at(frame.transform));
    const labels = frames.map((frame) => cellOf(frame)?.dataset.cell ?? "~");
    flights.push(labels.filter((label, index) => label !== labels[index - 1]).join(" "));
    return animate.call(this, frames, timing);
  };
}"""


def watch_flights(app):
    """`flights` then lists the cells of each piece that moves, with ~ for a stretch between cells."""
    app.page.evaluate(_WATCH_FLIGHTS)


def flights(app):
    return app.page.evaluate("() => flights")


def tap_first_move(app):
    """By the board alone. Among many moves, the first badge picks a piece first."""
    if offered(app)[0] is None:
        tap_board(app, ".race-badge:first-of-type")
    tap_board(app, ".race-badge:first-of-type" if len(offered(app)) > 1 else ".race-ring.target")
