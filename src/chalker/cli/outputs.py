"""The guard on every file that a command writes: an export never replaces what cannot be made again."""

import os
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from chalker import ChalkerError
from chalker.core.text import decode

STANDARD_OUTPUT = Path("-")

_HEAD_SIZE = 256 << 10
_TABLE = "a solved table"
_BY_CONTENT = (
    (re.compile(r"""\A[\s\ufeff]*+["'`]?(?:\{|\[\s*+[\[{"])"""), "a save, or other JSON"),
    (re.compile(r"\ACHALKER TABLE\n"), _TABLE),
    (re.compile(r"""^[^<\n]{0,300}?\brule[_-]?set["']? *=""", re.IGNORECASE | re.MULTILINE), "a presets file"),
    (re.compile(r"^(?:engine|parent) *:", re.IGNORECASE | re.MULTILINE), "a rulebook"),
)
_BY_SUFFIX = {
    ".json": "a save",
    ".toml": "a presets file",
    ".py": "a rule set or a policy",
    **dict.fromkeys((".md", ".markdown", ".yaml", ".yml"), "a rulebook"),
}


def check_outputs(
    outputs: Mapping[str, Path | None], *, reads: Iterable[Path | None] = (), prints_json: bool = False
) -> None:
    """Before any work, refuse files that cannot be written, or that would replace an input or one another.

    `outputs` has each flag with its file.
    """
    taken: dict[object, str] = {STANDARD_OUTPUT: "--json"} if prints_json else {}
    inputs = {_identity(file) for file in reads if file and file != STANDARD_OUTPUT}
    for flag, file in outputs.items():
        if file is None:
            continue
        place = _identity(file)
        if place in taken and (file == STANDARD_OUTPUT or file.is_file() or not file.exists()):
            raise ChalkerError(f"{taken[place]} and {flag} would write to the same place", reason="same-output")
        taken[place] = flag
        if file == STANDARD_OUTPUT:
            continue
        protect(file)
        if place in inputs and file.is_file():
            raise ChalkerError(f"{file} is what this command reads; write to another file", reason="protected-file")
        if obstacle := _obstacle_to_writing(file):
            raise ChalkerError(f"cannot write {file}: {obstacle}")


def protect(file: Path, *, replaces_table: bool = False) -> None:
    """Refuse to replace a save, a rulebook, a presets file, a rule set or a solved table."""
    if not file.is_file() or not file.stat().st_size:
        return
    with file.open("rb") as stream:
        head = decode(stream.read(_HEAD_SIZE))
    kind = next((kind for pattern, kind in _BY_CONTENT if pattern.search(head)), None)
    if kind == _TABLE and replaces_table:
        return
    if kind:
        raise ChalkerError(f"{file} is {kind}, which no output replaces; choose another name", reason="protected-file")
    # It may be one that is damaged or half written.
    if kind := _BY_SUFFIX.get(file.suffix.lower()) or _BY_SUFFIX.get(file.resolve().suffix.lower()):
        message = f"{file} exists and is named like {kind}, which no output replaces; choose another name"
        raise ChalkerError(message, reason="protected-file")


def _identity(file: Path) -> object:
    """The same for every name of one file, whether or not it exists yet."""
    if file == STANDARD_OUTPUT:
        return file
    if file.exists():
        status = file.stat()
        return status.st_dev, status.st_ino
    real = os.path.realpath(file)
    return real.casefold() if sys.platform in ("darwin", "win32") else real


def _obstacle_to_writing(file: Path) -> str | None:
    if file.is_dir():
        return "it is a folder"
    if not file.parent.is_dir():
        return "no such folder"
    return None if os.access(file if file.exists() else file.parent, os.W_OK) else "permission denied"
