"""Annotated classes as C structs.

Native code reaches a struct through one pointer and constant offsets, where a bundle of arrays would cost seven
words and a reference count each.
"""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numba import types
from numba.core import boxing, datamodel
from numba.extending import lower_getattr_generic, register_model, unbox
from numba.np.arrayobj import record_getattr
from numba.np.numpy_support import from_dtype

Table: TypeAlias = Any
"""An array field: `Annotated[Table, element type, each dimension's size or its name]`."""

Flag = np.int8
"""Numba cannot keep an array of `bool` in a struct."""
Struct = TypeVar("Struct")

_MARGIN = 128
_SCALARS = {bool: np.bool_, int: np.int64, float: np.float64, np.uint64: np.uint64}


def layout(struct: type, sizes: Mapping[str, int]) -> np.dtype[Any]:
    """The struct with the class's annotated fields. Those of other types stay in Python."""
    fields: list[Any] = []
    for name, hint in get_type_hints(struct, include_extras=True).items():
        if get_origin(hint) is Annotated:
            _, element, *dimensions = get_args(hint)
            fields.append((name, element, tuple(sizes.get(dimension, dimension) for dimension in dimensions)))
        elif hint in _SCALARS:
            fields.append((name, _SCALARS[hint]))
    return np.dtype((np.record, np.dtype(fields, align=True)))


def allocate(dtype: Any, count: int) -> Table:
    """Zeros that share no cache line with other memory, so that threads do not slow each other down."""
    size = np.dtype(dtype).itemsize * count
    return np.zeros(size + 2 * _MARGIN, np.uint8)[_MARGIN:-_MARGIN].view(dtype)


def new_struct(struct: type[Struct], sizes: Mapping[str, int]) -> Struct:
    return cast(Struct, allocate(layout(struct, sizes), 1)[0])


class Specialised:
    """A struct some of whose fields the compiler treats as constants, and so drops the branches that they rule out."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        vars(self)["record"] = new_struct(type(self), sizes)

    def __getattr__(self, name: str) -> Any:
        value = getattr(object.__getattribute__(self, "record"), name)
        if isinstance(value, np.ndarray):
            vars(self)[name] = value  # NumPy is slow to make a view of a field.
        return value

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.record.dtype.names:
            self.record[name] = value
        else:
            vars(self)[name] = value

    def freeze(self, constants: Iterable[str]) -> None:
        """Make it ready for native code, promising that these fields will not change."""
        self._numba_type_ = _SpecialisedType(self.record.dtype, {name: self.record[name].item() for name in constants})


class _SpecialisedType(types.Record):  # type: ignore[misc]
    def __init__(self, dtype: np.dtype[Any], constants: dict[str, Any]) -> None:
        plain = from_dtype(dtype)
        fields = [(name, {"type": field.type, "offset": field.offset}) for name, field in plain.fields.items()]
        super().__init__(fields, plain.size, plain.aligned)
        self.constants = constants
        self.name = "Struct" + hashlib.sha256(f"{plain}{sorted(constants.items())}".encode()).hexdigest()[:24]

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        # A plain record is known by a serial number, which another process's cached code may use for another layout.
        return self.name, ()

    def can_convert_to(self, context: Any, other: Any) -> None:
        """Code that was compiled for other constants must never be reused."""


def _unbox(struct: Any, value: Any, compiler: Any) -> Any:
    record = compiler.pyapi.object_getattr_string(value, "record")
    compiler.pyapi.decref(record)  # `value` keeps it alive.
    return boxing.unbox_record(struct, record, compiler)


def _read_field(context: Any, builder: Any, struct: Any, value: Any, name: str) -> Any:
    if name in struct.constants:
        return context.get_constant(struct.typeof(name), struct.constants[name])
    return record_getattr(context, builder, struct, value, name)


register_model(_SpecialisedType)(datamodel.models.RecordModel)
unbox(_SpecialisedType)(_unbox)
lower_getattr_generic(_SpecialisedType)(_read_field)
