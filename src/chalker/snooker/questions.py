"""What a scorer is asked: who or which, where an action leaves it open, and whether an unusual call is meant."""

from collections.abc import Callable, Iterable, Sequence

from chalker.core.question import Choice, Question
from chalker.snooker.actions import Action, Concede, OutOfTurn, Starter, StartOrder, Word
from chalker.snooker.frame import Frame
from chalker.snooker.lineup import side_name
from chalker.snooker.referee import MISSES_TO_FORFEIT


class Questions:
    """The questions of one position. Each offers only what `allows` accepts, and is None if that is nothing."""

    def __init__(self, names: Sequence[str], frame: Frame, allows: Callable[[Action], bool]) -> None:
        self._names, self._frame, self._allows = names, frame, allows

    def out_of_turn(self) -> Question | None:
        return self._ask("Who played out of turn?", ((self._names[each], OutOfTurn(each)) for each in self._others()))

    def start(self) -> Question | None:
        frame = self._frame
        if not frame.untouched:
            return None
        if frame.respotted or len(self._names) == 2:
            return self._ask("Who starts?", ((self._names[each], Starter(each)) for each in self._others()))
        orders = (order for order in frame.lineup.start_orders() if order != frame.order)
        labelled = ((" > ".join(self._names[player] for player in order), StartOrder(order)) for order in orders)
        return self._ask("Start order", labelled)

    def miss(self) -> Question | None:
        frame = self._frame
        if frame.foul is None or frame.foul.miss:
            return None
        last_chance = frame.misses == MISSES_TO_FORFEIT - 1
        return self._ask(
            "What kind of miss?",
            [
                ("From a snooker", Word.MISS),
                ("Full ball: loses frame" if last_chance else "Full ball to hit", Word.FULL_BALL_MISS),
                ("No miss: put balls back", Word.REPLACE),
            ],
        )

    def who_concedes(self) -> Question | None:
        sides = self._frame.lineup.sides
        return self._ask("Who concedes?", ((side_name(self._names, side), Concede(side[0])) for side in sides))

    def confirmation(self, action: Action) -> Question | None:
        """For an action that is allowed, but seldom meant in this position."""
        frame = self._frame
        if action in (Word.MISS, Word.FULL_BALL_MISS) and miss_is_unusual(frame):
            return self._ask(
                "A miss is not usually called when snookers are needed. Call it?", [("Call the miss", action)]
            )
        if (
            (isinstance(action, Concede) or action is Word.WINNER)
            and self._allows(action)
            and concession_is_early(frame, action)
        ):
            name = side_name(self._names, frame.lineup.with_partner(placed_by(frame, action)))
            if action is Word.WINNER:
                prompt = f"First place can still be won without snookers. Give it to {name}?"
                return self._ask(prompt, [("Set winner", action)])
            return self._ask(f"Concede for {name}, though they need no snookers?", [("Concede", action)])
        return None

    def _others(self) -> list[int]:
        return [player for player in self._frame.lineup.players if player != self._frame.striker]

    def _ask(self, prompt: str, options: Iterable[tuple[str, Action]]) -> Question | None:
        choices: list[Choice] = [
            {"label": label, "action": str(action)} for label, action in options if self._allows(action)
        ]
        return {"prompt": prompt, "choices": choices, "skip": None} if choices else None


def miss_is_unusual(frame: Frame) -> bool:
    """Either side needed snookers before the foul, or needs them after it."""
    return frame.foul is not None and (frame.foul.snookers_were_needed or frame.snookers_needed)


def placed_by(frame: Frame, concession: Concede | Word) -> int:
    """The player who concedes, or who is given first place."""
    if isinstance(concession, Concede):
        return frame.ranking[0] if concession.player is None else concession.player
    return frame.ranking[-1]


def concession_is_early(frame: Frame, concession: Concede | Word) -> bool:
    """Whoever loses a place by it needs no snookers yet."""
    player, ranking = placed_by(frame, concession), frame.ranking
    if concession is Word.WINNER:
        return frame.snookers_required(ranking[-2], player) == 0
    rival = next(each for each in ranking if not frame.lineup.same_side(each, player))
    return frame.snookers_required(player, rival) == 0
