"""The `throw` key: lots or dice."""

from collections.abc import Sequence
from typing import Any

from chalker.core.rules import Json
from chalker.core.text import quote
from chalker.race.rulebook import limits
from chalker.race.rulebook.keys.key import Key, plain_keys, read_keys, respell_keys, schema_of_keys
from chalker.race.rulebook.keys.kinds import Context, Kind, Number, Numbering, array_of
from chalker.race.rulebook.reader import Reader, whole_number
from chalker.race.rulebook.tree import Node
from chalker.race.spec import RaceSpec, ThrowSpec

SCORE = Number(-limits.AMOUNT, limits.AMOUNT)


class Throw(Kind):
    def __init__(self, table: Sequence[Key]) -> None:
        self.table = table

    def read(self, node: Node, context: Context) -> ThrowSpec | None:
        reader, errors = context.reader, len(context.reader.errors)
        given = reader.mapping(node, "{lots: 4}", [key.name for key in self.table])
        if "lots" in given and "dice" in given:
            reader.error(node, "give either lots or dice, not both")
        values = read_keys(self.table, node, context, {})
        if len(reader.errors) > errors:
            return None
        throw = ThrowSpec(**values | (self._for_dice if "dice" in given else self._for_lots)(values, node, reader))
        if throw.totals <= throw.again:
            scores = ", ".join(map(str, sorted(throw.totals)))
            reader.error(node.get("again"), f"every score ({scores}) always throws again, so a turn would never end")
        return throw

    def _for_dice(self, values: dict[str, Any], node: Node, reader: Reader) -> dict[str, Any]:
        if values.get("split"):
            reader.within(node.get("dice"), len(values["dice"]), "split dice", limits.SPLIT_DICE)
        for key in ("scores", "signed"):
            if key in values:
                reader.warn(node.get(key), "does nothing: dice score their faces")
        if len(values["dice"]) > 1 and min(map(min, values["dice"])) < 0:
            reader.error(node.get("dice"), "a face may be negative only when there is one die")
        return {"scores": (), "signed": None}

    def _for_lots(self, values: dict[str, Any], node: Node, reader: Reader) -> dict[str, Any]:
        lots = values.get("lots", RaceSpec.throw.lots)
        if values.get("split"):
            reader.warn(node.get("split"), "does nothing: only dice can be split")
        scores = list(range(lots + 1))
        for count, (entry, score) in values.get("scores", {}).items():
            if count > lots:
                reader.warn(entry, f"does nothing: {lots} lots cannot show {count} marked sides")
            else:
                scores[count] = score
        return {"lots": lots, "scores": tuple(scores), "split": False}

    def schema(self) -> Json:
        return schema_of_keys(self.table)

    def respelt(self, node: Node, reader: Reader) -> Node:
        return respell_keys(self.table, node, reader)

    def plain(self, value: ThrowSpec, numbering: Numbering) -> Json:
        return plain_keys(self.table, value, numbering)


class Scores(Kind):
    def read(self, node: Node, context: Context) -> dict[int, tuple[Node, int]]:
        """By count of marked sides, where the score is written and what it is. `Throw` fills in the other counts."""
        if isinstance(node.value, list):
            node = node.holding({str(count): entry for count, entry in enumerate(node.value)})
        scores = {}
        for key, entry in context.reader.mapping(node, "{0: 5}").items():
            count, score = whole_number(key), SCORE.read(entry, context)
            if count is None or count < 0:
                context.reader.error(entry, f"a key of scores is a count of marked sides, not {quote(key)}")
            elif score is not None:
                scores[count] = entry, score
        return scores

    def schema(self) -> Json:
        by_count = {"type": "object", "propertyNames": {"pattern": "^[0-9]+$"}, "additionalProperties": SCORE.schema()}
        return {"anyOf": [by_count, {"type": "array", "items": SCORE.schema()}]}


class Dice(Kind):
    def read(self, node: Node, context: Context) -> tuple[tuple[int, ...], ...]:
        reader = context.reader
        if not any(isinstance(die.value, list) for die in node.items()):
            reader.expected(node, "a list of dice, each a list of its faces, such as [[1, 2, 3, 4, 5, 6]]")
            return ()
        dice = tuple(
            tuple(SCORE.read(face, context) or 0 for face in reader.listed(die, "faces", limits.FACES, 1))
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

    def schema(self) -> Json:
        return array_of(array_of(SCORE.schema(), limits.FACES, 1), limits.DICE, 1)


class AmountOrFaces(Kind):
    def read(self, node: Node, context: Context) -> int | tuple[int, ...] | None:
        if not isinstance(node.value, list):
            return SCORE.read(node, context)
        faces = [SCORE.read(face, context) for face in context.reader.listed(node, "faces", limits.DICE, 1)]
        return tuple(sorted(face for face in faces if face is not None)) if faces and None not in faces else None

    def schema(self) -> Json:
        return {"anyOf": [SCORE.schema(), array_of(SCORE.schema(), limits.DICE, 1)]}
