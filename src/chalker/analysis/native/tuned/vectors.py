"""Operations on a few neighbouring numbers at once. Numba leaves loops this short as scalar code."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

Combine = Callable[[Any, Any, Any], Any]


def _operation(width: int, combine: Combine) -> Any:
    def typed(typing: Any, target: Any, at: Any, source: Any, start: Any, offset: Any, factor: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            vector = ir.VectorType(context.get_value_type(target.dtype), width)

            def address(array: Any, place: int) -> Any:
                data = context.make_array(array)(context, builder, arguments[place]).data
                lanes = ir.VectorType(context.get_value_type(array.dtype), width)
                return builder.bitcast(builder.gep(data, [arguments[place + 1]]), lanes.as_pointer())

            def spread(number: Any) -> Any:
                first = builder.insert_element(vector(ir.Undefined), number, ir.IntType(32)(0))
                return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), width)([0] * width))

            new, place = builder.load(address(source, 2), align=4), address(target, 0)
            if new.type != vector:
                new = builder.fpext(new, vector)
            new = builder.fadd(spread(arguments[4]), builder.fmul(spread(arguments[5]), new), flags=("nsz",))
            builder.store(combine(builder, builder.load(place, align=4), new), place, align=4)
            return context.get_dummy_value()

        return types.void(target, types.intp, source, types.intp, target.dtype, target.dtype), generate

    return intrinsic(typed)


def keeping_higher(width: int) -> Any:
    return _operation(width, _maximum)


def _maximum(builder: Any, old: Any, new: Any) -> Any:
    # A compare and select would become a masked store, which is many times slower on some processors.
    name = f"llvm.maxnum.v{old.type.count}{old.type.element.intrinsic_name}"
    function = cgutils.get_or_insert_function(builder.module, ir.FunctionType(old.type, [old.type] * 2), name)
    return builder.call(function, [old, new], fastmath=("nnan", "nsz"))


def adding(width: int) -> Any:
    return _operation(width, lambda builder, old, new: builder.fadd(old, new))
