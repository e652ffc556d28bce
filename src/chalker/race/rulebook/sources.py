"""Rulebook files: their front matter and text, and the parents that they build on."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from chalker.core.errors import SetupError
from chalker.core.text import fold, quote, read_text, suggest
from chalker.race.rulebook import limits
from chalker.race.rulebook.problems import Problem, RulebookError
from chalker.race.rulebook.reader import name_of
from chalker.race.rulebook.tree import Node, tree_of

SUFFIXES = (".md", ".markdown", ".yaml", ".yml")
_SLUGS = {
    "Ur": "royal-ur",
    "UrMasters": "ur-masters",
    "UrBlitz": "ur-blitz",
    "Senet": "senet",
    "Nyout": "nyout",
    "Pachisi": "pachisi",
    "PachisiTwoPlayer": "pachisi-two-player",
    "PachisiSevenShell": "pachisi-seven-shell",
    "Chaupar": "chaupar",
    "Ludo": "ludo",
    "LudoTwoPlayer": "ludo-two-player",
    "LudoThreePlayer": "ludo-three-player",
    "Mensch": "mensch",
    "Snakes": "snakes",
    "Goose": "goose",
    "Yut": "yut",
    "AshtaChamma": "ashta-chamma",
    "Hounds": "hounds",
}
BUILT_IN = tuple(_SLUGS)
_BY_FOLD = {fold(name): slug for game, slug in _SLUGS.items() for name in (game, slug)}
_GAMES = Path(__file__).parents[1] / "games"
_MOST_NEIGHBOURS = 200

_OPENING = re.compile(r"^---[ \t]*$", re.MULTILINE)
_CLOSING = re.compile(r"^(---|\.\.\.)[ \t]*$", re.MULTILINE)
_RULES_START = re.compile(r"^(engine|parent)[ \t]*:", re.MULTILINE | re.IGNORECASE)
_SLUG = re.compile(r"""^slug[ \t]*:[ \t]*["']?([^"'#\n]*)""", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Source:
    """One file, parsed. While a file is unchanged it gives the same object, which makes it a cache key."""

    path: Path
    data: Node
    body: str
    head: str = ""
    """The file's text, as far as the end of its YAML."""

    def top(self, key: str) -> Node:
        return next((node for name, node in self.data.value.items() if fold(name) == key), self.data.get(key))

    @property
    def slug(self) -> str:
        return name_of(self.top("slug").value) or self.path.stem


def is_built_in(name: str) -> bool:
    return fold(name) in _BY_FOLD


def lineage(base: str | Path | Mapping[str, object]) -> tuple[Source, ...]:
    """A built-in game, a file or a mapping, then its parent, and so on."""
    if isinstance(base, Mapping):
        return _from_mapping(json.dumps(tree_of(base).plain()))
    if isinstance(base, str) and Path(base).suffix.lower() not in SUFFIXES:
        if fold(base) not in _BY_FOLD:
            raise SetupError(f"unknown race game {quote(base)}; {suggest(base, BUILT_IN)}", reason="unknown-game")
        return _built_in(_BY_FOLD[fold(base)])
    chain = [_read(Path(base))]
    while (parent := chain[-1].top("parent")).value is not None:
        slug = name_of(parent.value)
        if slug is None:
            raise parent.refusal(f"must be the slug of another rulebook, not {quote(parent.plain())}")
        found = _find_parent(chain[-1], slug)
        if found is None and fold(slug) in _BY_FOLD:
            return (*chain, *_built_in(_BY_FOLD[fold(slug)]))
        if found is None and fold(slug) != fold(chain[-1].slug):
            known = [*_SLUGS.values(), *filter(None, map(_declared_slug, _candidates(chain[-1].path, slug)))]
            where = "beside this file, in a folder above it or built in"
            raise parent.refusal(f"no rulebook with the slug {quote(slug)} is {where}; {suggest(slug, known)}")
        if found is None or any(_same_file(found.path, source.path) for source in chain):
            circle = " -> ".join(quote(name) for name in (*(source.slug for source in chain), slug))
            raise parent.refusal(f"the parents form a cycle: {circle}")
        if len(chain) > limits.PARENTS:
            raise parent.refusal(f"the line of parents is longer than the limit of {limits.PARENTS}")
        chain.append(found)
    return tuple(chain)


@lru_cache(maxsize=32)
def _from_mapping(text: str) -> tuple[Source, ...]:
    """A mapping has no folder, so its parent can only be built in."""
    source = Source(Path(), tree_of(json.loads(text)), "")
    parent = source.top("parent")
    if parent.value is None:
        return (source,)
    slug = name_of(parent.value) or ""
    if fold(slug) not in _BY_FOLD:
        raise parent.refusal(f"{quote(parent.plain())} is not a built-in game; {suggest(slug, _SLUGS.values())}")
    return (source, *_built_in(_BY_FOLD[fold(slug)]))


@cache
def _built_in(slug: str) -> tuple[Source, ...]:
    source = _read(_GAMES / f"{slug}.md")
    parent = source.top("parent").value
    return (source, *(_built_in(parent) if parent else ()))


def _read(path: Path) -> Source:
    """The file is read every time: a time stamp can miss a quick change."""
    try:
        text = read_text(path, limits.FILE_SIZE, SetupError)
    except SetupError as error:
        raise RulebookError([Problem(None, None, None, str(error))]) from None
    return _parse(path, text)


@lru_cache(maxsize=64)
def _parse(path: Path, text: str) -> Source:
    from chalker.race.rulebook.yaml_reader import read_tree

    start, end, body = split_file(path, text)
    data = read_tree(text[start:end], str(path), text.count("\n", 0, start) + 1, built_in=path.parent == _GAMES)
    if not isinstance(data.value, dict):
        raise data.refusal("this is not a rulebook: it has no `engine:` block")
    return Source(path, data, body.strip(), text[:end])


def split_file(path: Path, text: str) -> tuple[int, int, str]:
    """Where the YAML starts and ends, and the Markdown after it."""
    opening, rules = _OPENING.search(text), _RULES_START.search(text)
    closing = opening and _CLOSING.search(text, opening.end())
    rules_come_first = opening and rules and rules.start() < opening.start()
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    if opening and closing and not rules_come_first and not (is_yaml and _RULES_START.search(text, closing.end())):
        return opening.end(), closing.start(), text[closing.end() :]
    if is_yaml or (rules and not opening):
        return 0, len(text), ""
    whole = Node(None, (), str(path), 1)
    if opening and not rules_come_first:
        raise whole.refusal("the front matter is never closed; end it with a line of ---")
    raise whole.refusal("there is no front matter; start the file with its YAML between two lines of ---")


def _find_parent(child: Source, slug: str) -> Source | None:
    for path in _candidates(child.path, slug):
        if fold(_declared_slug(path) or "") != fold(slug) or _same_file(path, child.path):
            continue
        source = _read(path)
        # A variant that keeps its parent's slug is not that parent, unless it is the folder's own rulebook.
        if fold(name_of(source.top("parent").value) or "") != fold(slug) or path.stem.lower() == "rulebook":
            return source
    return None


def _candidates(child: Path, slug: str) -> Iterator[Path]:
    """Nearest first: any rulebook beside the file or one folder up; higher up, only those named for the job."""
    folder = Path(os.path.abspath(child)).parent  # noqa: PTH100 (resolve would leave a linked file's own folder)
    for height, each in enumerate((folder, *folder.parents)):
        try:
            names = sorted(name for name in os.listdir(each) if name.lower().endswith(SUFFIXES))  # noqa: PTH208
        except OSError:
            continue
        named = [name for name in names if fold(name.rpartition(".")[0]) in ("rulebook", fold(slug))]
        others = [name for name in names[:_MOST_NEIGHBOURS] if name not in named] if height <= 1 else []
        yield from ((child.parent if height == 0 else each) / name for name in (*named, *others))


def _declared_slug(path: Path) -> str | None:
    """A neighbour's slug, found without parsing it, or None if it is no rulebook."""
    try:
        text = read_text(path, limits.FILE_SIZE, SetupError) if path.is_file() else ""
    except (SetupError, OSError):
        return None
    if not _RULES_START.search(text):
        return None
    declared = _SLUG.search(text)
    return declared[1].strip() if declared else path.stem


def _same_file(first: Path, second: Path) -> bool:
    return os.path.realpath(first) == os.path.realpath(second)
