"""What a front end needs once in a match: the board to draw, the rules to read, and where pieces can go."""

from chalker.race.display.layout import layout
from chalker.race.display.types import PlaceView, RaceDetails
from chalker.race.referee.track import Track
from chalker.race.rulebook import Rulebook
from chalker.race.state import RESERVE, Piece


def details(rulebook: Rulebook, track: Track) -> RaceDetails:
    places = [_places(track, seat) for seat in range(len(rulebook.spec.seats))]
    return {"layout": layout(rulebook, named=True), "text": rulebook.text, "places": places}


def _places(track: Track, seat: int) -> list[PlaceView]:
    names = [route.name for route in track.spec.routes]
    return [
        {
            "cell": track.place(piece),
            "piece": [names[piece.route], piece.step, names[home]],
            "text": None if piece.step == RESERVE else track.exact_place(seat, piece),
        }
        for home in track.spec.seat_routes[seat]
        for piece in (Piece(home, home, RESERVE), *track.places_on_board(home), track.borne_off(home))
        if not (track.goals[seat] and track.is_off(piece))
    ]
