"""What front ends are told: the scoreboard, the result, questions and the course of a match."""
