"""Every rule key. Its value is the field of the same name in `RaceSpec`, which also has its default.

Keys are read in this order, so one may rest on those above it.
"""

from chalker.race.rulebook import limits
from chalker.race.rulebook.keys.key import Key
from chalker.race.rulebook.keys.kinds import (
    Amounts,
    Cell,
    Cells,
    CellsOrAll,
    Choice,
    ChoiceOrOff,
    Destination,
    DestinationOrOff,
    EnteringAmounts,
    ListOf,
    Number,
    NumberOrOff,
    Record,
    RecordOrOff,
    RouteName,
    Switch,
)
from chalker.race.rulebook.keys.links import (
    check_destination,
    check_gate,
    check_jumps,
    check_leaps,
    check_send_back,
    check_shortcut,
    check_skips,
)
from chalker.race.rulebook.keys.seating import Routes, SeatRoutes, Start, Teams
from chalker.race.rulebook.keys.throw import SCORE, AmountOrFaces, Dice, Scores, Throw
from chalker.race.spec import Gate, Jump, Leap, SendBack, Shortcut, Skip

_SHORTCUT = Record(
    Shortcut,
    "{at: cell, take: route}",
    {"at": Cell(), "take": RouteName()},
    {"for": ListOf(RouteName(), "routes", limits.ROUTES)},
    check_shortcut,
)
_SEND_BACK = RecordOrOff(
    SendBack, "{from: cell, to: cell}", {"from": Cell(), "to": Destination()}, check=check_send_back
)
_JUMP = Record(
    Jump,
    "{from: cell, to: cell}",
    {"from": Cell(), "to": DestinationOrOff()},
    {"when": Choice("opponent", "clear"), "else": Choice("illegal")},
    check_destination,
)
_LEAP = Record(
    Leap,
    "{from: cell, with: 6, to: cell}",
    {"from": Cell(), "with": AmountOrFaces(), "to": DestinationOrOff()},
    check=check_destination,
)
_SKIP = Record(Skip, "{at: cell, turns: 1}", {"at": Cell(), "turns": Number(1, limits.RUN)})
_GATE = RecordOrOff(
    Gate,
    "{step: 16, loopTo: 0}",
    {"step": Number(1, limits.ROUTE_LENGTH)},
    {"loopTo": Number(0, limits.ROUTE_LENGTH)},
    check_gate,
)
_NEED_A_WAY_OUT = ("stack: together", "bearOffFrom", "lastStepWith", "captureToFinish", "teamOrder", "offRethrow")
_AGAIN = ("throw.again",)
_STACKS = ("stack", "start: piled")

THROW_KEYS = (
    Key("lots", Number(1, limits.LOTS), "Lots", "The number of two-sided lots."),
    Key("scores", Scores(), "Scores", "The score for a count of marked sides, where it is not that count."),
    Key("signed", SCORE, "Signed lot", "The score when the first lot alone shows its marked side."),
    Key("dice", Dice(), "Dice", "Each die's faces."),
    Key("split", Switch(), "Split dice", "The dice may be spent one at a time, or added."),
    Key("again", Amounts(-limits.AMOUNT), "Throw again on", "Scores that earn another throw."),
    Key("bank", Switch(), "Bank throws", "Take that throw at once, and keep each score in hand.", needs=_AGAIN),
    Key(
        "forfeitAfter",
        NumberOrOff(2, limits.RUN),
        "Longest run",
        "This many `again` scores in a row end the turn.",
        needs=_AGAIN,
    ),
)

KEY_GROUPS = {
    "Pieces and routes": (
        Key("routes", Routes(), "Routes", "Each route's name, and its cells in order."),
        Key("seatRoutes", SeatRoutes(), "Seats' routes", "One route for all seats, or for each seat one or a list."),
        Key("pieces", Number(1, limits.PIECES), "Pieces", "For each seat, on each of its routes."),
        Key(
            "share",
            CellsOrAll(),
            "Shared cells",
            "Cells on which any pieces may stand together.",
            excludes={"share": ("stack: together",)},
        ),
        Key(
            "traps",
            Cells(),
            "Traps",
            "Shared cells that a piece leaves only while another seat's piece is there.",
            excludes={"traps": ("stack: together",)},
        ),
        Key("start", Start(), "Start cells", "For each seat, the cells on which its pieces begin.", alias="setup"),
        Key(
            "shortcuts",
            ListOf(_SHORTCUT, "shortcuts", limits.SHORTCUTS),
            "Shortcuts",
            "A piece that stops on `at` may go on by route `take`.",
        ),
        Key("teams", Teams(), "Teams", "Each team's seats, by number from 0 or by name."),
    ),
    "Throwing": (
        Key("throw", Throw(THROW_KEYS), "The throw", "Lots or dice."),
        Key(
            "blockedRethrow",
            Switch(),
            "Throw again when blocked",
            "An `again` score earns its throw even if it allows no move.",
            needs=_AGAIN,
            idle_with=("throw.bank",),
        ),
        Key(
            "tries",
            NumberOrOff(2, limits.RUN, off=1),
            "Tries",
            "The throws allowed to a seat that can only bring a piece on.",
            excludes={"tries": ("throw.bank",)},
        ),
        Key(
            "skips",
            ListOf(_SKIP, "skips", limits.LINKS, check=check_skips),
            "Missed turns",
            "Landing on `at` makes a seat miss this many `turns`.",
            on_landing=True,
        ),
        Key("offRethrow", Switch(), "Throw again for getting home", "Bearing off earns another throw."),
        Key("rethrow", Cells(), "Cells for another throw", "Cells that earn another throw.", on_landing=True),
        Key("captureRethrow", Switch(), "Throw again for a hit", "A capture or swap earns another throw."),
    ),
    "Moving": (
        Key("enterWith", EnteringAmounts(), "Entering throws", "The only amounts that bring a piece on."),
        Key("enterAt", Choice("throw", "first"), "Entering", "Enter as far as the throw, or on the first cell."),
        Key("mustStop", Cells(), "Stops", "Cells that no piece may pass."),
        Key("repeat", Cells(), "Repeating cells", "Cells from which a piece goes as far again."),
        Key(
            "jumps",
            ListOf(_JUMP, "jumps", limits.LINKS, check=check_jumps),
            "Jumps",
            "A piece that reaches `from` goes on to `to`, perhaps only `when` something holds.",
        ),
        Key(
            "leaps",
            ListOf(_LEAP, "leaps", limits.LINKS, order_matters=True, check=check_leaps),
            "Leaps",
            "A piece that stands on `from` goes straight to `to` `with` this amount or these faces.",
            excludes={"leaps: faces": ("throw.split", "throw.bank")},
        ),
        Key(
            "captureGate",
            _GATE,
            "Capture gate",
            "Until a seat has hit an opponent, its pieces cannot reach `step`, or go round again from `loopTo`.",
            excludes={"captureGate": ("shortcuts", "repeat")},
        ),
        Key(
            "must",
            ListOf(Choice("enter", "clearStart"), "duties", 2, order_matters=True),
            "Duties",
            "Moves that must be made when they can, the most pressing first.",
            excludes={"must": ("mayDecline",)},
        ),
        Key("sendBack", _SEND_BACK, "Sending back", "A piece that lands on `from` goes to `to`.", on_landing=True),
        Key(
            "whenBlocked",
            ChoiceOrOff("backward"),
            "When blocked",
            "With no move forward, a piece must go back.",
            excludes={"whenBlocked: backward": ("throw: negative", "traps", "tries")},
        ),
        Key("mayDecline", Switch(), "Passing", "A player may pass instead of moving."),
    ),
    "Meeting": (
        Key("contact", Choice("capture", "swap", "restart"), "Hitting", "What landing on an opponent does."),
        Key("safe", CellsOrAll(), "Safe cells", "Cells on which a piece cannot be hit."),
        Key("pairsSafe", Switch(), "Safe pairs", "A piece with a friend one step away cannot be hit."),
        Key(
            "stack",
            ChoiceOrOff("share", "together", true="together"),
            "Stacks",
            "Own pieces may share a cell, or join and move together.",
        ),
        Key("immunity", ChoiceOrOff("size"), "Immunity", "A stack can be hit only by one as large.", needs=_STACKS),
        Key(
            "blockade",
            NumberOrOff(1, limits.RUN),
            "Blockades",
            "This many cells in a row, held by one opponent, cannot be passed.",
        ),
        Key(
            "blockSize",
            NumberOrOff(2, limits.RUN),
            "Blocks",
            "This many opponents on one cell cannot be passed or landed on.",
            needs=_STACKS,
        ),
    ),
    "Finishing": (
        Key(
            "bearOff",
            Choice("exact", "over", "bounce", "fill"),
            "Finishing",
            "Leave by an exact throw, by any that is enough, or bounce back from the end; or fill the last cells.",
            excludes={"bearOff: fill": _NEED_A_WAY_OUT},
        ),
        Key("bearOffFrom", Cells(), "Ways out", "The only cells from which a piece may leave."),
        Key("lastStepWith", Amounts(), "The last step", "Amounts that also bear off from a route's last cell."),
        Key("captureToFinish", Switch(), "Hit to finish", "A seat may bear off only once it has hit an opponent."),
        Key("teamOrder", Switch(), "Partners' order", "Partners finish in their team's order.", needs=("teams",)),
    ),
}

RULE_KEYS = tuple(key for keys in KEY_GROUPS.values() for key in keys)
RULE_NAMES = tuple(key.name for key in RULE_KEYS)
