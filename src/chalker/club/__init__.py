"""People, competitions and seasons. It knows no game: it reads results and declared statistics."""
