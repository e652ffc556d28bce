"""A struct's type, named after its layout.

Numba knows a plain record by a serial number, which cached code from another process may use for another layout. The
two would then be linked under one name. So each routine that takes a struct of varying layout also takes one of these.
"""

import hashlib
from functools import lru_cache
from typing import Any

import numpy as np
from numba import from_dtype, types
from numba.core import boxing, datamodel
from numba.extending import register_model, unbox


class _NamedRecord(types.Record):  # type: ignore[misc]
    def __init__(self, dtype: np.dtype[Any]) -> None:
        plain = from_dtype(dtype)
        fields = [(name, {"type": field.type, "offset": field.offset}) for name, field in plain.fields.items()]
        super().__init__(fields, plain.size, plain.aligned)
        self.name = "Struct" + hashlib.sha256(str(plain).encode()).hexdigest()[:24]

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        return self.name, ()

    def can_convert_to(self, context: Any, other: Any) -> None:
        """Code that was compiled for another layout must never be reused."""


@lru_cache
def type_of_struct(dtype: np.dtype[Any]) -> Any:
    return _NamedRecord(dtype)


def _unbox(struct: Any, value: Any, compiler: Any) -> Any:
    record = compiler.pyapi.object_getattr_string(value, "record")
    compiler.pyapi.decref(record)  # `value` keeps it alive.
    return boxing.unbox_record(struct, record, compiler)


register_model(_NamedRecord)(datamodel.models.RecordModel)
unbox(_NamedRecord)(_unbox)
