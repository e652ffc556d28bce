"""Every key in any combination: generated rulebooks, held to the reference rules and to their own view."""

import json
from collections import Counter
from random import Random

import pytest

from chalker import IllegalAction, Match
from chalker.match import timeline_of
from tests.marks import mostly_slow
from tests.race.generated import RICHER, any_rulebook, rule_keys
from tests.race.playing import action_for
from tests.race.reference import Reference


def seeds(count):
    """Half of them for each kind of rulebook."""
    return [*range(count // 2), *range(RICHER, RICHER + count // 2)]


def summary_of_match(match):
    view = match.view()
    pieces = sorted(
        (seat, home, *piece)
        for seat, player in enumerate(view["players"])
        for piece, home in zip(player["pieces"], player["homes"], strict=True)
    )
    captured = tuple(seat for seat, player in enumerate(view["players"]) if player["captured"])
    rest = view["winners"] or (
        view["turn"],
        view["phase"] == "move",
        view["owed"],
        view["tries"],
        *view["skips"],
        *view["hand"],
    )
    return tuple(pieces), captured, tuple(rest)


def summary_of_reference(reference, game):
    pieces = sorted((piece["seat"], piece["home"], piece["route"], piece["step"]) for piece in game["pieces"])
    hand = sorted(filter(None, game["hand"]))
    rest = reference.winners(game) or (game["turn"], game["moving"], game["owed"], game["tries"], *game["skips"], *hand)
    return tuple(pieces), tuple(sorted(game["captured"])), tuple(rest)


def reference_for(seed, **choices):
    document = any_rulebook(seed, **choices)
    return Reference(rule_keys(document), len(document["engine"]["players"]))


def walk(match, reference, rng, actions):
    """Play at random on both, comparing every choice on the way. Returns the reference's last game."""
    game = reference.start()
    for _ in range(actions):
        if match.view()["over"]:
            break
        assert summary_of_match(match) == summary_of_reference(reference, game)
        if not game["moving"]:
            game = reference.throw(game, [int(value) for value in match.play("throw")[6:].split("+")])
            continue
        expected = {summary_of_reference(reference, after): after for after in reference.results(game)}
        found, drawn = {}, set()
        for action in match.legal_actions():
            assert match.play(action) == action
            if match.view()["draw"]:
                drawn.add(summary_of_match(match)[:2])
            else:
                found[action] = summary_of_match(match)
            match.undo()
        assert drawn <= {summary[:2] for summary in expected}
        assert set(found.values()) == {summary for summary in expected if summary[:2] not in drawn}
        action = rng.choice(match.legal_actions())
        match.play(action)
        if action not in found:
            return next(after for summary, after in expected.items() if summary[:2] == summary_of_match(match)[:2])
        game = expected[found[action]]
    return game


@pytest.mark.parametrize("seed", mostly_slow(seeds(200), slice(None, None, 4)))
def test_the_engine_offers_what_the_reference_does(seed):
    walk(Match(any_rulebook(seed), seed=seed), reference_for(seed), Random(seed), 70)


@pytest.mark.slow
def test_many_more_rulebooks_agree_with_the_reference():
    for seed in (*range(100, 200), *range(RICHER + 100, RICHER + 400)):
        walk(Match(any_rulebook(seed), seed=seed), reference_for(seed), Random(seed), 70)


def can_anyone_win(reference, game, throws):
    """By trying every throw and move."""
    waiting, seen = [reference.end_hand(game | {"owed": True, "run": 0}) | {"turn": seat} for seat in (0, 1)], set()
    while waiting:
        game = waiting.pop()
        if reference.winners(game):
            return True
        if (summary := summary_of_reference(reference, game)) not in seen and len(game["hand"]) < 6:
            seen.add(summary)
            waiting += reference.results(game) if game["moving"] else [reference.throw(game, each) for each in throws]
    return False


@pytest.mark.slow
def test_a_draw_is_declared_only_when_nobody_can_win():
    draws = 0
    for seed in seeds(120):
        match = Match(any_rulebook(seed, seats=2, pieces=1), seed=seed)
        reference = reference_for(seed, seats=2, pieces=1)
        throws = [list(throw.values) for throw in timeline_of(match).rules.engine.throws]
        game = walk(match, reference, Random(seed), 40)
        if match.view()["draw"]:
            draws += 1
            assert not can_anyone_win(reference, game, throws), seed
    assert draws > 10


def random_games(chosen, actions):
    """The match of each seed's rulebook, at each point of a random game."""
    for seed in chosen:
        match, rng = Match(any_rulebook(seed), seed=seed), Random(seed)
        for _ in range(actions):
            if match.view()["over"]:
                break
            yield match
            match.play(rng.choice(match.legal_actions()))


def test_each_move_does_what_the_view_says():
    effects = Counter()
    for match in random_games(seeds(60), 40):
        view = match.view()
        actions = [move["action"] for move in view["moves"]]
        assert len(set(actions)) == len(actions)
        for move in view["moves"]:
            match.play(move["action"])
            after = match.view()
            match.undo()
            effects.update(move["effects"])
            assert after["last_move"] == move
            holders = {(stack["cell"], stack["seat"]) for stack in after["board"]}
            gained = after["players"][move["seat"]]["off"] - view["players"][move["seat"]]["off"]
            assert gained == move["count"] * ("home" in move["effects"])
            assert gained or (move["sent_to"] or move["to"], move["seat"]) in holders
            if "swap" in move["effects"]:
                assert (move["from"], move["victim"]["seat"]) in holders
            if "capture" in move["effects"]:
                step = 0 if timeline_of(match).rules.spec.contact == "restart" else -1
                victims = (each["players"][move["victim"]["seat"]]["pieces"] for each in (view, after))
                before, now = (sum(piece[1] == step for piece in pieces) for pieces in victims)
                assert now - before == move["victim"]["count"]
            if "again" in move["effects"] and not after["over"]:
                assert after["turn"] == move["seat"]
    assert set(effects) == {"capture", "swap", "sent_back", "home", "again", "skip", "trap"}


@pytest.mark.slow
def test_any_typed_move_is_played_or_refused_with_nothing_changed():
    rng = Random(1)
    places = ["in", "off", *(column + row for column in "abcd" for row in "12")]
    for match in random_games(seeds(60), 30):
        before, legal = match.view(), match.legal_actions()
        for _ in range(6):
            text = rng.choice(places) + rng.choice(["", "-" + rng.choice(places)]) + rng.choice(["", "", "/red", ":2"])
            try:
                assert match.play(text) in legal
                match.undo()
            except IllegalAction:
                assert match.view() == before


def test_every_position_can_be_set_up_again_and_saved():
    for match in random_games(seeds(40), 30):
        view = match.view()
        position = {
            "turn": view["turn"],
            "pieces": [
                [[*piece, home] for piece, home in zip(player["pieces"], player["homes"], strict=True)]
                for player in view["players"]
            ],
            "captured": [player["captured"] for player in view["players"]],
        }
        action = action_for(match, position)
        assert match.play(action) == action
        assert match.view()["players"] == view["players"]
        match.undo()
        if len(match.history()) == 29:
            assert json.dumps(Match.loads(match.dumps()).view()) == json.dumps(view)


@pytest.mark.slow
@pytest.mark.parametrize("seed", seeds(30))
def test_computers_and_hints_play_any_rulebook(seed):
    seats = len(any_rulebook(seed)["engine"]["players"])
    match = Match(any_rulebook(seed), seed=seed, computers=["easy", "medium", "easy", "medium"][:seats])
    for number in range(40):
        if match.view()["over"]:
            break
        action = match.hint()["action"] if number % 7 == 1 else match.computer_action()
        assert action in match.legal_actions()
        match.play(action)
