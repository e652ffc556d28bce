"""The match log, the save format and what a family of games must provide. Knows no game."""
