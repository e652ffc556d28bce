"""What `plain` offers, made faster to compile and to run by Numba's internals."""

from chalker.analysis.native.tuned.dispatchers import inlined, kernel, lean_kernel, rare, routine
from chalker.analysis.native.tuned.intrinsics import copy_struct, count_bits, count_trailing_zeros
from chalker.analysis.native.tuned.records import type_of_struct
from chalker.analysis.native.tuned.vectors import adding, keeping_higher

__all__ = [
    "adding",
    "copy_struct",
    "count_bits",
    "count_trailing_zeros",
    "inlined",
    "keeping_higher",
    "kernel",
    "lean_kernel",
    "rare",
    "routine",
    "type_of_struct",
]
