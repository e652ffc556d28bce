"""Machine instructions that Python has no word for. They can be called only from native code."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def _copy_struct(typing_context: Any, target: Any, source: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        cgutils.raw_memcpy(builder, *arguments, context.get_constant(types.intp, target.size), 1)
        return context.get_dummy_value()

    return (types.void(target, source), generate) if target == source else None


def _count_bits(typing_context: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, arguments: builder.ctpop(*arguments)


def _count_trailing_zeros(typing_context: Any, mask: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(*arguments, cgutils.false_bit)

    return types.int64(types.int64), generate


copy_struct: Callable[[Any, Any], None] = intrinsic(_copy_struct)
count_bits: Callable[[int], int] = intrinsic(_count_bits)
count_trailing_zeros: Callable[[int], int] = intrinsic(_count_trailing_zeros)
