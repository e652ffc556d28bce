"""Checks of the keys that lead from one cell to another place."""

from chalker.core.text import quote
from chalker.race.rulebook.keys.kinds import Context
from chalker.race.rulebook.tree import Node
from chalker.race.spec import SendBack, Shortcut


def check_shortcut(shortcut: Shortcut, node: Node, context: Context) -> None:
    route = context.routes[shortcut.take]
    if shortcut.take not in context.broken_routes and shortcut.at not in route.cells:
        cell = context.describe(shortcut.at)
        context.reader.error(node.get("at"), f"the shortcut's cell {cell} is not on its route {quote(route.name)}")
    elif sum(shortcut.at in each.cells for each in context.routes) == 1 and not context.broken_routes:
        context.reader.warn(node, f"can never be taken: {context.describe(shortcut.at)} is on no other route")


def check_destination(link: SendBack, node: Node, context: Context) -> None:
    for route in () if context.broken_routes else context.routes:
        if link.source in route.cells and link.target not in route.cells:
            lacking = f"{context.describe(link.target)} is not on route {quote(route.name)}"
            context.reader.warn(node.get("to"), f"{lacking}, so its pieces stay where they are")
