"""The `throw` key: lots or dice."""

from chalker.core.text import quote
from chalker.race.rulebook import keys, limits
from chalker.race.rulebook.reader import Reader, is_off, whole_number
from chalker.race.rulebook.tree import Node
from chalker.race.spec import ThrowSpec

_USUAL_LOTS = 4


def read_throw(reader: Reader, node: Node) -> ThrowSpec:
    errors = len(reader.errors)
    given = {} if node.value is None else reader.mapping(node, "{lots: 4}", keys.THROW)
    if "lots" in given and "dice" in given:
        reader.error(node, "give either lots or dice, not both")
    dice = _dice(reader, given["dice"]) if "dice" in given else ()
    lots = 0 if "dice" in given else reader.number(node.get("lots"), 1, limits.LOTS, _USUAL_LOTS) or 0
    split = reader.switch(node.get("split"))
    if split and lots:
        reader.warn(node.get("split"), "does nothing: only dice can be split")
    if split:
        reader.within(node.get("dice"), len(dice), "split dice", limits.SPLIT_DICE)
    if dice and "scores" in given:
        reader.warn(given["scores"], "does nothing: dice score their faces")
    throw = ThrowSpec(
        lots=lots,
        scores=_scores(reader, node.get("scores"), lots) if lots else (),
        dice=dice,
        split=split and bool(dice),
        again=reader.amounts(node.get("again")),
        bank=reader.switch(node.get("bank")),
        forfeit_after=read_count_or_off(reader, node.get("forfeitAfter"), 2, limits.RUN),
    )
    if len(reader.errors) == errors and possible_scores(throw) <= throw.again:
        scores = ", ".join(map(str, sorted(possible_scores(throw))))
        reader.error(node.get("again"), f"every score ({scores}) always throws again, so a turn would never end")
    return throw


def read_count_or_off(reader: Reader, node: Node, lowest: int, highest: int) -> int:
    return 0 if is_off(node) or whole_number(node.value) == 0 else reader.number(node, lowest, highest) or 0


def possible_scores(throw: ThrowSpec) -> set[int]:
    """Each lots score, or each total of the dice."""
    totals = {0}
    for faces in throw.dice:
        totals = {total + face for total in totals for face in set(faces)}
    return totals if throw.dice else set(throw.scores)


def _scores(reader: Reader, node: Node, lots: int) -> tuple[int, ...]:
    scores = list(range(lots + 1))
    if isinstance(node.value, list):
        node = node.holding({str(count): entry for count, entry in enumerate(node.value)})
    for key, entry in ({} if node.value is None else reader.mapping(node, "{0: 5}")).items():
        count, score = whole_number(key), reader.number(entry, 0, limits.AMOUNT)
        if count is None:
            reader.error(entry, f"a key of scores is a count of marked sides, from 0 to {lots}, not {quote(key)}")
        elif count > lots:
            reader.warn(entry, f"does nothing: {lots} lots cannot show {count} marked sides")
        elif score is not None:
            scores[count] = score
    return tuple(scores)


def _dice(reader: Reader, node: Node) -> tuple[tuple[int, ...], ...]:
    if not any(isinstance(die.value, list) for die in node.items()):
        reader.expected(node, "a list of dice, each a list of its faces, such as [[1, 2, 3, 4, 5, 6]]")
        return ()
    dice = tuple(
        tuple(reader.number(face, 0, limits.AMOUNT) or 0 for face in reader.listed(die, "faces", limits.FACES, 1))
        for die in reader.listed(node, "dice", limits.DICE, 1)
    )
    outcomes: set[tuple[int, ...]] = {()}
    for faces in dice:
        shown, outcomes = outcomes, set()
        for face in set(faces):
            outcomes.update(tuple(sorted((*others, face))) for others in shown)
            if len(outcomes) > limits.DICE_OUTCOMES:
                reader.error(node, f"these dice can fall in more than the limit of {limits.DICE_OUTCOMES:,} ways")
                return ()
    return dice
