"""Calling fixtures to boards, and finding their markers. Like `progress`, this changes the state that it is given."""

import math
from collections.abc import Iterator

from chalker.club.competition.plan import Plan
from chalker.club.competition.slots import replaced
from chalker.club.competition.state import Board, State
from chalker.core.errors import IllegalAction


def board_of(state: State, index: int) -> int | None:
    return next((number for number, board in enumerate(state.boards) if board.fixture == index), None)


def on_boards(state: State) -> set[int]:
    """The entrants who are playing on a board, or are called to one."""
    return {seed for board in state.boards if board.fixture is not None for seed in state.fixtures[board.fixture].sides}


def is_in_play(state: State, board: Board) -> bool:
    return board.fixture is not None and state.fixtures[board.fixture].playing is not None


def fill_boards(plan: Plan, state: State) -> None:
    """Give each idle board a fixture, and each fixture a marker. Calls and markers that still hold are kept."""
    if not state.boards:
        return
    boards, busy = list(state.boards), on_boards(state)
    idle = [number for number, board in enumerate(boards) if board.fixture is None]
    for number, index in zip(idle, _next_fixtures(plan, state, busy), strict=False):
        boards[number] = Board(index, None, boards[number].last_loser)
        busy.update(state.fixtures[index].sides)
    _find_markers(state, boards, busy)
    if tuple(boards) != state.boards:
        state.boards = tuple(boards)


def _next_fixtures(plan: Plan, state: State, busy: set[int]) -> Iterator[int]:
    """Ready fixtures in the order of calling. The caller adds to `busy` as it takes them."""

    def rest(index: int) -> list[int]:
        return sorted((state.standings[seed].last_played for seed in state.fixtures[index].sides), reverse=True)

    if len(busy) + 2 > plan.draw.seeds:
        return
    for indices, bits in zip(plan.draw.of_round, state.ready, strict=True):
        if not bits:
            continue
        ready = (indices[at] for at, bit in enumerate(f"{bits:b}"[::-1]) if bit == "1")
        for index in sorted((each for each in ready if busy.isdisjoint(state.fixtures[each].sides)), key=rest):
            if busy.isdisjoint(state.fixtures[index].sides):
                yield index


def _find_markers(state: State, boards: list[Board], busy: set[int]) -> None:
    def is_free(seed: int) -> bool:
        return seed not in busy and state.entrants[seed] is not None and not state.standings[seed].withdrawn

    def appoint(number: int, seed: int) -> None:
        boards[number] = boards[number]._replace(marker=seed)
        busy.add(seed)
        state.restate(seed, marked=state.standings[seed].marked + 1)

    def unmarked() -> list[int]:
        return [number for number, board in enumerate(boards) if board.fixture is not None and board.marker is None]

    for number, board in enumerate(boards):
        if isinstance(board.marker, int):
            if is_free(board.marker):
                busy.add(board.marker)
            else:
                boards[number] = board._replace(marker=None)
    for number in unmarked():
        if (loser := boards[number].last_loser) is not None and is_free(loser):
            appoint(number, loser)
    if wanted := unmarked():
        # Whoever has marked least, and of those the latest to play: they are still here, and the last to be called.
        turns = sorted((each.absent, each.marked, -each.last_played, seed) for seed, each in enumerate(state.standings))
        for number, seed in zip(wanted, (seed for *_, seed in turns if is_free(seed)), strict=False):
            appoint(number, seed)


def take_board(plan: Plan, state: State, index: int, number: int | None = None) -> None:
    """Put a fixture on a board that is not in play, and cancel the calls in its way. None leaves the choice open."""
    sides, boards, old = set(state.fixtures[index].sides), list(state.boards), board_of(state, index)
    if old is not None and number in (None, old):
        return
    for at, board in enumerate(boards):
        if board.fixture is not None and sides.intersection(state.fixtures[board.fixture].sides):
            boards[at] = Board(last_loser=board.last_loser)
    if number is None:
        free = [at for at, board in enumerate(boards) if not is_in_play(state, board)]
        if not free:
            raise IllegalAction("every board is in play", reason="no-board")
        # An idle board, or else the call that can best wait.
        rounds = [math.inf if each.fixture is None else plan.draw.ties[each.fixture].round for each in boards]
        number = max(free, key=rounds.__getitem__)
    elif (there := boards[number].fixture) is not None and is_in_play(state, boards[number]):
        raise IllegalAction(f"{state.names(state.fixtures[there])} is playing on board {number + 1}", reason="no-board")
    boards[number] = Board(index, None if old is None else state.boards[old].marker, boards[number].last_loser)
    state.boards = tuple(boards)


def set_marker(state: State, number: int, marker: int | str) -> None:
    """Anyone who was marking elsewhere leaves that board."""
    boards = tuple(board._replace(marker=None) if board.marker == marker else board for board in state.boards)
    state.boards = replaced(boards, number, boards[number]._replace(marker=marker))
