"""A player's form across matches, as plain JSON data for the app and the terminal."""

from chalker.form.records import Record, records_of
from chalker.form.summary import form_of, players_of

__all__ = ["Record", "form_of", "players_of", "records_of"]
