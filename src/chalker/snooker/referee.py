"""What each action does to a frame in play, or why it is not allowed."""

from collections.abc import Sequence

from chalker.core.errors import IllegalAction
from chalker.core.text import printable
from chalker.snooker.actions import Action, Concede, Foul, OutOfTurn, Pot, Starter, StartOrder, Word
from chalker.snooker.frame import Frame, Miss, OpenFoul, drop_out_in_mid_visit, end_visit, take_places
from chalker.snooker.lineup import Order, player_before, starting_with
from chalker.snooker.table import MAX_BALLS, RED, Table

OUT_OF_TURN_PENALTY = 7
MISSES_TO_FORFEIT = 3


class Referee:
    def __init__(self, players: Sequence[str]) -> None:
        self._names = [printable(name) for name in players]
        self._two_sides = len(players) != 3

    def play(self, frame: Frame, action: Action) -> Frame:
        match action:
            case Pot(value):
                return self._pot(frame, value)
            case Word.END:
                return end_visit(frame._replace(misses=0))
            case Foul():
                return self._foul(frame, action)
            case Word.FREE:
                return self._free_ball(frame)
            case Word.AGAIN:
                return self._play_again(frame)._replace(misses=0)
            case Word.MISS | Word.FULL_BALL_MISS:
                return self._call_miss(frame, Miss.SNOOKERED if action is Word.MISS else Miss.FULL_BALL)
            case Word.REPLACE:
                return self._replace_balls(frame)
            case OutOfTurn(player):
                return self._out_of_turn(frame, player)
            case Concede(player):
                return self._concede(frame, player)
            case Word.WINNER:
                return self._declare_winner(frame)
            case Starter(player):
                return self._choose_starter(frame, player)
            case StartOrder(order):
                return self._choose_order(frame, order)
        raise AssertionError(f"{action} is not played within a frame")

    def check(self, frame: Frame, action: Action) -> None:
        """Refuse whatever `play` would. Every view asks about playing out of turn, so that is not played through."""
        if isinstance(action, OutOfTurn):
            self._check_out_of_turn(frame, action.player)
        else:
            self.play(frame, action)

    def _check_can_strike(self, frame: Frame) -> None:
        """Only a position that was set by hand or imported can fail this."""
        if not frame.is_in(frame.striker):
            raise IllegalAction(
                f"{self._names[frame.striker]} is out of this frame; end the visit", reason="player-out"
            )
        if not frame.table.balls:
            raise IllegalAction("no ball is left on the table; end the visit", reason="no-ball-left")

    def _pot(self, frame: Frame, value: int) -> Frame:
        self._check_can_strike(frame)
        table = frame.table
        if not table.colour_due:
            if value != table.lowest:
                raise IllegalAction("a red is on" if table.reds else f"{table.ball_on} is on", reason="wrong-ball")
        elif value == RED and not (table.reds and frame.potted):
            raise IllegalAction(
                "a colour is on" if table.reds else "no red is left; a colour is on", reason="wrong-ball"
            )
        return _score(frame, value, table.after_pot(value))

    def _free_ball(self, frame: Frame) -> Frame:
        self._check_can_strike(frame)
        self._opponents_foul(frame, "a free ball")
        table = frame.table
        if table.only_black:
            raise IllegalAction("only the black is left, so no other ball can stand in for it", reason="no-free-ball")
        return _score(frame, table.lowest, Table(table.balls, colour_due=table.reds > 0))

    def _foul(self, frame: Frame, foul: Foul) -> Frame:
        self._check_can_strike(frame)
        table = frame.table
        if foul.points < table.least_penalty:
            raise IllegalAction(
                f"{table.ball_on} is on, so a foul costs at least {table.least_penalty}", reason="penalty-too-low"
            )
        if foul.reds_lost > table.reds:
            left = {0: "no red is", 1: "only one red is"}.get(table.reds, f"only {table.reds} reds are")
            raise IllegalAction(f"{left} left", reason="too-many-reds")
        # Misses count only while the same player keeps replaying the same stroke.
        frame = frame._replace(misses=0) if frame.foul else frame
        unanswered = OpenFoul(
            frame.striker,
            foul.reds_lost,
            table.colour_due,
            on_replay=frame.replaying,
            snookers_were_needed=self._two_sides and frame.snookers_needed,
        )
        return _penalise(frame, foul.points, unanswered)

    def _opponents_foul(self, frame: Frame, what: str) -> OpenFoul:
        if frame.foul is None:
            if frame.respotted:
                raise IllegalAction(f"there is no {what.removeprefix('a ')} on a re-spotted black", reason="no-foul")
            raise IllegalAction(f"{what} comes only after a foul, before the next stroke", reason="no-foul")
        if frame.foul.offender == frame.striker:
            raise IllegalAction(
                f"{self._names[frame.striker]} fouled, and gains nothing from their own foul", reason="own-foul"
            )
        return frame.foul

    def _play_again(self, frame: Frame) -> Frame:
        offender = self._opponents_foul(frame, "play again").offender
        if not frame.is_in(offender):
            raise IllegalAction(
                f"{self._names[offender]} is out of this frame and cannot be sent back", reason="player-out"
            )
        return frame._replace(striker=offender, extra_visit=True, foul=None, visit=frame.visit + 1)

    def _check_miss_rule(self) -> None:
        if not self._two_sides:
            raise IllegalAction(
                "three-player snooker has no miss rule: the balls are never put back", reason="not-in-this-game"
            )

    def _call_miss(self, frame: Frame, miss: Miss) -> Frame:
        self._check_miss_rule()
        foul = self._opponents_foul(frame, "a miss")
        if foul.miss:
            raise IllegalAction("the miss has already been called", reason="miss-already-called")
        if foul.out_of_turn:
            raise IllegalAction("playing out of turn is not a miss", reason="no-miss")
        frame = frame._replace(foul=foul._replace(miss=miss), misses=frame.misses + (miss is Miss.FULL_BALL))
        return _concede_place(frame, worst=foul.offender) if frame.misses >= MISSES_TO_FORFEIT else frame

    def _replace_balls(self, frame: Frame) -> Frame:
        self._check_miss_rule()
        # A foul while preparing to replay a stroke is no miss, but the balls can still go back.
        if frame.foul is None or not (frame.foul.miss or frame.foul.on_replay):
            raise IllegalAction("the balls are put back only after a foul and a miss", reason="no-miss")
        balls = min(frame.table.balls + frame.foul.reds_lost, MAX_BALLS)
        table = Table(balls, frame.foul.colour_was_due).with_balls(balls)
        return self._play_again(frame)._replace(table=table, replaying=True)

    def _check_out_of_turn(self, frame: Frame, player: int) -> None:
        if player == frame.striker:
            raise IllegalAction(f"it is {self._names[player]}'s visit, so that is not out of turn", reason="at-table")
        if not frame.is_in(player):
            raise IllegalAction(f"{self._names[player]} is out of this frame", reason="player-out")

    def _out_of_turn(self, frame: Frame, player: int) -> Frame:
        self._check_out_of_turn(frame, player)
        if self._two_sides:
            # An opponent's foul costs the striker no turn. A partner's uses up their side's.
            place = player_before(frame.order, frame.due) if frame.extra_visit else frame.due
            due = place if frame.lineup.same_side(player, place) else player_before(frame.order, place)
            at_table = frame._replace(striker=player, due=due, extra_visit=False, misses=0)
            return _penalise(at_table, frame.table.least_penalty, OpenFoul(player, out_of_turn=True))
        return drop_out_in_mid_visit(frame.award(frame.rivals_of(player), OUT_OF_TURN_PENALTY))

    def _concede(self, frame: Frame, player: int | None) -> Frame:
        ranking = frame.ranking
        if len(ranking) < 2:
            raise IllegalAction("only one player is still in; end the visit", reason="too-few-in")
        if self._two_sides and player is not None:
            return _concede_place(frame, worst=player)
        lowest = ranking[0]
        if frame.scores[lowest] == frame.scores[ranking[1]]:
            advice = "say who concedes, as in concede:0" if self._two_sides else "neither can concede"
            raise IllegalAction(
                f"{self._names[lowest]} and {self._names[ranking[1]]} are level, so {advice}", reason="scores-level"
            )
        if player not in (None, lowest):
            raise IllegalAction(
                f"only the lowest scorer still in, {self._names[lowest]}, can concede", reason="not-lowest"
            )
        if lowest == frame.striker and len(ranking) == 3:
            raise IllegalAction(
                f"{self._names[lowest]} is at the table, and can concede once the visit is over", reason="at-table"
            )
        return _concede_place(frame, worst=lowest)

    def _declare_winner(self, frame: Frame) -> Frame:
        if len(frame.ranking) < 3:
            raise IllegalAction(
                "a winner is declared only with three players in; with two, one concedes", reason="too-few-in"
            )
        *_, second, leader = frame.ranking
        if frame.scores[leader] == frame.scores[second]:
            raise IllegalAction(
                f"{self._names[second]} and {self._names[leader]} are level in the lead", reason="scores-level"
            )
        if leader == frame.striker:
            raise IllegalAction(
                f"{self._names[leader]} is at the table, and can be the winner once the visit is over",
                reason="at-table",
            )
        return _concede_place(frame, best=leader)

    def _choose_starter(self, frame: Frame, player: int) -> Frame:
        if not frame.respotted:
            if not self._two_sides:
                raise IllegalAction(
                    "a starter is chosen for a re-spotted black; start a frame with, say, order:102",
                    reason="no-choice-of-starter",
                )
            return self._choose_order(frame, starting_with(frame.order, player))
        if not frame.untouched:
            raise IllegalAction("play on the re-spotted black has already begun", reason="play-has-begun")
        if len(frame.players_in) == 3:
            raise IllegalAction(
                "with three players level, the order of play carries on as usual", reason="no-choice-of-starter"
            )
        if not frame.is_in(player):
            raise IllegalAction(f"{self._names[player]} is out of this frame", reason="player-out")
        return frame._replace(striker=player, due=player)

    def _choose_order(self, frame: Frame, order: Order) -> Frame:
        if frame.respotted or not frame.untouched:
            raise IllegalAction("who starts is chosen before the frame's first stroke", reason="play-has-begun")
        if not frame.is_in(order[0]):
            raise IllegalAction(f"{self._names[order[0]]} is out of this frame", reason="player-out")
        return frame._replace(order=order, striker=order[0], due=order[0])


def _score(frame: Frame, points: int, table: Table) -> Frame:
    frame = frame.award(frame.lineup.with_partner(frame.striker), points)._replace(
        table=table, potted=True, foul=None, misses=0, replaying=False, last_visit=None, untouched=False
    )
    return drop_out_in_mid_visit(frame) if table.balls else end_visit(frame)


def _penalise(frame: Frame, points: int, foul: OpenFoul) -> Frame:
    frame = frame.award(frame.paid_for_foul(), points)
    if frame.table.balls <= 1:
        return end_visit(frame._replace(table=Table(0)))
    return end_visit(frame._replace(table=Table(frame.table.balls - foul.reds_lost)))._replace(foul=foul)


def _concede_place(frame: Frame, *, worst: int | None = None, best: int | None = None) -> Frame:
    placed = take_places(frame, worst=worst, best=best)
    return placed._replace(conceded=frame.conceded | {each for each in frame.players_in if not placed.is_in(each)})
