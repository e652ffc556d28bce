"""What differs on macOS and Windows, against stand-ins for their system calls."""

import ctypes
import os
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import run
from chalker.analysis import machine
from chalker.cli.files import replace_file
from chalker.cli.terminal import shell_word

REQUIREMENTS = Path(run.__file__).parent / "requirements"


@pytest.mark.parametrize(
    ("command", "needs_numba"),
    [
        *(("", False), ("serve", False), ("play Ur", False), ("score simulate", False), ("solve --help", False)),
        *(("simulate Ur", True), ("aim --sigma 20", True), ("play Ur --table=ur.table", True), ("review", False)),
    ],
)
def test_run_installs_numba_only_for_commands_that_use_it(command, needs_numba):
    assert ("llvmlite==" in (REQUIREMENTS / run.lock_for(command.split())).read_text()) == needs_numba


def test_the_lock_files_name_no_registry():
    assert [file.name for file in REQUIREMENTS.glob("*.lock") if "://" in file.read_text()] == []


@pytest.mark.skipif(os.name == "nt", reason="sends itself a POSIX signal")
def test_on_windows_run_leaves_ctrl_c_to_the_command(monkeypatch):
    monkeypatch.setattr(run, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    try:
        with pytest.raises(BaseException) as stop:
            run.hand_over(["-c", "import os, signal; os.kill(os.getppid(), signal.SIGINT); raise SystemExit(7)"])
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    assert (stop.type, stop.value.args) == (SystemExit, (7,))


@pytest.mark.parametrize("is_supported", [True, False])
def test_macos_is_asked_to_flush_the_drive_s_cache(monkeypatch, tmp_path, is_supported):
    calls = []

    def fcntl(descriptor, request):
        calls.append(request)
        if not is_supported:
            raise OSError

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("plain"))
    monkeypatch.setattr(sys, "platform", "darwin")
    replace_file(tmp_path / "save", b"{}")
    assert calls[:2] == (["full", "full"] if is_supported else ["full", "plain"])


def test_windows_is_asked_how_much_memory_is_free(monkeypatch):
    def status(pointer):
        raw = memoryview(pointer._obj).cast("B")
        assert len(raw) == int.from_bytes(raw[:4], "little") == 64
        raw[16:24] = (100 << 20).to_bytes(8, "little")  # ullAvailPhys

    windll = SimpleNamespace(kernel32=SimpleNamespace(GlobalMemoryStatusEx=status))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert machine.usable_memory() == 85 << 20


@pytest.mark.parametrize(
    ("platform", "path", "shown"),
    [
        ("win32", r"C:\Users\ann\ur.table", r"C:\Users\ann\ur.table"),
        ("win32", r"C:\Users\Ann Li\ur.table", r'"C:\Users\Ann Li\ur.table"'),
        ("linux", "/home/ann li/ur.table", "'/home/ann li/ur.table'"),
    ],
)
def test_a_printed_path_can_be_pasted_into_the_shell(monkeypatch, platform, path, shown):
    monkeypatch.setattr(sys, "platform", platform)
    assert shell_word(path) == shown
