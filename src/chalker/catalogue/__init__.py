"""From a name, a preset or a file to the rules of a game."""
