"""Merges a rulebook with its parents and with options. The rule keys end up under `engine.plugins.race`."""

from collections.abc import Callable, Iterable

from chalker.core.text import fold, nearest, quote, suggest
from chalker.race.rulebook import outline
from chalker.race.rulebook.keys.key import respell_keys
from chalker.race.rulebook.keys.table import RULE_KEYS, RULE_NAMES
from chalker.race.rulebook.reader import Reader, find_name, name_of
from chalker.race.rulebook.tree import Node, merge

RULES = ("engine", "plugins", "race")
KINDS_OF_THROW = {"lots": ("dice", "split"), "dice": ("lots", "scores", "signed")}


def rules_of(document: Node) -> Node:
    return document.get("engine").get("plugins").get("race")


def tidy(reader: Reader, document: Node) -> Node:
    """One file's data with its keys spelt properly, and without what Chalker never reads."""
    document = reader.respell(document, outline.TOP)
    engine = reader.respell(document.get("engine"), outline.ENGINE)
    for key, entry in document.value.items():
        if key in ("plugin", "plugins", "topology"):
            reader.warn(entry, "is ignored here; indent it under `engine:`")
        elif key in RULE_NAMES:
            _warn_of_stray_key(reader, key, entry)
        elif engine.value is None and isinstance(entry.value, str) and " engine: " in entry.value:
            reader.error(entry, "this text runs on over `engine:`; its quote is never closed, or `engine:` is indented")
            reader.finish()
        elif engine.value is None and nearest(key, ("engine",)) and key != "engine":
            reader.warn(entry, f"unknown key {quote(key)} is ignored; did you mean 'engine'?")
    if engine.value is None:
        return _only(document, ("title", "slug", "summary", "text"))
    for key, entry in reader.mapping(engine, "{plugin: race, topology: ..., plugins: ...}").items():
        if key not in outline.ENGINE:
            _warn_of_stray_key(reader, key, entry)
    engine = _change(engine, "topology", lambda node: reader.respell(node, outline.TOPOLOGY))
    engine = _change(
        engine, "topology", lambda node: _change(node, "params", lambda p: reader.respell(p, outline.PARAMS))
    )
    engine = _change(engine, "plugins", lambda node: _race_block(reader, node, document))
    return _only(_change(document, "engine", lambda _: _only(engine, outline.ENGINE)), outline.TOP)


def _warn_of_stray_key(reader: Reader, key: str, entry: Node) -> None:
    if key in ("pieces", "setup") and not isinstance(entry.value, int):
        return  # Another engine's artwork.
    if key in RULE_NAMES:
        reader.warn(entry, "is ignored here; rule keys go under `engine.plugins.<family>`")
    elif len(reader.warnings) < len(outline.ENGINE) and (close := nearest(key, outline.ENGINE)):
        reader.warn(entry, f"unknown key {quote(key)} is ignored; did you mean {quote(close)}?")


def _race_block(reader: Reader, plugins: Node, document: Node) -> Node:
    """The family's name is free, so a parent and its variant need not agree on it."""
    blocks = reader.mapping(plugins, "{mygame: {routes: ...}}")
    if misplaced := [key for key in blocks if key in RULE_NAMES]:
        reader.error(blocks[misplaced[0]], "rule keys go one level deeper, under a name for the game's family")
        reader.finish()
    with_rules = [
        key for key, block in blocks.items() if isinstance(block.value, dict) and {*block.value} & {*RULE_NAMES}
    ]
    names = with_rules or list(blocks)
    likely = (name_of(document.get("slug").value), name_of(document.get("parent").value), "race")
    chosen = names if len(names) <= 1 else [name for name in likely if name in names]
    if not chosen:
        if names:
            reader.error(plugins, f"has several families ({', '.join(map(quote, names[:5]))}); keep one")
        return plugins.holding({})
    block = blocks[chosen[0]]
    if isinstance(block.value, dict):
        block = block.holding({key: node for key, node in block.value.items() if key not in outline.ARTWORK})
    _warn_of_bare_colons(reader, block)
    return plugins.holding({"race": respell_keys(RULE_KEYS, block, reader)})


def _warn_of_bare_colons(reader: Reader, node: Node) -> None:
    """YAML reads `{from:a1}` as a key with no value, and such a key only puts a rule back to its default."""
    for key, entry in node.value.items() if isinstance(node.value, dict) else ():
        if entry.value is None and ":" in key:
            reader.warn(entry, f"{quote(key)} does nothing; a colon needs a space after it")
        _warn_of_bare_colons(reader, entry)


def options_layer(reader: Reader, options: Node, document: Node, others: Iterable[str] = ()) -> Node:
    """Options as one more variant of the document. `others` are the names to suggest beside the rule keys."""
    rules = respell_keys(RULE_KEYS, options, reader)
    for key, entry in rules.value.items():
        if key not in RULE_NAMES:
            reader.error(
                entry._replace(path=()), f"unknown option {quote(key)}; {suggest(key, (*others, *RULE_NAMES))}"
            )
    known = rules_of(document).get("routes").value
    if isinstance(known, dict) and isinstance(routes := rules.get("routes").value, dict):
        renamed = {find_name(name, known) or name: route for name, route in routes.items()}
        rules = _change(rules, "routes", lambda node: node.holding(renamed))
    return rules_layer(_only(rules, RULE_NAMES))


def rules_layer(rules: Node) -> Node:
    for key in reversed(RULES):
        rules = Node({key: rules})
    return rules


def overlay(below: Node, above: Node) -> Node:
    """As `merge`, except that `throw.dice` and `lots` replace each other, and new seats drop the old seatings."""
    throw = rules_of(above).get("throw")
    for kind, replaced in KINDS_OF_THROW.items():
        if throw.get(kind).value is not None and isinstance(rules_of(below).get("throw").value, dict):
            below = merge(below, rules_layer(Node({"throw": Node({key: Node(None) for key in replaced})})))
    if above.get("engine").get("players").value is not None and isinstance(below.get("engine").value, dict):
        below = merge(below, Node({"engine": Node({"seatings": Node(None)})}))
    topology = above.get("engine").get("topology")
    if topology.get("structure").value is not None and below.get("engine").get("topology").get("nodes").value:
        below = merge(below, Node({"engine": Node({"topology": Node({"nodes": Node(None)})})}))
    return merge(below, above)


def is_race(reader: Reader, document: Node) -> bool:
    engine = document.get("engine")
    plugin = engine.get("plugin")
    if engine.value is None:
        reader.error(engine, "is missing; a rulebook needs an `engine:` block or a `parent:`")
    elif not (isinstance(plugin.value, str) and fold(plugin.value) == "race") and isinstance(engine.value, dict):
        reader.expected(plugin, "`race`, the only kind of rulebook that Chalker plays")
        return plugin.value is None
    return isinstance(engine.value, dict)


def _change(mapping: Node, key: str, change: Callable[[Node], Node]) -> Node:
    if mapping.get(key).value is None:
        return mapping
    return mapping.holding({**mapping.value, key: change(mapping.value[key])})


def _only(mapping: Node, wanted: Iterable[str]) -> Node:
    if not isinstance(mapping.value, dict):
        return mapping
    return mapping.holding({key: mapping.value[key] for key in wanted if key in mapping.value})
