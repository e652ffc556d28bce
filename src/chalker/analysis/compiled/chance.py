"""Random numbers. Each game has a SplitMix64 stream of its own, so it does not matter who plays it, or when."""

import hashlib
from collections.abc import Sequence
from typing import Annotated

import numpy as np

from chalker.analysis.compiled.rules import Rules
from chalker.analysis.compiled.structs import Table
from chalker.analysis.native import count_bits, inlined, rare

STRIDE = np.uint64(0x9E3779B97F4A7C15)
"""A stream is a counter: add this, and `scramble` the sum."""
_FIRST_FACTOR = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_FACTOR = np.uint64(0x94D049BB133111EB)
_HALF = 32
_BATCH = 128
_BITS_OF = np.array([sorted(range(8), key=lambda bit: ~byte >> bit & 1) for byte in range(256)], np.uint8)


def key_of(seed: int) -> np.uint64:
    return np.uint64(int.from_bytes(hashlib.blake2b(b"%d" % seed, digest_size=8).digest()))


@inlined
def stream_of(key: np.uint64, game: int) -> np.uint64:
    return scramble(key + np.uint64(game) * STRIDE)


class Chance:
    stream: np.uint64
    left: int
    ready: Annotated[Table, np.uint64, _BATCH]
    """The stream's next numbers, last first. Made together they cost less, and a draw has nothing to wait for."""


@inlined
def follow(chance: Chance, stream: np.uint64) -> None:
    """Start on a stream, and drop what is left of the one before."""
    chance.stream, chance.left = stream, 0


@inlined
def draw(rules: Rules, chance: Chance) -> np.uint64:
    left = chance.left
    if left == 0:
        left = _make_batch(chance)
    chance.left = left - 1
    return chance.ready[left - 1]  # type: ignore[no-any-return]


@rare
def _make_batch(chance: Chance) -> int:
    chance.stream = stream = chance.stream + np.uint64(_BATCH) * STRIDE
    for index in range(_BATCH):
        chance.ready[index] = scramble(stream - np.uint64(index) * STRIDE)
    return _BATCH


@inlined
def scramble(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST_FACTOR
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND_FACTOR
    return bits ^ (bits >> np.uint64(31))


@inlined
def upper_half(bits: np.uint64) -> int:
    return np.int64(bits >> np.uint64(_HALF))  # type: ignore[return-value]


@inlined
def lower_half(bits: np.uint64) -> int:
    return upper_half(bits << np.uint64(_HALF))


@inlined
def below(half: int, count: int) -> int:
    """One of `count` numbers from 32 random bits. Each one's chance is right to within 2**-32."""
    return upper_half(np.uint64(half * count))


@inlined
def weighted(bits: np.uint64, count: int, threshold: Table, outcome: Table) -> int:
    """An outcome drawn from an `alias_table`."""
    column = below(upper_half(bits), count)
    return int(outcome[column, int(lower_half(bits) >= threshold[column])])


@inlined
def left_over(bits: np.uint64, count: int) -> int:
    """32 bits that `weighted` has not used: where in its column the draw fell."""
    return lower_half(np.uint64(upper_half(bits) * count))


@inlined
def any_bit(half: int, byte: int) -> int:
    """The number of one of the byte's bits, drawn evenly."""
    return int(_BITS_OF[byte & 255, below(half, count_bits(byte)) & 7])


def alias_table(chances: Sequence[float]) -> tuple[list[int], list[tuple[int, int]]]:
    """Walker's method: equal columns, each shared by its own outcome (below a threshold) and one other."""
    heights = [chance * len(chances) for chance in chances]
    alias = list(range(len(chances)))
    short = [column for column, height in enumerate(heights) if height < 1]
    tall = [column for column, height in enumerate(heights) if height >= 1]
    while short and tall:
        column = short.pop()
        alias[column] = donor = tall[-1]
        heights[donor] -= 1 - heights[column]
        if heights[donor] < 1:
            short.append(tall.pop())
    return [round(height * (1 << _HALF)) for height in heights], list(enumerate(alias))
