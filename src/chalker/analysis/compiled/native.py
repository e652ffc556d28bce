"""The ways to mark a function for compilation."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, ParamSpec, Protocol, TypeVar, cast

from numba import typeof, types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher

from chalker.analysis.compiled.cache import KernelCache

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", covariant=True)
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nopython": True, "error_model": "numpy", "no_cfunc_wrapper": True}


class Kernel(Protocol[Arguments, Result]):
    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result: ...

    def prepare(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        """Compile for these arguments, or load from the cache, without running."""


def kernel(function: Callable[Arguments, Result]) -> Kernel[Arguments, Result]:
    """An entry point from Python. It releases the GIL, and is cached between runs."""
    return cast(Kernel[Arguments, Result], _Kernel(function, allocates=True))


def lean_kernel(function: Callable[Arguments, Result]) -> Kernel[Arguments, Result]:
    """A kernel that cannot allocate. Its loops are spared the atomic reference counts, for which threads contend."""
    return cast(Kernel[Arguments, Result], _Kernel(function, allocates=False))


def routine(function: Function) -> Function:
    """A part of a kernel. It cannot allocate, and so counts no references. From Python it runs as plain Python."""
    return cast(Function, _Routine(function, inline=False))


def inlined(function: Function) -> Function:
    """A routine that is too small or too hot to be worth a call."""
    return cast(Function, _Routine(function, inline=True))


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], allocates: bool) -> None:
        super().__init__(function, targetoptions=_OPTIONS | {"nogil": True, "_nrt": allocates})
        self._cache = KernelCache(function)

    def prepare(self, *args: Any) -> None:
        self.compile(tuple(map(typeof, args)))


class _Routine(CPUDispatcher):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], inline: bool) -> None:
        # Left unsaid, `forceinline` would be inherited from the first caller.
        options = _OPTIONS | {"_nrt": False, "no_cpython_wrapper": True, "forceinline": inline}
        super().__init__(function, targetoptions=options, pipeline_class=_RoutineCompiler)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.py_func(*args, **kwargs)

    def get_call_template(self, args: Any, kwargs: Any) -> Any:
        # Otherwise Numba compiles it again for each width of integer and each literal that it is given.
        return super().get_call_template(tuple(map(_widen, args)), kwargs)


def _widen(argument: Any) -> Any:
    plain = types.unliteral(argument)
    return types.int64 if isinstance(plain, types.Integer) and plain != types.uint64 else plain


class _RoutineCompiler(Compiler):  # type: ignore[misc]
    def __init__(self, typing_context: Any, target_context: Any, library: Any, *rest: Any) -> None:
        super().__init__(typing_context, target_context, _LinkOnly(target_context.codegen(), "routine"), *rest)


class _LinkOnly(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into kernels.

    Numba would optimise each routine with all that it calls and turn it into machine code, then do it all again
    for each caller. Leaving that to the kernel cuts compilation to a third.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        return SimpleNamespace(set_env=lambda name, environment: None)  # There is no machine code to hand it to.
