"""Hit your own double to become a killer, then take the others' lives on theirs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from chalker.darts import Aim, Context, Dart, Display, Option, Outcome, SetupError, Stat, target, usual_stats

TITLE = "Killer"
SCORE_LABEL = "Lives"
VISIT_UNIT = ("life taken", "lives taken")
FEWEST_SIDES = 2
OPTIONS = (
    Option("lives", "Lives", "number", 3, lowest=1, highest=99, per_player=True),
    Option("numbers", "Number", "number", lowest=1, highest=20, per_player=True, help="Left empty, it is thrown for."),
)
STATISTICS = (Stat("lives", "Lives taken"), Stat("kills", "Players put out"), *usual_stats("best_leg", "darts"))

_NUMBERS = range(20, 0, -1)


class Player(NamedTuple):
    number: int | None
    lives: int
    killer: bool = False


def how_to_play(options: Mapping[str, Any]) -> list[str]:
    return [
        "First throw for a number of your own: any ring of a free number claims it.",
        "Hit the double of your own number to become a killer.",
        "A killer takes a life with each dart in a player's double, and that goes for their own too.",
        "With no lives left you are out. The last player in wins.",
    ]


def new_player_state(options: Mapping[str, Any]) -> Player:
    return Player(options["numbers"], options["lives"])


def needs_set_up(player: Player, context: Context) -> bool:
    if player.number is not None and any(other.number == player.number for other in context.others):
        raise SetupError(f"numbers must all differ, and two players have {player.number}", reason="bad-option")
    return player.number is None


def apply_throw(player: Player, dart: Dart, context: Context) -> Outcome:
    if player.number is None:
        return Outcome(player._replace(number=dart.number) if dart.number in _free_numbers(context) else player)
    own_double = target(f"D{player.number}")
    if not player.killer:
        killer = dart in own_double.darts
        return Outcome(
            player._replace(killer=killer), counts=own_double.counts(dart), call="Killer" if killer else None
        )
    if dart in own_double.darts:
        return Outcome(_less_a_life(player), out=player.lives == 1, call="Own life lost")
    victim = next((other for other in context.others_in if dart == Dart(other.number, 2)), None)
    if victim is None:
        return Outcome(player)
    others = tuple(_less_a_life(other) if other is victim else other for other in context.others)
    return Outcome(player, others=others, counts={"lives": 1, "kills": int(victim.lives == 1)})


def react(player: Player, context: Context) -> Outcome:
    return Outcome(player, out=player.lives == 0)


def public_state(player: Player, context: Context) -> dict[str, Any]:
    return {"score": player.lives, "number": player.number, "killer": player.killer}


def display_state(player: Player, context: Context) -> Display:
    if player.number is None:
        task = ("Claim a number", "Any free number")
    elif player.killer:
        numbers = [f"D{other.number}" for other in context.others_in]
        task = ("Take lives", " ".join(numbers) if len(numbers) <= 3 else "Their doubles")
    else:
        task = ("To be a killer", f"D{player.number}")
    badge = "Killer" if player.killer and player.lives else None
    return Display(task, (player.lives, context.options["lives"]), badge, str(player.number) if player.number else None)


def pad_targets(player: Player, context: Context) -> dict[str, str | None]:
    if player.number is None:
        return {f"S{number}": None for number in _free_numbers(context)}
    owners = [(player, "Own"), *zip(context.others, context.other_names, strict=True)]
    by_number = {each.number: name if each.lives else "Out" for each, name in owners if each.number}
    return {f"D{number}": by_number[number] for number in sorted(by_number)}


def aim_for(player: Player, context: Context) -> Aim:
    if player.number is None:
        return Aim({bed: 1 for number in _free_numbers(context) for bed in target(number).beds}, "Any free number")
    if not player.killer:
        return Aim({f"D{player.number}": 1}, f"Double {player.number}, to become a killer")
    # A killer is a threat, and the nearer they are to going out, the sooner that ends.
    rivals = {name: other for name, other in zip(context.other_names, context.others, strict=True) if other.lives}
    worth = {name: 1 + other.killer + 1 / other.lives for name, other in rivals.items()}
    first = max(worth, key=worth.__getitem__)
    beds = {f"D{other.number}": worth[name] for name, other in rivals.items()}
    return Aim(beds | {f"D{player.number}": -3}, f"Double {rivals[first].number}, to take a life from {first}")


def _free_numbers(context: Context) -> list[int]:
    taken = {other.number for other in context.others}
    return [number for number in _NUMBERS if number not in taken]


def _less_a_life(player: Player) -> Player:
    return player._replace(lives=player.lives - 1)
