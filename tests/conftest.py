import contextlib
import io
import os
import signal
import subprocess
import sys
from unittest import mock

import platformdirs
import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from chalker.cli.app import main
from tests.web.chromium import cheap_launch_options, find_chromium

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and would pass that on to the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Kept between runs. Each file is named after the sources that it was compiled from, so none can be stale.
COMPILED_CODE = platformdirs.user_cache_path("chalker-tests", appauthor=False)


def share_compiled_code(home):
    with contextlib.suppress(OSError):  # Without the link, the code is compiled again.
        COMPILED_CODE.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / "cache").mkdir(parents=True, exist_ok=True)
        (home / "cache" / "native").symlink_to(COMPILED_CODE, target_is_directory=True)


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Keep every test away from the user's own presets and saves."""
    folder = tmp_path_factory.mktemp("home")
    share_compiled_code(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHALKER_HOME", str(folder))
        yield folder


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        if not find_chromium(started):
            stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            stop("no Chromium: put one on PATH, name it in CHALKER_CHROMIUM, or run `playwright install chromium`")
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(**cheap_launch_options(playwright))
    yield launched
    launched.close()


class CommandLine:
    """The `chalker` command, in a folder and with a home of its own.

    A call runs it in this process. `apart`, `start` and a call with arguments for Popen give it a process of its own.
    """

    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.env = {**os.environ, "CHALKER_HOME": str(self.home), "PYTHONUTF8": "1", "COLUMNS": "100"}

    def __call__(self, *arguments, typed="", exits=0, **how):
        if how:
            return self.apart(*arguments, typed=typed, exits=exits, **how)
        share_compiled_code(self.home)
        stdin, stdout, stderr = (
            io.TextIOWrapper(io.BytesIO(content), "utf-8", write_through=True) for content in (_bytes(typed), b"", b"")
        )
        command, code = ["chalker", *map(str, arguments)], 0
        with (
            contextlib.chdir(self.folder),
            mock.patch.dict(os.environ, self.env, clear=True),
            mock.patch.multiple(sys, argv=command, stdin=stdin, stdout=stdout, stderr=stderr),
        ):
            try:
                main()
            except SystemExit as stop:
                code = stop.code or 0
        return _checked(command, code, stdout.buffer.getvalue(), stderr.buffer.getvalue(), exits)

    def apart(self, *arguments, typed="", exits=0, **how):
        process = self.start(*arguments, **how)
        out, err = process.communicate(_bytes(typed), timeout=300)
        return _checked(process.args, process.returncode, out or b"", err or b"", exits)

    def start(self, *arguments, **how):
        share_compiled_code(self.home)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [sys.executable, "-m", "chalker", *map(str, arguments)]
        return subprocess.Popen(command, **{"cwd": self.folder, "env": self.env, **pipes, **how})


def _bytes(typed):
    return typed.encode() if isinstance(typed, str) else typed


def _checked(command, code, out, err, exits):
    result = subprocess.CompletedProcess(command, code, out.decode(), err.decode())
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == exits, result.stderr
    return result


@pytest.fixture
def chalker(tmp_path):
    return CommandLine(tmp_path)
