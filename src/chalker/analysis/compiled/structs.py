"""Annotated classes as C structs.

Native code reaches a struct through one pointer and constant offsets, where a bundle of arrays would cost seven
words and a reference count each.
"""

from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

from chalker.analysis.native import type_of_struct

Table: TypeAlias = Any
"""An array field: `Annotated[Table, element type, each dimension's size or its name]`. No index may be negative."""

Flag = np.int8
"""Numba cannot keep an array of `bool` in a struct."""
Fields = TypeVar("Fields")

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


def new_struct(struct: type[Fields], sizes: Mapping[str, int]) -> Fields:
    return cast(Fields, allocate(layout(struct, sizes), 1)[0])


class Struct:
    """A struct that also holds Python's values: its attributes of the types that `layout` leaves out."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        record = vars(self)["record"] = new_struct(type(self), sizes)
        self._numba_type_ = type_of_struct(cast(Any, record).dtype)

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
