"""Remakes the players that come with Chalker: `python -m chalker.analysis.training.make_shipped [NAME ...]`."""

import sys

from chalker.analysis.training.api import train
from chalker.race.computer.player_file import SUFFIX
from chalker.race.computer.trained import SHIPPED
from chalker.race.rulebook import BUILT_IN

_NO_CHOICES = ("Snakes", "Goose")
_EFFORT = 0.6
_MORE_EFFORT = {"Ur": 1.2, "Senet": 1, "Nyout": 1, "Ludo": 4}


def main() -> None:
    for name in sys.argv[1:] or [name for name in BUILT_IN if name not in _NO_CHOICES]:
        training = train(name, effort=_MORE_EFFORT.get(name, _EFFORT))
        training.save(SHIPPED / f"{name}{SUFFIX}")
        print(f"{name}: {training.games:,} games, {len(training.content):,} bytes", flush=True)


if __name__ == "__main__":
    main()
