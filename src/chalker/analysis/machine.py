"""How much of this machine a long run may use."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

_ASSUMED_MEMORY = 8 << 30
_USABLE_SHARE = 0.85


def count_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usable_memory() -> int:
    """Most of the least that the machine, its container and the process's own limit allow."""
    limits = []
    with suppress(AttributeError, OSError, ValueError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    with suppress(OSError, IndexError, ValueError):
        limits.append(int(Path("/proc/meminfo").read_text().split("MemAvailable:")[1].split()[0]) << 10)
    for file in ("memory.max", "memory/memory.limit_in_bytes"):
        with suppress(OSError, ValueError):
            limits.append(int(Path("/sys/fs/cgroup", file).read_text()))
    if sys.platform == "win32":
        limits.append(_free_on_windows())
    else:
        import resource

        limits.append(resource.getrlimit(resource.RLIMIT_AS)[0])
    return int(_USABLE_SHARE * min((limit for limit in limits if limit > 0), default=_ASSUMED_MEMORY))


class _MemoryStatus(ctypes.Structure):
    """Windows' MEMORYSTATUSEX."""

    _fields_ = (
        ("length", ctypes.c_uint32),
        ("load", ctypes.c_uint32),
        ("total", ctypes.c_uint64),
        ("available", ctypes.c_uint64),
        ("page_file_and_virtual", ctypes.c_uint64 * 5),
    )


def _free_on_windows() -> int:
    """0 if Windows does not say."""
    status = _MemoryStatus(length=ctypes.sizeof(_MemoryStatus))
    if sys.platform == "win32":
        ctypes.windll.kernel32.GlobalMemoryStatusEx(ctypes.byref(status))
    return int(status.available)
