"""How long the commands that read every save take, against replaying the saves without an index.

python bench/history_speed.py [SAVES]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from chalker import Match

COMMANDS = ("saves", "saves --json", "stats", "stats Ann", "stats Ann --json", "aim --player Ann", "season", "ratings")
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
    folder.mkdir()
    for number in range(count):
        save = json.loads(rng.choice(samples).replace("Rival", rng.choice(MEMBERS)))
        save["id"] = f"{number:032x}"
        save["log"] = [[action, player, 1_600_000_000 + 9000 * number] for action, player, _ in save["log"]]
        (folder / f"{number}.json").write_text(json.dumps(save))


def seconds(command: str, home: str) -> float:
    started = time.perf_counter()
    arguments = [sys.executable, "-m", "chalker", *command.split()]
    as_installed = {"CHALKER_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run(arguments, env=os.environ | as_installed, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    with tempfile.TemporaryDirectory() as home:
        fill(Path(home) / "saves", count)
        replaying = seconds("saves", home)
        print(f"{count:,} saves; replaying them all and making the index: {replaying:.1f} s")
        for command in COMMANDS:
            best = min(seconds(command, home) for _ in range(3))
            print(f"{command:<18} {best:5.2f} s  {replaying / best:4.0f} times as fast")


if __name__ == "__main__":
    main()
