"""Any race game as a PettingZoo environment, for agents that learn."""

from chalker.analysis.extras import require as _require

_require("pettingzoo")

from chalker.pettingzoo.environment import RaceEnv, env  # noqa: E402

__all__ = ["RaceEnv", "env"]
