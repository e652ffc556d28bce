"""Coverage-guided fuzzing of one parser. Needs `pip install atheris`.

python -m tests.fuzz.run rulebooks -max_total_time=180
"""

import sys
import tempfile
from pathlib import Path

import atheris

atheris.instrument_imports(include=["chalker"]).__enter__()  # For good: Chalker imports most of itself lazily.

from tests.fuzz.damage import Choices  # noqa: E402
from tests.fuzz.targets import TARGETS  # noqa: E402

if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
    sys.exit(f"Name a target: {', '.join(TARGETS)}")
target = TARGETS[sys.argv[1]]
with tempfile.TemporaryDirectory() as folder:

    def one_input(data):
        target(Choices(data), Path(folder))

    atheris.Setup([sys.argv[0], "-max_len=600", "-len_control=0", "-timeout=30", *sys.argv[2:]], one_input)
    atheris.Fuzz()
