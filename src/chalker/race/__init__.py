"""Race games, each played from its rulebook."""
