"""What the host refuses to go past. docs/host.md states them."""

BOARDS = 128
"""Of each kind."""
COMPETITIONS_ON = 16
REQUEST_BYTES = 1 << 20
DESK_REQUEST_BYTES = 16 << 20
LINES_AT_A_TIME = 500
LINES_IN_A_MATCH = 20_000
REQUEST_SECONDS = 30
"""For the whole of a request to arrive."""

CONNECTIONS = 1000
CONNECTIONS_FROM_AN_ADDRESS = 400
WATCHERS = {"screen": 500, "desk": 16, "device": 4}
"""For one key."""

REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 100, 500
"""For one key at one address."""
REQUESTS_WORTH_A_SECOND = 200
"""A request also counts by the work that it causes, so that one device can take at most half of the engine's time."""
REQUESTS_WORTH_THE_LARGEST = 50
"""It counts by its size too, which bounds the memory that one device's waiting requests can take."""
WRONG_KEYS_A_SECOND, WRONG_KEYS_AT_ONCE = 1, 60
