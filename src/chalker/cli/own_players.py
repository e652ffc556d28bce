"""The user's trained players, which are the files in one folder."""

from pathlib import Path

from chalker import ChalkerError, Match, use_player
from chalker.cli.terminal import note
from chalker.folders import config_folder
from chalker.match import timeline_of


def players_folder() -> Path:
    return config_folder() / "players"


def use_own_players() -> None:
    """Of two that know the same rules, the newer file is used. A bad file stops no game."""
    for file in sorted(players_folder().glob("*.player"), key=lambda file: (file.lstat().st_mtime, file)):
        try:
            use_player(file)
        except ChalkerError as problem:
            note(f"warning: {problem}")


def warn_of_outdated_player(match: Match) -> None:
    """After a rulebook is edited, its player would otherwise fall out of use in silence."""
    if timeline_of(match).rules.family != "race" or not players_folder().is_dir():
        return
    from chalker.race.computer.trained import own_players, player_for
    from chalker.race.rules import RaceRules

    rules = timeline_of(match).rules
    if isinstance(rules, RaceRules) and not player_for(rules.spec):
        for player in own_players():
            if player.game == rules.game:
                note(f"warning: {player.mismatch(rules.spec, 'your player')}")
