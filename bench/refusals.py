"""Time and peak memory of the whole command when its input is past a limit. Run as `python -m bench.refusals`."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.release.past_limits import CASES, write

MOST_SECONDS, MOST_MB = 2, 200


def measure(arguments, folder):
    start = time.perf_counter()
    command = [sys.executable, "-m", "chalker", *arguments]
    process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss / 1024


def main():
    missed = []
    # A child starts with its parent's peak memory, so the large files are made elsewhere.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as writer:
        for name in CASES:
            code, seconds, megabytes = measure(writer.submit(write, name, Path(folder)).result()[0], folder)
            print(f"{name:26} exit {code} {seconds:6.2f} s {megabytes:6.0f} MB")
            if code != 2 or seconds > MOST_SECONDS or megabytes > MOST_MB:
                missed.append(name)
    return f"Not refused within {MOST_SECONDS} s and {MOST_MB} MB: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
