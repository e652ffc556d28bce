"""Three-player and ordinary two-player snooker, on one model of the table."""
