"""Native code through Numba's public interface. It is also the specification of `tuned`."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar, cast

import numpy as np
from numba import njit, typeof
from numba.extending import overload, register_jitable

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])
VectorOperation = Callable[[Any, Any, Any, Any, Any, Any], None]


class Kernel(Generic[Arguments, Result]):
    def __init__(self, function: Callable[Arguments, Result]) -> None:
        self._compiled = njit(nogil=True, error_model="numpy")(function)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return cast(Result, self._compiled(*map(_unwrapped, args)))

    def prepare(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        """Compile for these arguments, without running."""
        self._compiled.compile(tuple(typeof(_unwrapped(each)) for each in args))


def _unwrapped(argument: Any) -> Any:
    return getattr(argument, "record", argument)


def kernel(function: Callable[Arguments, Result]) -> Kernel[Arguments, Result]:
    """An entry point from Python. It releases the GIL."""
    return Kernel(function)


def lean_kernel(function: Callable[Arguments, Result]) -> Kernel[Arguments, Result]:
    """A kernel that does not allocate."""
    return Kernel(function)


def routine(function: Function) -> Function:
    """A part of a kernel, which does not allocate. Called from Python, it runs as plain Python."""
    return cast(Function, register_jitable(error_model="numpy")(function))


def inlined(function: Function) -> Function:
    """A routine that is too small or too hot to be worth a call."""
    return routine(function)


def rare(function: Function) -> Function:
    """A routine that most games seldom or never reach, and that is kept out of the way of the code around its call."""
    return routine(function)


def type_of_struct(dtype: np.dtype[Any]) -> Any:
    """The `_numba_type_` of an object that holds a struct as its `record`. Here kernels take the record itself."""
    return None


def copy_struct(target: Any, source: Any) -> None:
    for name in target.dtype.names:
        target[name] = source[name]


@overload(copy_struct)
def _copy_struct(target, source):  # type: ignore[no-untyped-def]
    """Native code cannot loop over the names of fields, so the loop is written out."""
    lines = [f"    target.{name}{'[:]' * hasattr(kind, 'shape')} = source.{name}" for name, kind in target.members]
    names: dict[str, Any] = {}
    exec("\n".join(["def copy(target, source):", *lines]), names)
    return names["copy"]


@routine
def count_bits(mask: int) -> int:
    """For a mask that is not negative."""
    count = 0
    while mask:
        mask, count = mask & (mask - 1), count + 1
    return count


@routine
def count_trailing_zeros(mask: int) -> int:
    """For a mask above 0."""
    return count_bits((mask & -mask) - 1)


def keeping_higher(width: int) -> VectorOperation:
    """`operation(target, at, source, start, offset, factor)` combines `offset + factor * source` into `target`.

    It does so for `width` neighbouring numbers, none of them NaN. An index counts from the start of a contiguous array
    of any shape, and is not checked.
    """
    return _vector_operation(width, max)


def adding(width: int) -> VectorOperation:
    """As `keeping_higher`, but with the sum."""
    return _vector_operation(width, _sum)


@routine
def _sum(old: float, new: float) -> float:
    return old + new


def _vector_operation(width: int, combine: Callable[[Any, Any], Any]) -> VectorOperation:
    @routine
    def operation(target: Any, at: Any, source: Any, start: Any, offset: Any, factor: Any) -> None:
        targets, sources = target.reshape(-1), source.reshape(-1)
        for lane in range(width):
            place = np.int64(at) + lane
            targets[place] = combine(targets[place], offset + factor * sources[np.int64(start) + lane])

    return operation
