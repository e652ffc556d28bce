"""Getting bytes onto the disk itself."""

import os
import sys
from contextlib import suppress


def sync_to_disk(descriptor: int) -> None:
    """Return only when what was written would survive a power cut."""
    if sys.platform == "darwin":
        import fcntl

        # There `fsync` leaves the data in the drive's own cache. Some network drives offer nothing better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
