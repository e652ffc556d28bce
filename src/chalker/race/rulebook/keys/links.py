"""Checks of the keys that name cells, against the routes and each other."""

from collections.abc import Sequence

from chalker.core.text import quote
from chalker.race.rulebook.keys.kinds import Context
from chalker.race.rulebook.tree import Node
from chalker.race.spec import OFF, Gate, Jump, Leap, SendBack, Shortcut, Skip


def check_shortcut(shortcut: Shortcut, node: Node, context: Context) -> None:
    route = context.routes[shortcut.take]
    if shortcut.take not in context.broken_routes and shortcut.at not in route.cells:
        cell = context.describe(shortcut.at)
        context.reader.error(node.get("at"), f"the shortcut's cell {cell} is not on its route {quote(route.name)}")
    elif sum(shortcut.at in each.cells for each in context.routes) == 1 and not context.broken_routes:
        context.reader.warn(node, f"can never be taken: {context.describe(shortcut.at)} is on no other route")
    elif shortcut.only_from is not None and not context.broken_routes:
        others = (context.routes[each] for each in shortcut.only_from if each != shortcut.take)
        if not any(shortcut.at in each.cells for each in others):
            cell = context.describe(shortcut.at)
            context.reader.warn(node.get("for"), f"can never be taken: no other route listed here has {cell}")


def check_destination(link: SendBack | Jump | Leap, node: Node, context: Context) -> None:
    for route in () if context.broken_routes else context.routes:
        if link.target != OFF and link.source in route.cells and link.target not in route.cells:
            lacking = f"{context.describe(link.target)} is not on route {quote(route.name)}"
            context.reader.warn(node.get("to"), f"{lacking}, so this does not apply to its pieces")


def check_send_back(link: SendBack, node: Node, context: Context) -> None:
    check_destination(link, node, context)
    if link.source in context.shared:
        context.reader.error(node.get("from"), f"{context.describe(link.source)} is shared, so it cannot send back")


def check_jumps(jumps: list[tuple[Jump, Node]], context: Context) -> None:
    repeats, sources = context.read.get("repeat") or (), {jump.source for jump, _ in jumps}
    _refuse_two_from_one_cell(jumps, "from", "jump", context)
    for jump, node in jumps:
        if jump.source in repeats:
            context.reader.error(
                node.get("from"), f"{context.describe(jump.source)} is in `repeat`, so no piece stops there"
            )
        if jump.otherwise and not jump.when:
            context.reader.warn(node.get("else"), "does nothing without `when`")
        _refuse_chain(jump.target, node, sources, context)


def check_leaps(leaps: list[tuple[Leap, Node]], context: Context) -> None:
    sources = {jump.source for jump in context.read.get("jumps") or ()}
    served: dict[tuple[int, object], set[int]] = {}
    cells = [set(route.cells) | {OFF} for route in context.routes]
    for leap, node in leaps:
        _refuse_chain(leap.target, node, sources, context)
        routes = {number for number, own in enumerate(cells) if leap.source in own and leap.target in own}
        earlier = served.setdefault((leap.source, leap.thrown), set())
        if routes and routes <= earlier:
            context.reader.warn(node, "does nothing: an earlier leap has the same `from` and `with`")
        earlier |= routes


def _refuse_chain(target: int, node: Node, sources: set[int], context: Context) -> None:
    if target in sources or target in (context.read.get("repeat") or ()):
        goes_on = "starts a jump" if target in sources else "is in `repeat`"
        context.reader.error(
            node.get("to"), f"{context.describe(target)} {goes_on}; lead to where the piece should end"
        )


def check_skips(skips: list[tuple[Skip, Node]], context: Context) -> None:
    _refuse_two_from_one_cell([*dict(reversed(skips)).items()][::-1], "at", "skip", context)


def _refuse_two_from_one_cell(
    entries: Sequence[tuple[Jump | Skip, Node]], key: str, thing: str, context: Context
) -> None:
    seen = set()
    for (cell, *_), node in entries:
        if cell in seen:
            context.reader.error(node.get(key), f"{context.describe(cell)} has a {thing} already")
        seen.add(cell)


def check_gate(gate: Gate, node: Node, context: Context) -> None:
    if gate.loop_to is not None and gate.loop_to >= gate.step:
        context.reader.error(node.get("loopTo"), f"must be below the gate's step, {gate.step}")
    for route in () if context.broken_routes else context.routes:
        if gate.step >= len(route.cells):
            context.reader.error(
                node.get("step"), f"is past the last step of route {quote(route.name)}, {len(route.cells) - 1}"
            )
            return
