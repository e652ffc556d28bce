"""Native code kept between runs.

Numba's own cache shares an index between processes, trusts what it reads and watches one source file. Here each
kernel is one file, named after all that its code depends on, written atomically and checked before it is loaded.
A cache that fails in any way only costs a compilation.
"""

import hashlib
import os
import pickle
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from chalker.folders import cache_folder

MAX_FILES = 200
_CHECKSUM_SIZE = hashlib.sha256().digest_size


class KernelCache(NullCache):  # type: ignore[misc]
    """A kernel may call routines from its own folder, from `compiled` and from this one."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = function.__name__
        here = Path(__file__).parent
        folders = (here, here.parents[1] / "compiled", Path(function.__code__.co_filename).parent)
        # Read now, so that an upgrade while we run cannot file old code under the new sources.
        self._sources = (function.__module__, *map(_digest_sources, folders))

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        file = self._file(signature, context)
        try:
            content = file.read_bytes()
            checksum, payload = content[:_CHECKSUM_SIZE], content[_CHECKSUM_SIZE:]
            if checksum != _checksum(file, payload):
                return None
            compiled = CompileResult._rebuild(context, *pickle.loads(payload))
        except Exception:
            return None
        with suppress(OSError):
            os.utime(file)
        return compiled

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:
            return  # It holds addresses that mean nothing to another process.
        file = self._file(signature, compiled.target_context)
        with suppress(Exception):
            payload = dumps(compiled._reduce())
            _write_atomically(file, _checksum(file, payload) + payload)
            _drop_least_used(file.parent)

    def _file(self, signature: Any, context: Any) -> Path:
        tools = (sys.version, numba.__version__, np.__version__, context.codegen().magic_tuple())
        settings = (int(numba.config.OPT), numba.config.BOUNDSCHECK)
        key = repr((self._sources, tools, settings, [str(argument) for argument in signature]))
        return cache_folder() / "native" / f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:32]}.bin"


@cache
def _digest_sources(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted([*folder.glob("*.py"), *folder.glob("*.pyc")]):
        with suppress(OSError):
            digest.update(file.read_bytes())
    return digest.hexdigest()


def _checksum(file: Path, payload: bytes) -> bytes:
    return hashlib.sha256(file.name.encode() + payload).digest()


def _write_atomically(file: Path, content: bytes) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=file.parent, suffix=".part")
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(content)
        Path(draft).replace(file)
    finally:
        Path(draft).unlink(missing_ok=True)


def _drop_least_used(folder: Path) -> None:
    files = sorted([*folder.glob("*.bin"), *folder.glob("*.part")], key=lambda file: file.stat().st_mtime)
    for file in files[:-MAX_FILES]:
        file.unlink(missing_ok=True)
