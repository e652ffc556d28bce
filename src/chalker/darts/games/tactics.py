"""Cricket on 10 to 20 and the bull."""

from dataclasses import replace

from chalker.darts.games import cricket

BASED_ON = cricket
TITLE = "Tactics"
GAME_KIND = "party"
OWN_FORM_SECTION = False
OPTIONS = (cricket.CUT_THROAT, replace(cricket.LOWEST, default=10))
