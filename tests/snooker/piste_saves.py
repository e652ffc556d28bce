"""Writes saves in Piste on Piste's format. It knows no rule: each step says which fields change."""

import copy
import json

START = 1_800_000_000_000


def opening(names, balls):
    counts = ("frame_1st", "frame_2nd", "frame_3rd", "game_high_break", "game_balls", "_game_pot_timestamp", "points")
    counts += ("frame_high_break", "frame_balls", "_frame_time", "_frame_shots")
    players = [
        {"pid": pid, "name": name, "pos": pid, "winner": False, "loser": False, "_cur_break": [], "_last_break": []}
        | dict.fromkeys(counts, 0)
        for pid, name in enumerate(names)
    ]
    return (
        {"version": "0.3.0", "max_balls": balls, "_num_balls": balls, "timestamp": START, "prev_pid": -1}
        | dict.fromkeys(("cur_perm", "num_frames", "cur_pos", "cur_pid"), 0)
        | dict.fromkeys(("_start_timestamp", "_shot_timestamp", "_end_timestamp"), 0)
        | dict.fromkeys(("red", "foul", "retake", "respot_black"), False)
        | {"players": players}
    )


class PisteSave:
    def __init__(self, names=("Ann", "Bo", "Cy"), reds=1):
        self.snapshots = [opening(names, reds + 6)]

    @property
    def now(self):
        return self.snapshots[-1]

    @property
    def time(self):
        return START + 10_000 * (len(self.snapshots) - 1)

    def set(self, **fields):
        """Change the latest snapshot. A player's field takes a list, one value each."""
        for key, value in fields.items():
            if key in self.now:
                self.now[key] = value
            else:
                for player, each in zip(self.now["players"], value, strict=True):
                    player[key] = each
        return self

    def edit(self, **fields):
        self.snapshots.append(copy.deepcopy(self.now))
        return self.set(**fields)

    def _stroke(self):
        self.edit(foul=False).set(_shot_timestamp=self.time)
        striker = self.now["players"][self.now["cur_pid"]]
        striker["_frame_shots"] += 1
        return striker

    def pot(self, value, *, stays_down=True):
        striker = self._stroke()
        striker["points"] += value
        striker["_cur_break"].append(value)
        for key in ("game_high_break", "frame_high_break"):
            striker[key] = max(striker[key], sum(striker["_cur_break"]))
        return self.set(red=value == 1, _num_balls=self.now["_num_balls"] - stays_down)

    def hand_to(self, player, **fields):
        """Close the visit within the latest snapshot."""
        striker = self.now["players"][self.now["cur_pid"]]
        striker["_last_break"], striker["_cur_break"] = striker["_cur_break"], []
        self.set(**{"prev_pid": striker["pid"], "cur_pid": player, "red": False, "retake": False} | fields)
        return self.set(cur_pos=self.now["players"][player]["pos"])

    def end(self, player, **fields):
        self._stroke()
        return self.hand_to(player, **fields)

    def foul(self, value, player, **fields):
        self._stroke()["_cur_break"].append(-value)
        return self.hand_to(player, foul=True, **fields)

    def again(self):
        self._stroke()
        return self.set(retake=True, cur_pid=self.now["prev_pid"])

    def new_frame(self, order, **fields):
        zeros, nobody = [0, 0, 0], [False] * 3
        self.edit(points=zeros, frame_high_break=zeros, _frame_shots=zeros, winner=nobody, loser=nobody)
        self.set(timestamp=self.time, _shot_timestamp=0, cur_perm=self.now["cur_perm"] + 1, foul=False)
        self.set(_num_balls=self.now["max_balls"], pos=[order.index(pid) for pid in range(3)])
        return self.hand_to(order[0], prev_pid=-1, **fields)

    def text(self):
        return json.dumps(self.snapshots, separators=(",", ":"))
