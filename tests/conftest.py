import os
import signal
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and would pass that on to the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Keep every test away from the user's own presets and saves. One folder, so that compiled code is shared."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHALKER_HOME", str(folder))
        yield folder


class CommandLine:
    """The real `chalker` command, in a folder and with a home of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.env = {**os.environ, "CHALKER_HOME": str(self.home), "PYTHONUTF8": "1", "COLUMNS": "100"}

    def start(self, *arguments, **how):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [sys.executable, "-m", "chalker", *map(str, arguments)]
        return subprocess.Popen(command, **{"cwd": self.folder, "env": self.env, **pipes, **how})

    def __call__(self, *arguments, typed="", exits=0, **how):
        process = self.start(*arguments, **how)
        out, err = process.communicate(typed.encode() if isinstance(typed, str) else typed, timeout=300)
        result = subprocess.CompletedProcess(process.args, process.returncode, out.decode(), err.decode())
        assert "Traceback" not in result.stderr, result.stderr
        assert result.returncode == exits, result.stderr
        return result


@pytest.fixture
def chalker(tmp_path):
    return CommandLine(tmp_path)
