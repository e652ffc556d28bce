"""The numbers of players that a rulebook takes, and the seats that each number uses."""

from dataclasses import replace

from chalker.race.rulebook import limits
from chalker.race.rulebook.keys.seating import read_seat
from chalker.race.rulebook.reader import Reader, whole_number
from chalker.race.rulebook.tree import Node
from chalker.race.spec import RaceSpec

Seating = tuple[int, ...]
"""Seats of the whole rulebook, in throwing order."""


def read_seatings(reader: Reader, node: Node, seats: tuple[str, ...]) -> list[Seating]:
    seatings: list[Seating] = []
    for entry in reader.listed(node, "seatings", limits.SEATS) if seats else ():
        if whole_number(entry.value) is not None:
            seating = tuple(range(reader.number(entry, 1, len(seats)) or 0))
        else:
            named = (read_seat(each, reader, seats) for each in reader.listed(entry, "seats", limits.SEATS, 1))
            seating = tuple(seat for seat in named if seat is not None)
        if len(set(seating)) < len(seating):
            reader.error(entry, "names a seat twice")
        elif seating and len(seating) in map(len, seatings):
            reader.error(entry, f"there is a seating for {len(seating)} already")
        seatings.append(seating)
    return seatings


def playable(seatings: list[Seating], spec: RaceSpec) -> tuple[Seating, ...]:
    """Those that split no team, and leave a team someone to play against. Without any, every seat plays."""

    def suits_teams(seating: Seating) -> bool:
        teams = [set(team) for team in spec.teams]
        return all(team < set(seating) or team.isdisjoint(seating) for team in teams if len(team) > 1)

    return tuple(filter(suits_teams, seatings)) or (tuple(range(len(spec.seats))),)


def with_seating(spec: RaceSpec, seating: Seating) -> RaceSpec:
    """The routes of the empty seats stay on the board."""
    start = tuple(spec.start[seat] for seat in seating) if spec.start else ()
    return replace(
        spec,
        seats=tuple(spec.seats[seat] for seat in seating),
        seat_routes=tuple(spec.seat_routes[seat] for seat in seating),
        start=start if any(start) else (),
        teams=tuple(tuple(map(seating.index, team)) for team in spec.teams if team[0] in seating),
    )
