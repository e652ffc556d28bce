"""The rules of play, in plain Python: which moves are legal, what they do, and how a game ends."""
