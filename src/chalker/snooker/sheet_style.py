"""How snooker is written on a typed sheet."""

from chalker.core.sheet.style import Progress, SheetStyle
from chalker.snooker.actions import Starter
from chalker.snooker.state import State

_INSTRUCTIONS = {"newframe", "endmatch", "rerack", "starter", "order", "correct", "position", "concede", "winner"}
_BETWEEN_VISITS = {"again", "miss", "replace", "outofturn"}


class SnookerSheetStyle(SheetStyle):
    no_score = "end"

    def is_instruction(self, action: str) -> bool:
        return action.partition(":")[0] in _INSTRUCTIONS | _BETWEEN_VISITS

    def progress(self, state: State) -> Progress:
        frame = state.frame
        can_choose_starter = state.in_play and frame.untouched and frame.lineup.two_sides
        return Progress(
            legs=state.frame_number - (not frame.over),
            visit_is_open=state.in_play and frame.potted,
            openers=tuple(str(Starter(player)) for player in frame.lineup.players) if can_choose_starter else (),
        )
