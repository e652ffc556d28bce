"""How long the commands that read every save take, against replaying the saves without an index.

python bench/history_speed.py [SAVES] [--folder FOLDER]

Making the index takes minutes. With `--folder`, the saves and their index are kept there, and used again.
"""

import argparse
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from chalker import Match

COMMANDS = ("saves", "saves --json", "stats", "stats Ann", "stats Ann --json", "aim --player Ann", "season", "ratings")
SAMPLE = 500
ROUNDS = 7
MEMBERS = [f"Member {number}" for number in range(60)]


def sample_matches(count: int) -> list[str]:
    """Best-of-three 501 as the computers throw it, saved as if people had."""
    saves = []
    for seed in range(count):
        thrown = Match("X01_501", ["Ann", "Rival"], legs_to_win=2, computers=[55, 50], seed=seed)
        match = Match("X01_501", ["Ann", "Rival"], legs_to_win=2)
        while action := thrown.computer_action():
            match.play(thrown.play(action))
        saves.append(match.dumps())
    return saves


def fill(folder: Path, count: int) -> None:
    """Ann plays in every match, which is the worst case for her form."""
    samples, rng = sample_matches(20), random.Random(1)
    folder.mkdir(parents=True)
    for number in range(count):
        save = json.loads(rng.choice(samples).replace("Rival", rng.choice(MEMBERS)))
        save["id"] = f"{number:032x}"
        save["log"] = [[action, player, 1_600_000_000 + 9000 * number] for action, player, _ in save["log"]]
        (folder / f"{number}.json").write_text(json.dumps(save))


def seconds(command: str, home: Path) -> tuple[float, float]:
    """By the clock, and of CPU time."""

    def clocks() -> tuple[float, float]:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.perf_counter(), used.ru_utime + used.ru_stime

    arguments = [sys.executable, "-m", "chalker", *command.split()]
    as_installed = {"CHALKER_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    before = clocks()
    subprocess.run(arguments, env=os.environ | as_installed, stdout=subprocess.DEVNULL, check=True)
    after = clocks()
    return after[0] - before[0], after[1] - before[1]


def replaying_seconds(home: Path, count: int) -> float:
    """The CPU time of one run with no index, scaled up from a sample of the saves."""
    fill(home / "saves", SAMPLE)
    first, again = (seconds("saves", home)[1] for _ in range(2))
    return again + (first - again) * count / SAMPLE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("saves", type=int, nargs="?", default=20_000)
    parser.add_argument("--folder", type=Path)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = asked.folder or Path(scratch) / "whole"
        if not (home / "saves").exists():
            fill(home / "saves", asked.saves)
        count = len(list((home / "saves").iterdir()))
        seconds("saves", home)
        replaying = replaying_seconds(Path(scratch) / "sample", count)
        print(f"{count:,} saves; replaying them all would take {replaying:.0f} s of CPU, judging by {SAMPLE}")
        # In turn, so that a slow spell of the machine falls on every command alike.
        rounds = [[seconds(command, home) for command in COMMANDS] for _ in range(ROUNDS)]
        for command, runs in zip(COMMANDS, zip(*rounds, strict=True), strict=True):
            clock, cpu = map(statistics.median, zip(*runs, strict=True))
            spread = f"({min(runs)[0]:.2f} to {max(runs)[0]:.2f})"
            print(f"{command:<18} {clock:5.2f} s {spread}  {cpu:5.2f} s of CPU  {replaying / cpu:4.0f} times as fast")


if __name__ == "__main__":
    main()
