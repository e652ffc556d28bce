"""Rulebooks: from a file, a built-in name or a save to checked rules."""
