"""Where a user's own files live. CHALKER_HOME puts them all in one folder."""

import os
from pathlib import Path

import platformdirs


def _home() -> Path | None:
    return Path(home).expanduser() if (home := os.environ.get("CHALKER_HOME")) else None


def config_folder() -> Path:
    """Holds `presets.toml`, `rulebooks/` and `rulesets/`."""
    return _home() or platformdirs.user_config_path("chalker", appauthor=False)


def saves_folder() -> Path:
    return (_home() or platformdirs.user_data_path("chalker", appauthor=False)) / "saves"


def competitions_folder() -> Path:
    return saves_folder().with_name("competitions")


def cache_folder() -> Path:
    return home / "cache" if (home := _home()) else platformdirs.user_cache_path("chalker", appauthor=False)
