"""Which trained player serves which rules: the user's own, the latest first, and then those that come with Chalker."""

from functools import cache, lru_cache
from pathlib import Path

from chalker.race.computer.player_file import SUFFIX, TrainedPlayer, read_player
from chalker.race.spec import RaceSpec

SHIPPED = Path(__file__).with_name("shipped")

_own: list[TrainedPlayer] = []
_read_shipped = cache(read_player)


def adopt(player: TrainedPlayer) -> None:
    """Use this player from now on, for all the rules that it knows."""
    _own[:] = [player, *(other for other in _own if other.rules != player.rules)]
    player_for.cache_clear()


def forget_own() -> None:
    _own.clear()
    player_for.cache_clear()


def own_players() -> tuple[TrainedPlayer, ...]:
    return tuple(_own)


@lru_cache(maxsize=64)
def player_for(spec: RaceSpec) -> TrainedPlayer | None:
    if own := next((player for player in _own if player.knows(spec)), None):
        return own
    shipped = (player for player in map(_read_shipped, sorted(SHIPPED.glob(f"*{SUFFIX}"))) if player.knows(spec))
    # The one that spent most of its training on these very rules.
    return min(shipped, key=lambda player: len(player.conditions(spec)), default=None)
