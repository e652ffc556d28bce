"""Random play through the public API, for any game."""

from chalker import Match
from chalker.catalogue.games import Catalogue

GAMES = Catalogue().names()
NAMES = ["Ann", "Bo", "Çağrı", "大輔", "Eve", "Flo", "Gus", "Hal"]  # noqa: RUF001

# Left to chance, these would end most matches within a few actions.
_GIVING_UP = ("abandon", "concede", "endmatch", "winner", "rerack")


def new_match(game, rng):
    description = Catalogue().find(game).describe()
    count = rng.randint(description.fewest_players, description.most_players)
    return Match(game, NAMES[:count], seed=rng.randrange(1 << 30))


def random_action(match, rng):
    actions = match.legal_actions()
    playing_on = [action for action in actions if not action.startswith(_GIVING_UP)]
    return rng.choice(playing_on if playing_on and rng.random() > 0.005 else actions)


def play_randomly(match, rng, actions):
    """Play until the match is over or has had that many more actions, ten seconds apart."""
    for number in range(actions):
        if match.view()["over"]:
            break
        match.play(random_action(match, rng), at=1_800_000_000 + 10 * number)
    return match
