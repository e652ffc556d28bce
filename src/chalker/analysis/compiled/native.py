"""The three ways to mark a function for compilation."""

from collections.abc import Callable
from typing import Any, ParamSpec, Protocol, TypeVar, cast

from numba import typeof, types
from numba.core.registry import CPUDispatcher

from chalker.analysis.compiled.cache import KernelCache

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", covariant=True)
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nopython": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_ROUTINE_OPTIONS = _OPTIONS | {"_nrt": False, "no_cpython_wrapper": True}


class Kernel(Protocol[Arguments, Result]):
    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result: ...

    def prepare(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        """Compile for these arguments, or load from the cache, without running."""


def kernel(function: Callable[Arguments, Result]) -> Kernel[Arguments, Result]:
    """An entry point from Python. It releases the GIL, and is cached between runs."""
    dispatcher = _Kernel(function, targetoptions=_OPTIONS | {"nogil": True})
    dispatcher._cache = KernelCache(function)
    return cast(Kernel[Arguments, Result], dispatcher)


def routine(function: Function) -> Function:
    """A part of a kernel. It cannot allocate, and so counts no references. From Python it runs as plain Python."""
    return cast(Function, _Routine(function, targetoptions=dict(_ROUTINE_OPTIONS)))


def inlined(function: Function) -> Function:
    """A routine that is too small or too hot to be worth a call."""
    return cast(Function, _Routine(function, targetoptions=_ROUTINE_OPTIONS | {"forceinline": True}))


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    def prepare(self, *args: Any) -> None:
        self.compile(tuple(map(typeof, args)))


class _Routine(CPUDispatcher):  # type: ignore[misc]
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.py_func(*args, **kwargs)

    def get_call_template(self, args: Any, kwargs: Any) -> Any:
        # Otherwise Numba compiles it again for each width of integer and each literal that it is given.
        return super().get_call_template(tuple(map(_widen, args)), kwargs)


def _widen(argument: Any) -> Any:
    plain = types.unliteral(argument)
    return types.int64 if isinstance(plain, types.Integer) and plain != types.uint64 else plain
