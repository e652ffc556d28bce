"""The flow of a match, whatever the game: sides, visits, rounds, legs, sets and mends."""
