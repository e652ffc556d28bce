"""The ways to have Numba compile a function, and the few operations that Python has no word for.

`tuned` is the only folder that uses Numba's internals, which any release of Numba may change. `plain` does the same
jobs through its public interface alone: it compiles more slowly, runs more slowly and keeps nothing between runs.
"""

import os
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

import numba

from chalker.analysis.native import plain

_TUNED_FOR = range(61, 69)
"""The releases of Numba, from 0.61, whose internals `tuned` knows."""


def _choose() -> object:
    major, minor = numba.__version__.split(".")[:2]
    if major == "0" and int(minor) in _TUNED_FOR and not os.environ.get("CHALKER_PLAIN_NUMBA"):
        with suppress(ImportError, AttributeError, TypeError):
            return import_module("chalker.analysis.native.tuned")
    return plain


if TYPE_CHECKING:
    _chosen = plain
else:
    _chosen = _choose()

kernel, lean_kernel = _chosen.kernel, _chosen.lean_kernel
routine, inlined, rare = _chosen.routine, _chosen.inlined, _chosen.rare
type_of_struct, copy_struct = _chosen.type_of_struct, _chosen.copy_struct
count_bits, count_trailing_zeros = _chosen.count_bits, _chosen.count_trailing_zeros
keeping_higher, adding = _chosen.keeping_higher, _chosen.adding
