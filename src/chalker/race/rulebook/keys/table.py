"""Every rule key. Its value is the field of the same name in `RaceSpec`, which also has its default.

Keys are read in this order, so one may rest on those above it.
"""

from chalker.race.rulebook import limits
from chalker.race.rulebook.keys.key import Key
from chalker.race.rulebook.keys.kinds import (
    Amounts,
    Cell,
    Cells,
    Choice,
    ChoiceOrOff,
    Destination,
    ListOf,
    Number,
    NumberOrOff,
    Record,
    RecordOrOff,
    RouteName,
    Switch,
)
from chalker.race.rulebook.keys.links import check_destination, check_shortcut
from chalker.race.rulebook.keys.seating import Routes, SeatRoutes, Start, Teams
from chalker.race.rulebook.keys.throw import Dice, Scores, Throw
from chalker.race.spec import SendBack, Shortcut

_SHORTCUT = Record(Shortcut, "{at: cell, take: route}", {"at": Cell(), "take": RouteName()}, check=check_shortcut)
_SEND_BACK = RecordOrOff(
    SendBack, "{from: cell, to: cell}", {"from": Cell(), "to": Destination()}, check=check_destination
)
_AGAIN = ("throw.again",)
_STACKS = ("stack", "start: piled")

THROW_KEYS = (
    Key("lots", Number(1, limits.LOTS), "Lots", "The number of two-sided lots."),
    Key("scores", Scores(), "Scores", "The score for a count of marked sides, where it is not that count."),
    Key("dice", Dice(), "Dice", "Each die's faces."),
    Key("split", Switch(), "Split dice", "The dice may be spent one at a time, or added."),
    Key("again", Amounts(), "Throw again on", "Scores that earn another throw."),
    Key("bank", Switch(), "Bank throws", "Take that throw at once, and keep each score in hand.", needs=_AGAIN),
    Key(
        "forfeitAfter",
        NumberOrOff(2, limits.RUN),
        "Longest run",
        "This many `again` scores in a row end the turn.",
        needs=_AGAIN,
    ),
)

RULE_KEYS = (
    # Pieces and routes
    Key("routes", Routes(), "Routes", "Each route's name, and its cells in order."),
    Key("seatRoutes", SeatRoutes(), "Seats' routes", "One route for all seats, or for each seat one or a list."),
    Key("pieces", Number(1, limits.PIECES), "Pieces", "For each seat, on each of its routes."),
    Key("start", Start(), "Start cells", "For each seat, the cells on which its pieces begin.", alias="setup"),
    Key(
        "shortcuts",
        ListOf(_SHORTCUT, "shortcuts", limits.SHORTCUTS),
        "Shortcuts",
        "A piece that stops on `at` may go on by route `take`.",
    ),
    Key("teams", Teams(), "Teams", "Each team's seats, by number from 0 or by name."),
    # Throwing
    Key("throw", Throw(THROW_KEYS), "The throw", "Lots or dice."),
    Key(
        "blockedRethrow",
        Switch(),
        "Throw again when blocked",
        "An `again` score earns its throw even if it allows no move.",
        needs=_AGAIN,
    ),
    Key("rethrow", Cells(), "Cells for another throw", "Cells that earn another throw."),
    Key("captureRethrow", Switch(), "Throw again for a hit", "A capture or swap earns another throw."),
    # Moving
    Key("enterWith", Amounts(), "Entering throws", "The only amounts that bring a piece on."),
    Key("enterAt", Choice("throw", "first"), "Entering", "Enter as far as the throw, or on the first cell."),
    Key("mustStop", Cells(), "Stops", "Cells that no piece may pass."),
    Key("sendBack", _SEND_BACK, "Sending back", "A piece that lands on `from` goes to `to`."),
    Key("whenBlocked", ChoiceOrOff("backward"), "When blocked", "With no move forward, a piece must go back."),
    Key("mayDecline", Switch(), "Passing", "A player may pass instead of moving."),
    # Meeting
    Key("contact", Choice("capture", "swap"), "Hitting", "What landing on an opponent does."),
    Key("safe", Cells(), "Safe cells", "Cells on which a piece cannot be hit."),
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
    # Finishing
    Key("bearOff", Choice("exact", "over"), "Finishing", "Leave by an exact throw, or by any that is enough."),
    Key("bearOffFrom", Cells(), "Ways out", "The only cells from which a piece may leave."),
    Key("lastStepWith", Amounts(), "The last step", "Amounts that also bear off from a route's last cell."),
    Key("captureToFinish", Switch(), "Hit to finish", "A seat may bear off only once it has hit an opponent."),
    Key("teamOrder", Switch(), "Partners' order", "Partners finish in their team's order.", needs=("teams",)),
)

RULE_NAMES = tuple(key.name for key in RULE_KEYS)
