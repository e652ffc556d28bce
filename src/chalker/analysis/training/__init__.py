"""Learning a race game by self-play, in native code."""
