"""Who meets whom: Berger's tables, a bracket's order, and the way from groups to a knockout. Seeds count from 0."""

from collections.abc import Sequence

Pair = tuple[int, int]


def berger_rounds(entrants: int, meetings: int) -> list[list[Pair]]:
    """Each round's fixtures, home side first. In an odd field, the seed one past the last stands for a rest."""
    size = entrants + entrants % 2
    last = size - 1
    once = []
    for number in range(last):
        pivot = number * size // 2
        first = (last, pivot % last) if number % 2 else (pivot % last, last)
        once.append([first, *(((pivot + step) % last, (pivot - step) % last) for step in range(1, size // 2))])
    # Swapping the last two rounds keeps anyone from three home fixtures running as the next meeting begins.
    swapped = once[:-2] + once[-2:][::-1]
    return [
        [(away, home) for home, away in pairs] if meeting % 2 else pairs
        for meeting in range(meetings)
        for pairs in (once if meeting == meetings - 1 else swapped)
    ]


def bracket_order(entrants: int) -> list[int]:
    """The seeds from the top of the bracket to its foot. Those past the last entrant are byes."""
    order = [0, 1]
    while len(order) < entrants:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def snake(entrants: int, groups: int) -> list[list[int]]:
    """The seeds in each group, dealt out and back."""
    dealt: list[list[int]] = [[] for _ in range(groups)]
    for seed in range(entrants):
        lap, place = divmod(seed, groups)
        dealt[groups - 1 - place if lap % 2 else place].append(seed)
    return dealt


def seed_from_groups(tiers: Sequence[Sequence[int]]) -> list[int]:
    """The group that supplies each seed of a knockout. A tier lists the groups that have a row of one rank.

    The first tier keeps its order. In each later one, a group takes the seed that meets its own rows latest.
    """
    line_of = {seed: line for line, seed in enumerate(bracket_order(sum(map(len, tiers))))}
    lines_of_group: dict[int, list[int]] = {}

    def first_meeting(group: int, seed: int) -> int:
        return min(((line ^ line_of[seed]).bit_length() for line in lines_of_group.get(group, ())), default=99)

    suppliers: list[int] = []
    for tier in tiers:
        free = list(range(len(suppliers), len(suppliers) + len(tier)))
        seeds: dict[int, int] = {}
        for group in tier:
            seeds[group] = max(free, key=lambda seed: first_meeting(group, seed))
            free.remove(seeds[group])
        # Whoever chose last may be left with an opening fixture against their own group.
        for group in tier:
            for other in tier if first_meeting(group, seeds[group]) == 1 else ():
                if min(first_meeting(group, seeds[other]), first_meeting(other, seeds[group])) > 1:
                    seeds[group], seeds[other] = seeds[other], seeds[group]
                    break
        for group in tier:
            lines_of_group.setdefault(group, []).append(line_of[seeds[group]])
        suppliers += sorted(tier, key=seeds.__getitem__)
    return suppliers


def drop_order(count: int, drop: int) -> list[int]:
    """Which of `count` fixtures sends its loser to each line of the losers' bracket, at the `drop`th time (from 0).

    Each drop crosses over in another way than those before it, so that rematches come late.
    """
    reverse, swap_halves = count - 1, count // 2
    crossing = (reverse, reverse ^ swap_halves, swap_halves, 0)[drop % 4]
    return [line ^ crossing for line in range(count)]
