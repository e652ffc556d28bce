"""Snooker on the terminal."""

from collections.abc import Iterator
from typing import cast

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from chalker import Match
from chalker.cli.terminal import plain
from chalker.core.text import count_of
from chalker.match import session_of
from chalker.snooker.statistics import SCOREBOARD_STATS
from chalker.snooker.view_types import BreakView, SnookerPlayerView, SnookerView

_PLACES = ("1st", "2nd", "3rd")
_BALL_STYLES = ("red", "yellow", "green", "dark_orange3", "dodger_blue1", "hot_pink", "bold")
_NAME_WIDTH = 20
_BALLS_ON = {"red": "a red", "colour": "a colour"}


def board(match: Match) -> RenderableType:
    view = cast(SnookerView, match.view())
    three = len(view["players"]) == 3
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("", width=1)
    table.add_column("Player", max_width=_NAME_WIDTH, no_wrap=True)
    for heading in ("Score", "1st/2nd/3rd" if three else "Frames", "Standing"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Break")
    for number in (number for side in view["sides"] for number in side["players"]):
        player, at_table = view["players"][number], number == view["turn"]
        of_side = (str(player["score"]), "/".join(map(str, player["places"][: 3 if three else 1])), _standing(player))
        table.add_row(
            ">" if at_table else "",
            plain(f"{number} {player['name']}"),
            *(of_side if number == view["sides"][player["side"]]["players"][0] else ("", "", "")),
            _break(player["break"]) if at_table else _break(player["last_break"], "last "),
            style="bold" if at_table else "",
        )
    title = plain(f"{session_of(match).title}: frame {view['frame']}", "bold")
    return Group(title, table, *map(plain, _situation(view, match.legal_actions())))


def _standing(player: SnookerPlayerView) -> str:
    if player["place"]:
        return _PLACES[player["place"] - 1]
    lead = player["lead"]
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def _break(visit: BreakView, prefix: str = "") -> Text:
    if not visit["balls"]:
        return Text()
    balls = [Text(str(ball), _BALL_STYLES[ball - 1] if ball > 0 else "reverse") for ball in visit["balls"]]
    return Text.assemble(f"{prefix}{visit['points']}: ", Text(" ").join(balls))


def _situation(view: SnookerView, legal: list[str]) -> Iterator[str]:
    names = [player["name"] for player in view["players"]]
    if view["turn"] is None:
        if not view["over"]:
            yield "Frame over: newframe, or endmatch."
        return
    on = _BALLS_ON.get(view["ball_on"] or "", view["ball_on"] or "no ball")
    yield f"{names[view['turn']]} is on {on}. {count_of(view['reds'], 'red')}, {view['remaining']} remaining."
    order = ", ".join(names[player] for player in view["order"])
    if len(view["order"]) == 3:
        yield f"Round: {order}. A foul pays {' and '.join(names[player] for player in view['foul_pays'])}."
    if len(view["order"]) == 4:
        yield f"Order of play: {order}."
    for side in view["sides"]:
        if snookers := view["players"][side["players"][0]]["snookers"]:
            yield f"{side['name']} {'needs' if len(side['players']) == 1 else 'need'} {count_of(snookers, 'snooker')}."
    if view["asked_by"] is not None:
        yield f"Playing again, at {names[view['asked_by']]}'s request."
    if view["respot"]:
        yield f"Re-spot the {view['respot']}."
    if view["miss_warning"]:
        yield "Warning: a third miss from this position loses the frame."
    starters = [action for action in legal if action.startswith("starter:") and view["respotted_black"]]
    if choices := [action for action in ("again", "free", "miss", "replace") if action in legal] + starters:
        yield f"Also allowed: {', '.join(choices)}."
    if "miss" in legal and view["foul"] and view["foul"]["confirm_miss"]:
        yield "A miss is not usually called when snookers are needed."


def statistics(match: Match) -> RenderableType | None:
    view = cast(SnookerView, match.view())
    players = view["players"]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Match (this frame)" if view["frame"] > 1 else "", no_wrap=True)
    for player in players:
        table.add_column(plain(player["name"]), justify="right", max_width=_NAME_WIDTH - 5, no_wrap=True)

    timed = view["clock"]["at"] is not None
    for stat in (stat for stat in SCOREBOARD_STATS if timed or stat.key != "average_shot_time"):
        cells = []
        for player in players:
            in_match, in_frame = (
                stat.show(cast(dict[str, float | None], totals)[stat.key])
                for totals in (player["stats"], player["frame_stats"])
            )
            cells.append(f"{in_match} ({in_frame})" if view["frame"] > 1 else in_match)
        table.add_row(stat.label, *cells)
    if timed:
        table.add_row("Since last pot", *(_duration(player["since_pot"]) for player in players))
    table.add_section()
    for frame in view["frames"]:
        took = "" if frame["seconds"] is None else f" ({_duration(frame['seconds'])})"
        results = zip(frame["scores"], frame["places"], strict=True)
        table.add_row(f"Frame {frame['frame']}{took}", *(f"{score}, {_PLACES[place - 1]}" for score, place in results))
    if view["clock"]["running"]:
        table.add_row(
            f"Frame {view['frame']} ({_duration(view['clock']['frame'])})", *(str(p["score"]) for p in players)
        )
    return table


def _duration(seconds: float | None) -> str:
    return "-" if seconds is None else f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def notation(match: Match) -> list[tuple[str, str]]:
    for_three = [
        ("concede", "The lowest scorer still in gives up"),
        ("winner", "The other two yield first place to the leader"),
        ("order:102", "Choose the start order, before the first stroke"),
        ("starter:1", "Player 1 starts on the re-spotted black"),
    ]
    for_two = [
        ("miss", "After the foul: a miss is called"),
        ("miss:fullball", "The same, with a full ball to hit; the third loses the frame"),
        ("replace", "After a miss, or a foul before its replay: put the balls back"),
        ("concede:1", "Player 1 gives up the frame"),
        ("starter:1", "Player 1 breaks off, or starts on the re-spotted black"),
        ("rerack", "Start this frame again"),
    ]
    for_four = [*for_two, ("order:2031", "Choose the order of play, before the first stroke")]
    return [
        ("red ... black, 1 ... 7", "That ball was potted; red red is two reds at once"),
        ("end", "Nothing was potted, so the visit is over"),
        ("foul4 ... foul7", "A foul and its penalty"),
        ("foul4:reds=2", "A foul on which two reds went down"),
        ("again", "Send the offender back to play again"),
        ("free", "A free ball was potted"),
        ("outofturn:1", "Player 1 played out of turn (players count from 0)"),
        *{2: for_two, 3: for_three, 4: for_four}[len(match.view()["players"])],
        ("correct:score0=12:reds=3", "Change any scores, and the reds or balls left"),
        ("newframe, endmatch", "Once the frame is over: rack the next, or stop"),
        ("endmatch:now", "Stop in mid-frame; the finished frames decide the match"),
    ]
