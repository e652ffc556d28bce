"""Computer players, hints and estimates of who is winning, for any rulebook."""

from chalker.race.computer.players import action_chances, choose, win_chances

__all__ = ["action_chances", "choose", "win_chances"]
