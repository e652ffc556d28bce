"""Finds a Chromium for the browser tests. As a program, it exits 0 if there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Most tabs live for seconds, so optimising the engine's WebAssembly costs more than it saves.
_QUICK_START = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium(playwright):
    """The one that CHALKER_CHROMIUM names, else one on PATH, else Playwright's own; None if there is none."""
    if named := os.environ.get("CHALKER_CHROMIUM"):
        return shutil.which(named)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _COMMANDS)), own if Path(own).exists() else None)


def launch_options(playwright):
    return {"executable_path": find_chromium(playwright), "args": FLAGS}


def cheap_launch_options(playwright):
    """For tests, not for timing: under half the CPU time to open the app."""
    shell = None if os.environ.get("CHALKER_CHROMIUM") else shutil.which("chromium-headless-shell")
    return {"executable_path": shell or find_chromium(playwright), "args": [*FLAGS, _QUICK_START]}


if __name__ == "__main__":
    with sync_playwright() as started:
        found = find_chromium(started)
    sys.exit(0 if found else 1)
