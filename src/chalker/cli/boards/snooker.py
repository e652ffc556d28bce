"""Snooker on the terminal."""

from collections.abc import Callable, Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from chalker import Match
from chalker.cli.terminal import plain
from chalker.core.rules import Json
from chalker.core.text import count_of

_PLACES = ("1st", "2nd", "3rd")
_BALL_STYLES = ("red", "yellow", "green", "dark_orange3", "dodger_blue1", "hot_pink", "bold")
_NAME_WIDTH = 20
_BALLS_ON = {"red": "a red", "colour": "a colour"}


def board(match: Match) -> RenderableType:
    view = match.view()
    three = len(view["players"]) == 3
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("", width=1)
    table.add_column("Player", max_width=_NAME_WIDTH, no_wrap=True)
    for heading in ("Score", "1st/2nd/3rd" if three else "Frames", "Standing"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Break")
    for number, player in enumerate(view["players"]):
        at_table = number == view["turn"]
        table.add_row(
            ">" if at_table else "",
            plain(f"{number} {player['name']}"),
            str(player["score"]),
            "/".join(map(str, player["places"] if three else player["places"][:1])),
            _standing(player),
            _break(player["break"]) if at_table else _break(player["last_break"], "last "),
            style="bold" if at_table else "",
        )
    best_of = f", best of {2 * view['frames_to_win'] - 1}" if (view["frames_to_win"] or 0) > 1 else ""
    title = plain(f"{view['game']}: frame {view['frame']}{best_of}", "bold")
    return Group(title, table, *map(plain, _situation(view, match.legal_actions())))


def _standing(player: Json) -> str:
    if player["place"]:
        return str(_PLACES[player["place"] - 1])
    lead = player["lead"]
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def _break(visit: Json, prefix: str = "") -> Text:
    if not visit["balls"]:
        return Text()
    balls = [Text(str(ball), _BALL_STYLES[ball - 1] if ball > 0 else "reverse") for ball in visit["balls"]]
    return Text.assemble(f"{prefix}{visit['points']}: ", Text(" ").join(balls))


def _situation(view: Json, legal: list[str]) -> Iterator[str]:
    names = [player["name"] for player in view["players"]]
    if view["turn"] is None:
        if not view["over"]:
            yield "Frame over: newframe, or endmatch."
        return
    on = _BALLS_ON.get(view["ball_on"], view["ball_on"] or "no ball")
    yield f"{names[view['turn']]} is on {on}. {count_of(view['reds'], 'red')}, {view['remaining']} remaining."
    if len(view["order"]) == 3:
        order = ", ".join(names[player] for player in view["order"])
        yield f"Round: {order}. A foul pays {' and '.join(names[player] for player in view['foul_pays'])}."
    for name, player in zip(names, view["players"], strict=True):
        if player["snookers"]:
            yield f"{name} needs {count_of(player['snookers'], 'snooker')}."
    if view["play_again"]:
        yield f"Playing again, at {names[view['asked_by']]}'s request."
    if view["respot"]:
        yield f"Re-spot the {view['respot']}."
    if view["miss_warning"]:
        yield "Warning: a third miss from this position loses the frame."
    offered = ("again", "free", "miss", "replace", *(("starter:0", "starter:1", "starter:2") * view["respotted_black"]))
    if choices := [action for action in offered if action in legal]:
        yield f"Also allowed: {', '.join(choices)}."


def statistics(match: Match) -> RenderableType | None:
    view = match.view()
    players = view["players"]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Match (this frame)" if view["frame"] > 1 else "", no_wrap=True)
    for player in players:
        table.add_column(plain(player["name"]), justify="right", max_width=_NAME_WIDTH - 5, no_wrap=True)

    def add_figure(label: str, key: str, show: Callable[[float], str] = str) -> None:
        scopes = ("stats", "frame_stats") if view["frame"] > 1 else ("stats",)
        cells = [["-" if each[scope][key] is None else show(each[scope][key]) for scope in scopes] for each in players]
        table.add_row(label, *(cell[0] + "".join(f" ({more})" for more in cell[1:]) for cell in cells))

    add_figure("Highest break", "high_break")
    add_figure("Balls potted", "balls_potted")
    add_figure("Visits", "visits")
    add_figure("Fouls", "fouls")
    add_figure("Penalties given", "penalties_given")
    add_figure("Penalties received", "penalties_received")
    if view["clock"]["at"] is not None:
        add_figure("Average shot time", "average_shot_time", "{:.1f} s".format)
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
        ("replace", "After a miss: put the balls back and replay the stroke"),
        ("concede:1", "Player 1 gives up the frame"),
        ("starter:1", "Player 1 breaks off, or starts on the re-spotted black"),
        ("rerack", "Start this frame again"),
    ]
    return [
        ("red ... black, 1 ... 7", "That ball was potted; red red is two reds at once"),
        ("end", "Nothing was potted, so the visit is over"),
        ("foul4 ... foul7", "A foul and its penalty"),
        ("foul4:reds=2", "A foul on which two reds went down"),
        ("again", "Send the offender back to play again"),
        ("free", "A free ball was potted"),
        ("outofturn:1", "Player 1 played out of turn (players count from 0)"),
        *(for_three if len(match.view()["players"]) == 3 else for_two),
        ("correct:score0=12:reds=3", "Change any scores, and the reds or balls left"),
        ("newframe, endmatch", "Once the frame is over: rack the next, or stop"),
        ("endmatch:now", "Stop in mid-frame; the finished frames decide the match"),
    ]
