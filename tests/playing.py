"""Random play through the public API, for any game."""

from chalker import Match, SetupError
from chalker.catalogue.games import Catalogue

GAMES = Catalogue().names()
NAMES = ["Ann", "Bo", "Çağrı", "大輔", "Eve", "Flo", "Gus", "Hal"]  # noqa: RUF001

# Left to chance, these would end most matches within a few actions.
_GIVING_UP = ("abandon", "concede", "endmatch", "winner", "rerack")


def new_match(game, rng):
    description = Catalogue().find(game).describe()
    count = rng.randint(description.fewest_players, description.most_players)
    return Match(game, NAMES[:count], seed=rng.randrange(1 << 30))


def random_value(option, rng, names):
    """A value of the declared kind. Numbers are mostly small, so that matches end."""

    def number():
        near = rng.choice([option.lowest, max(option.lowest, 0), option.default])
        near = near if isinstance(near, int) else option.lowest
        return min(option.highest, near + rng.choice([0, 1, 2, 3, 20, 60]))

    def one():
        match option.kind:
            case "switch":
                return not option.default
            case "choice":
                return rng.choice(option.choices)
            case "number":
                return number()
            case "numbers":
                return [number() for _ in range(rng.choice([1, 3, len(names), len(option.default or "ab")]))]
        known = list(option.choices or option.default or ["20", "19", "18", "D", "T", "BULL"])
        return rng.sample(known, rng.randint(1, len(known)))

    return {name: one() for name in rng.sample(names, rng.randint(1, len(names)))} if option.per_player else one()


def match_with_options(game, rng, including=None):
    """A match with some of its declared options changed. Not all go together, so this draws until some do."""
    description = Catalogue().find(game).describe()
    for attempt in range(300):
        # An option such as partners can call for more players than the game does without it.
        most = min(description.most_players, len(NAMES)) if attempt < 20 else len(NAMES)
        names = NAMES[: rng.randint(description.fewest_players, most)]
        chosen = [option for option in description.options if option == including or rng.random() < 0.25]
        options = {option.name: random_value(option, rng, names) for option in chosen}
        try:
            return Match(game, names, seed=rng.randrange(1 << 30), options=options)
        except SetupError as refusal:
            latest = refusal
    raise AssertionError(f"{game} accepts no value of {including and including.name}: {latest}")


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
