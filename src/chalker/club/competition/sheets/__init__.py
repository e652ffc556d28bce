"""Text that people bring and take away: lists of entrants, results kept elsewhere, CSV and the printed page."""
