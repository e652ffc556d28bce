#!/usr/bin/env python3
"""Run Chalker from this checkout. The first run sets up .venv from the lock files.

python3 run.py serve          any chalker command
python3 run.py test [ARGS]    the quick tests; ARGS go to pytest, and `-m slow` runs the others
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
ANALYSIS_COMMANDS = ("aim", "simulate", "solve", "train")
NO_NUMBA = "This command needs Numba, which has no wheels for Intel Macs or Alpine. Scoring and the app do not."
PYTEST_DEFAULTS = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", "-m", "not slow")


def succeeds(*command: object) -> bool:
    """Run a set-up step, keeping standard input and output for Chalker."""
    step = subprocess.run([str(part) for part in command], cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return step.returncode == 0


def install(lock_name: str) -> None:
    lock = ROOT / "requirements" / lock_name
    inputs = (lock, ROOT / "pyproject.toml", ROOT / "package-lock.json")
    wanted = hashlib.sha256(b"".join([bytes(ROOT), *(file.read_bytes() for file in inputs)])).hexdigest()
    stamp = ENVIRONMENT / f"{lock_name}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv; this happens once and takes a minute or two.", file=sys.stderr)
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as problem:
        sys.exit(f"Cannot create {ENVIRONMENT}: {problem}\nOn Debian and Ubuntu, install python3-venv.")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    # Without a wheel, pip would compile LLVM's bindings, and fail slowly.
    locked = ("--only-binary", "llvmlite,numba", "--requirement", lock)
    if not (succeeds(*pip, *locked) and succeeds(*pip, "--no-build-isolation", "--editable", ROOT)):
        advice = "" if lock_name in ("run.lock", "host.lock") else f"\n{NO_NUMBA}"
        sys.exit(f"Set-up failed; the message above says why. Run the same command to try again.{advice}")
    stamp.write_text(wanted)


def lock_for(arguments: list[str]) -> str:
    """Numba has no wheels for some machines, so only the commands that use it install it."""
    if arguments[:1] == ["host"]:
        return "host.lock"
    uses_table = any(argument.partition("=")[0] == "--table" for argument in arguments)
    needs_numba = bool(arguments) and (arguments[0] in ANALYSIS_COMMANDS or uses_table)
    return "analysis.lock" if needs_numba and not {"--help", "-h"} & set(arguments) else "run.lock"


def install_chromium() -> None:
    if succeeds(PYTHON, "-m", "tests.web.chromium"):
        return
    print("Installing Chromium for the browser tests.", file=sys.stderr)
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with_apt = is_root and shutil.which("apt-get") and succeeds("apt-get", "update", "-qq")
    if with_apt and succeeds("apt-get", "install", "-y", "-qq", "chromium") and succeeds("chromium", "--version"):
        succeeds("apt-get", "install", "-y", "-qq", "chromium-headless-shell")  # Lighter, where it is packaged.
        return
    if not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        print("No Chromium: install it, or set CHALKER_CHROMIUM to its path.", file=sys.stderr)


def hand_over(arguments: list[str]) -> None:
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        # Ctrl-C reaches both processes, and is the child's to answer. The child would inherit SIG_IGN.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Chalker needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    if sys.argv[1:2] == ["test"]:
        install("dev.lock")
        install_chromium()
        os.chdir(ROOT)
        hand_over(["-m", "pytest", *PYTEST_DEFAULTS, *sys.argv[2:]])
    install(lock_for(sys.argv[1:]))
    hand_over(["-P", "-m", "chalker", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
