"""A trained player, the rules that it knows, and its file.

The file is the line `CHALKER PLAYER` with the format's version, a line of JSON, the weights, and the CRC-32 of all
that. The weights are 16-bit, row by row, with all the low bytes before all the high ones, and deflated.
"""

import hashlib
import json
import re
import struct
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from chalker.core.errors import ChalkerError
from chalker.core.json_reader import split_document
from chalker.core.text import describe_size, printable, reason
from chalker.race.computer.inputs import MOST_CONDITIONS, MOST_ROWS, WIDTH, Layout
from chalker.race.rulebook.keys.key import plain_keys
from chalker.race.rulebook.keys.table import RULE_KEYS, RULE_NAMES, THROW_KEYS
from chalker.race.spec import RaceSpec

VERSION = 1
SUFFIX = ".player"
MAX_FILE_SIZE = 1 << 20
WEIGHT_SCALE = 512
"""A weight is stored as a whole number of parts this small."""
_TITLE = re.compile(rb"CHALKER PLAYER ([1-9]\d{0,5})\r?\n")
_ROW = struct.Struct(f"<{2 * WIDTH}h")
_CHECKSUM = struct.Struct("<I")
_OFF = ""
_DECLARED = {*RULE_NAMES, *(f"throw.{key.name}" for key in THROW_KEYS)}


@lru_cache(maxsize=64)
def _digests(spec: RaceSpec) -> dict[str, str]:
    """Each rule key that is in use, with a digest of its value. Names, drawing and start cells are no part of it."""
    visited = dict.fromkeys(cell for route in spec.routes for cell in route.cells)
    keys = plain_keys(RULE_KEYS, spec, {cell: number for number, cell in enumerate(visited)})
    keys |= {name: True for name in sorted(spec.keys_in_use) if name.partition(":")[0] not in _DECLARED}
    return {key: hashlib.sha256(json.dumps(keys[key], sort_keys=True).encode()).hexdigest()[:12] for key in keys}


@dataclass(frozen=True)
class KnownRules:
    """For each rule key, the values that it had in training, the usual one first. Any mixture of them is known."""

    values: tuple[tuple[str, tuple[str, ...]], ...]

    @classmethod
    def of(cls, specs: Sequence[RaceSpec]) -> "KnownRules":
        games = [*map(_digests, specs)]
        keys = dict.fromkeys(key for game in games for key in game)
        return cls(tuple((key, tuple(dict.fromkeys(game.get(key, _OFF) for game in games))) for key in keys))

    @property
    def variations(self) -> list[tuple[str, str]]:
        """Each value but the usual ones. Each has a row of weights."""
        return [(key, value) for key, values in self.values for value in values[1:]]

    def unknown_keys(self, spec: RaceSpec) -> list[str]:
        known, wanted = dict(self.values), _digests(spec)
        return [key for key in {**wanted, **known} if wanted.get(key, _OFF) not in known.get(key, ())]


@dataclass(frozen=True)
class TrainedPlayer:
    """What `train` makes: a judge of the positions of one race game and its variants."""

    game: str
    rules: KnownRules = field(repr=False)
    layout: Layout = field(repr=False)
    weights: bytes = field(repr=False)

    def knows(self, spec: RaceSpec) -> bool:
        return not self.rules.unknown_keys(spec) and self.layout.fits(spec)

    def check(self, spec: RaceSpec, name: str) -> None:
        """Refuse rules that it does not know. `name` is the file's."""
        if not self.knows(spec):
            raise ChalkerError(self.mismatch(spec, name), code="other-rules")

    def mismatch(self, spec: RaceSpec, name: str) -> str:
        keys = self.rules.unknown_keys(spec) or ["routes"]
        differing = printable(", ".join(keys[:4])) + (" and more" if len(keys) > 4 else "")
        return f"{name} was trained for {self.game} under other rules ({differing}); `chalker train` makes a new one"

    def conditions(self, spec: RaceSpec) -> list[int]:
        """The rows that say how these rules differ from the usual ones."""
        variations, wanted = enumerate(self.rules.variations, self.layout.first_condition), _digests(spec)
        return [row for row, (key, value) in variations if wanted.get(key, _OFF) == value]

    def row(self, number: int) -> tuple[int, ...]:
        return _ROW.unpack_from(self.weights, number * _ROW.size)

    def to_bytes(self) -> bytes:
        header = {"game": self.game, "rules": dict(self.rules.values), **self.layout._asdict()}
        content = f"CHALKER PLAYER {VERSION}\n{json.dumps(header, separators=(',', ':'))}\n".encode()
        content += zlib.compress(self.weights[::2] + self.weights[1::2], 9)
        return content + _CHECKSUM.pack(zlib.crc32(content))


def read_player(file: Path) -> TrainedPlayer:
    try:
        with file.open("rb") as stream:
            return player_from(stream.read(MAX_FILE_SIZE + 1), str(file))
    except OSError as problem:
        raise _refusal(f"cannot read {file}: {reason(problem)}") from None


def player_from(content: bytes, name: str) -> TrainedPlayer:
    if not (title := _TITLE.match(content)):
        raise _refusal(f"{name} is not a trained player; `chalker train` makes one")
    if len(content) > MAX_FILE_SIZE:
        raise _refusal(f"{name} is larger than {describe_size(MAX_FILE_SIZE)}, which is the limit for a trained player")
    if int(title[1]) > VERSION:
        raise _refusal(f"{name} was trained by a newer release; upgrade Chalker to use it")
    body, checksum = content[: -_CHECKSUM.size], content[-_CHECKSUM.size :]
    try:
        if checksum == _CHECKSUM.pack(zlib.crc32(body)):
            header, _, deflated = body[title.end() :].partition(b"\n")
            return _player(split_document(header.decode())[0], deflated)
    except (ChalkerError, ValueError, zlib.error):
        pass
    raise _refusal(f"{name} is damaged or cut short; copy it or train it again")


def _player(header: object, deflated: bytes) -> TrainedPlayer:
    match header:
        case {
            "game": str(game),
            "rules": Mapping() as values,
            "first_rows": list(first_rows),
            "stride": int(stride),
            "first_condition": int(first_condition),
        } if stride > 0 and _all_are(int, first_rows) and all(_all_are(str, each) for each in values.values()):
            rules = KnownRules(tuple((key, tuple(each)) for key, each in values.items()))
        case _:
            raise ValueError
    planes = zlib.decompressobj().decompress(deflated, MOST_ROWS * _ROW.size)
    if len(planes) != (first_condition + len(rules.variations)) * _ROW.size or len(rules.variations) > MOST_CONDITIONS:
        raise ValueError
    weights = bytearray(len(planes))
    weights[::2], weights[1::2] = planes[: len(planes) // 2], planes[len(planes) // 2 :]
    layout = Layout(tuple(first_rows), stride, first_condition)
    return TrainedPlayer(printable(game[:100]), rules, layout, bytes(weights))


def _all_are(kind: type, values: object) -> bool:
    return isinstance(values, list) and all(isinstance(value, kind) for value in values)


def _refusal(message: str) -> ChalkerError:
    return ChalkerError(printable(message), code="bad-player")
