"""An input just past, or far past, each documented limit, with the words that its refusal must hold."""

import json

from chalker import Match

RULEBOOK = "engine:\n  plugin: race\n  topology: {type: grid, rows: 3, cols: 8}\n  plugins:\n    mine:\n"
ROUTE = "      routes: {main: [[0, 0], [0, 1]]}\n"
SHOW, SHEET, CHECK = ("show", "in.json"), ("score", "Snooker3", "in.txt"), ("score", "in.yaml")
PRESETS = ("games", "--presets", "in.toml")


def save(**changes):
    return json.dumps(json.loads(Match("Practice").dumps()) | changes, separators=(",", ":"))


def rules(line):
    return f"{RULEBOOK}{ROUTE}      {line}\n"


def aliases():
    return "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)) + RULEBOOK + ROUTE


CASES = {
    "save size": (SHOW, lambda: "[" + "0," * (40 << 20), "32 MB"),
    "save depth": (SHOW, lambda: "[" * 990_000 + "]" * 990_000, "nested"),
    "save values": (SHOW, lambda: "[" + "[]," * (10 << 20) + "[]]", "values"),
    "save actions": (SHOW, lambda: save(log=[["MISS", 0, None]] * 100_001), "100,000"),
    "save actions, far past": (SHOW, lambda: save(log=[["0", 0, 0]] * 3_000_000), "limit"),
    "sheet size": (SHEET, lambda: "end " * (2 << 20), "4 MB"),
    "sheet actions": (SHEET, lambda: "end " * 100_001, "100,000"),
    "action length": (SHEET, lambda: "end " + "x" * 3_000_000, "20,000"),
    "name length": (SHOW, lambda: save(players=["x" * 20_000_000, "y"]), "200 characters"),
    "presets size": (PRESETS, lambda: "#" * 10_000_000, "64 kB"),
    "presets depth": (PRESETS, lambda: "a" + ".a" * 30_000 + "=1", "nested"),
    "rulebook size": (CHECK, lambda: "#" * 10_000_000, "1 MB"),
    "rulebook depth": (CHECK, lambda: "engine: " + "[" * 1_000_000, "24"),
    "rulebook aliases": (CHECK, aliases, "50,000"),
    "rulebook values": (CHECK, lambda: rules("safe: [" + "a," * 500_000 + "]"), "50,000"),
    "cells": (CHECK, lambda: RULEBOOK.replace("rows: 3", "rows: 1000000000") + ROUTE, "4,096"),
    "pieces": (CHECK, lambda: rules("pieces: 1000000000"), "50"),
    "lots": (CHECK, lambda: rules("throw: {lots: 1000000000}"), "16"),
    "dice": (CHECK, lambda: rules(f"throw: {{dice: {[list(range(1, 101))] * 8}}}"), "5,000"),
}


def write(name, folder):
    """Write the case's file, and return the command's arguments and the words to expect."""
    arguments, text, words = CASES[name]
    (folder / arguments[-1]).write_text(text())
    return arguments, words
