"""Kernels that are kept between runs, and routines that are compiled only as parts of kernels."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from llvmlite.binding import Linkage
from numba import typeof, types
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import CPUDispatcher

from chalker.analysis.native.tuned.cache import KernelCache
from chalker.analysis.native.tuned.indexing import StructCompiler

_OPTIONS = {"nopython": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Callable[..., Any]) -> Any:
    return _Kernel(function, counts_references=True)


def lean_kernel(function: Callable[..., Any]) -> Any:
    """Its loops are spared the atomic reference counts, for which threads contend."""
    return _Kernel(function, counts_references=False)


def routine(function: Callable[..., Any]) -> Any:
    return _Routine(function, _RoutineCompiler, inline=False)


def inlined(function: Callable[..., Any]) -> Any:
    return _Routine(function, _RoutineCompiler, inline=True)


def rare(function: Callable[..., Any]) -> Any:
    return _Routine(function, _RareCompiler, inline=False)


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], counts_references: bool) -> None:
        options = _OPTIONS | {"nogil": True, "_nrt": counts_references}
        super().__init__(function, targetoptions=options, pipeline_class=_KernelCompiler)
        self._cache = KernelCache(function)

    def prepare(self, *args: Any) -> None:
        self.compile(tuple(map(typeof, args)))


class _Routine(CPUDispatcher):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], compiler: type, inline: bool) -> None:
        # Left unsaid, `forceinline` would be inherited from the first caller.
        options = _OPTIONS | {"_nrt": False, "no_cpython_wrapper": True, "forceinline": inline}
        super().__init__(function, targetoptions=options, pipeline_class=compiler)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.py_func(*args, **kwargs)

    def get_call_template(self, args: Any, kwargs: Any) -> Any:
        # Otherwise Numba compiles it again for each width of integer and each literal that it is given.
        return super().get_call_template(tuple(map(_widen, args)), kwargs)


def _widen(argument: Any) -> Any:
    plain = types.unliteral(argument)
    return types.int64 if isinstance(plain, types.Integer) and plain != types.uint64 else plain


class _KernelCompiler(StructCompiler):
    def __init__(self, typing_context: Any, target_context: Any, library: Any, *rest: Any) -> None:
        library = _WholeProgram(target_context.codegen(), "kernel")
        library.enable_object_caching()
        super().__init__(typing_context, target_context, library, *rest)


class _WholeProgram(JITCodeLibrary):  # type: ignore[misc]
    """A kernel whose routines are its own. LLVM can then see that none of them raises, and drop the checks."""

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if function.linkage == Linkage.linkonce_odr and not function.name.startswith("NRT_"):
                function.linkage = Linkage.internal
        super()._optimize_final_module()


class _RoutineCompiler(StructCompiler):
    def __init__(self, typing_context: Any, target_context: Any, library: Any, *rest: Any) -> None:
        super().__init__(typing_context, target_context, _LinkOnly(target_context.codegen(), "routine"), *rest)


class _RareCompiler(_RoutineCompiler):
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        compiled = super().compile_extra(function)
        for attribute in ("cold", "noinline"):
            compiled.library.get_function(compiled.fndesc.mangled_name).add_function_attribute(attribute)
        return compiled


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
