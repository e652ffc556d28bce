"""Each family's display in a terminal: `board`, `statistics` and `notation`."""
