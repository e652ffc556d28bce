"""A game's common variants, each a named switch that changes some rule keys."""

from typing import NamedTuple

from chalker.core.text import fold, printable, quote
from chalker.race.rulebook import limits
from chalker.race.rulebook.keys.table import RULE_NAMES
from chalker.race.rulebook.reader import Reader, name_of
from chalker.race.rulebook.tree import Node

SEATS = "seats"
"""The option that picks a seating by its number of players."""
_TAKEN = {fold(name) for name in (*RULE_NAMES, SEATS, "setup", "computers", "shuffle")}
_LONGEST_HELP = 200


class HouseRule(NamedTuple):
    name: str
    label: str
    help: str
    rules: Node


def read_house_rules(reader: Reader, document: Node) -> tuple[HouseRule, ...]:
    node = document.get("engine").get("houseRules")
    given = {} if node.value is None else reader.mapping(node, "{bounce: {label: ..., rules: {bearOff: bounce}}}")
    if not reader.within(node, len(given), "house rules", limits.HOUSE_RULES):
        return ()
    found = []
    for name, entry in given.items():
        if not (name.isascii() and name.isidentifier()) or len(name) > limits.NAME_LENGTH:
            reader.error(entry, "a house rule's name is one word of letters and digits")
        elif fold(name) in _TAKEN:
            reader.error(entry, f"{quote(name)} is an option already; give the house rule another name")
        reader.mapping(entry, "{label: ..., rules: {bearOff: bounce}}", ("label", "help", "rules"))
        if isinstance(entry.value, dict):
            reader.mapping(entry.get("rules"), "{bearOff: bounce}")
        label, about = (name_of(entry.get(key).value) or "" for key in ("label", "help"))
        label = printable(label[: limits.NAME_LENGTH]) or name
        found.append(HouseRule(name, label, printable(about[:_LONGEST_HELP]), entry.get("rules")))
    return tuple(found)


def split_options(reader: Reader, options: Node, house_rules: tuple[HouseRule, ...]) -> tuple[list[HouseRule], Node]:
    """The house rules that the options switch on, and the other options."""
    by_name = {fold(rule.name): rule for rule in house_rules}
    chosen = [by_name[fold(key)] for key, node in options.value.items() if fold(key) in by_name and reader.switch(node)]
    setters: dict[str, HouseRule] = {}
    for rule in chosen:
        for key, node in rule.rules.value.items():
            other = setters.setdefault(key, rule)
            if other is not rule and not isinstance(node.value, dict):
                reader.error(Node(None), f"choose either {quote(other.label)} or {quote(rule.label)}, not both")
    return chosen, options.holding({key: node for key, node in options.value.items() if fold(key) not in by_name})
