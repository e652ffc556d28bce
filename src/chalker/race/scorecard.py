"""A race game as a screen shows it."""

from collections import Counter

from chalker.core.scorecard import Fact, Picture, Scores, SideScore
from chalker.race.display.types import Layout, RaceDetails, RaceView


def scores(view: RaceView, details: RaceDetails) -> Scores:
    # With one piece each, pieces home would read 0 to 0 until the last move.
    by_steps = all(len(player["pieces"]) == 1 for player in view["players"])
    hand: Fact = {"label": "To move", "text": " ".join(map(str, view["hand"]))}
    return {
        "length": "",
        "score_label": "To go" if by_steps else "Home",
        "sides": [_side(view, seat, details["layout"], by_steps) for seat in range(len(view["players"]))],
        "situation": [hand] if view["hand"] and not view["over"] else [],
        "latest": _latest(view),
        "cheer": False,
        "feats": [],
        "picture": _picture(view, details["layout"]),
    }


def _side(view: RaceView, seat: int, layout: Layout, by_steps: bool) -> SideScore:
    player = view["players"][seat]
    shown: SideScore = {
        "name": player["name"],
        "player": seat,
        "colour": layout["seats"][seat]["on_dark"],
        "state": "winner" if seat in view["winners"] else "turn" if seat == view["turn"] else None,
        "score": str(player["steps_left" if by_steps else "home"]),
        "tallies": [],
        "note": "",
        "figures": [],
    }
    if not by_steps:
        shown["note"] = f"{player['steps_left']} to go" if player["steps_left"] else ""
        shown["figures"] = [{"label": "Waiting", "text": str(player["reserve"])}]
        shown["progress"] = player["home"] / len(player["pieces"])
    return shown


def _latest(view: RaceView) -> str:
    throw, move = view["last_throw"], view["last_move"]
    moved_since = move and throw and view["phase"] == "throw" and throw["result"] == "move"
    last = move if moved_since else throw
    return f"{view['players'][last['seat']]['name']} {last['text']}" if last else ""


def _picture(view: RaceView, layout: Layout) -> Picture:
    centres = {cell["label"]: (round(cell["x"], 2), round(cell["y"], 2)) for cell in layout["cells"]}
    seats = layout["seats"]
    piles = Counter[tuple[str, int]]()
    for stack in view["board"]:
        piles[stack["cell"], stack["seat"]] += stack["count"]
    return {
        "background": layout["background"],
        "line": layout["line"],
        "cells": [
            (*centres[cell["label"]], cell["shape"] == "circle", cell["fill"])
            for cell in layout["cells"]
            if cell["used"]
        ],
        "edges": [(*centres[a], *centres[b]) for a, b in layout["edges"] if a in centres and b in centres],
        "jumps": [
            (*centres[link["source"]], *centres[link["target"]], link["forward"])
            for link in layout["links"]
            if link["source"] in centres and link["target"] in centres
        ],
        "pieces": [
            (*centres[cell], seats[seat]["color"], seats[seat]["ink"], count)
            for (cell, seat), count in piles.items()
            if cell in centres
        ],
    }
