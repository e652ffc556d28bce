"""Opening the saves of the Piste on Piste scoreboard."""
