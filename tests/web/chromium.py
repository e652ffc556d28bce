"""Finds a Chromium for the browser tests. As a program, it exits 0 if there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium(playwright):
    """The one that CHALKER_CHROMIUM names, else one on PATH, else Playwright's own; None if there is none."""
    if named := os.environ.get("CHALKER_CHROMIUM"):
        return shutil.which(named)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _COMMANDS)), own if Path(own).exists() else None)


def launch_options(playwright):
    return {"executable_path": find_chromium(playwright), "args": FLAGS}


if __name__ == "__main__":
    with sync_playwright() as started:
        found = find_chromium(started)
    sys.exit(0 if found else 1)
