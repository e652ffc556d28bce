import json
import random
import time

import pytest

from chalker import ChalkerError, Match, Roster, SaveError, Season
from tests.club.playing import JUNE, beats, save


def played_by(matches, roster):
    return {each["name"]: each["matches"] for each in Season(matches, roster).players()}


def test_old_saves_join_by_name_and_follow_a_rename():
    roster = Roster(["Dave"])
    roster.rename("dave", "David")
    assert played_by([beats("DAVE ", "Guest")], roster) == {"David": 1, "Guest": 1}


def test_a_name_that_is_used_again_leaves_earlier_matches_with_its_first_holder():
    roster = Roster(["Dave"])
    roster.rename("Dave", "Dave S")
    roster.add("Dave")
    later = [beats("Dave", "Bo", time.time() + 60 + number) for number in range(2)]
    assert played_by([beats("Dave", "Bo"), *later], roster) == {"Dave S": 1, "Dave": 2, "Bo": 3}


def test_a_match_of_enrolled_people_stays_theirs_when_they_swap_names():
    roster, match = Roster(["Ann", "Bo"]), beats("Ann", "Bo", time.time() + 60)
    roster.enrol(match)
    for old, new in [("Ann", "Spare"), ("Bo", "Ann"), ("Spare", "Bo")]:
        roster.rename(old, new)
    assert Season([Match.loads(match.dumps())], roster).head_to_head("Bo")[0]["won"] == 1


def test_a_merge_can_be_undone():
    matches, roster = [beats("Dave", "Bo"), beats("Dave S", "Bo", JUNE + 1)], Roster(["Dave S"])
    roster.merge("Dave", "Dave S")
    roster = Roster.loads(roster.dumps())
    assert played_by(matches, roster) == {"Dave S": 2, "Bo": 2}
    assert (len(roster), roster.other_names("Dave S")) == (1, ["Dave"])
    roster.unmerge("Dave")
    assert played_by(matches, roster) == {"Dave": 1, "Dave S": 1, "Bo": 2}


def test_merged_people_who_met_never_play_themselves():
    roster = Roster(["Ann", "Annie"])
    roster.merge("Annie", "Ann")
    assert played_by([beats("Ann", "Annie")], roster) == {"Ann": 1, "Annie": 1}


def test_a_handicap_follows_the_person_and_not_the_seat_or_another_game():
    roster = Roster(["Ann", "Bo"])
    roster.set_handicap("Bo", "X01_501", 401)
    roster.set_handicap("Bo", "Snooker", "-10")
    roster.rename("Bo", "Bob")

    def starts(game, players):
        match = Match(game, players, options=roster.handicaps(game, players))
        return [player["score"] for player in match.view()["players"]]

    assert starts("X01_501", ["Bob", "Ann"]) == [401, 501]
    assert starts("X01_501", ["Guest", "bob"]) == [501, 401]
    assert starts("X01_301", ["Bob", "Ann"]) == [301, 301]
    assert starts("Snooker", ["Ann", "Bob"])[0] - starts("Snooker", ["Ann", "Bob"])[1] == 10


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda roster: roster.add(" ANN"), "duplicate-name"),
        (lambda roster: roster.rename("Bo", "ann"), "duplicate-name"),
        (lambda roster: roster.rename("Cy", "Di"), "unknown-person"),
        (lambda roster: roster.merge("Ann", "ann"), "same-person"),
        (lambda roster: roster.unmerge("Ann"), "not-merged"),
        (lambda roster: roster.set_handicap("Ann", "X01_501", 0), "bad-option"),
        (lambda roster: roster.set_handicap("Ann", "Ur", 1), "no-handicap"),
    ],
)
def test_a_refusal_changes_nothing(change, reason):
    roster = Roster(["Ann", "Bo"])
    before = roster.dumps()
    with pytest.raises(ChalkerError) as refusal:
        change(roster)
    assert (refusal.value.reason, roster.dumps()) == (reason, before)


def test_any_run_of_changes_leaves_a_roster_that_loads_and_loses_no_match():
    names, rng = ["Ann", "Bo", "Cy", "Di", "Ed"], random.Random(3)
    matches = [beats(name, "Guest", JUNE + number) for number, name in enumerate(names)]
    rosters = [Roster(names[:3]), Roster(names[2:])]
    for _ in range(400):
        rng.shuffle(rosters)
        roster, (one, other) = rosters[0], rng.choices(names, k=2)
        method, *arguments = rng.choice(
            [
                ("add", one),
                ("rename", one, other),
                ("merge", one, other),
                ("unmerge", one),
                ("remove", one),
                ("absorb", rosters[1]),
            ]
        )
        try:
            getattr(roster, method)(*arguments)
        except ChalkerError:
            continue
        assert Roster.loads(roster.dumps()).dumps() == roster.dumps()
        assert sum(played_by(matches, roster).values()) == 10


@pytest.mark.parametrize(
    ("people", "cause"),
    [
        ([{"id": "a", "name": "Ann"}, {"id": "b", "name": "ann"}], "person 2"),
        ([{"id": "a", "name": "Ann", "merged_into": "a"}], "merged into nobody"),
        ([{"id": "a", "name": "Ann", "handicaps": {"x": "y"}}], "person 1"),
        (None, "not a roster"),
    ],
)
def test_a_damaged_roster_names_the_place(people, cause):
    with pytest.raises(SaveError, match=cause):
        Roster.loads(json.dumps({"format": "chalker-roster", "version": 1, "people": people}))


def test_the_commands(chalker):
    assert "Nobody is on the roster" in chalker("people").stdout
    save(chalker, beats("Dave", "Bo"), beats("Dave S", "Bo", JUNE + 1))
    chalker("people", "add", "Ann,Cy", "--from-saves")
    assert "two people" in chalker("people", "merge", "Bo", "Dave", exits=2).stderr
    chalker("people", "merge", "Dave", "Dave S")
    chalker("people", "rename", "Dave S", "David")
    assert json.loads(chalker("stats", "david", "--json").stdout)["matches"] == 2
    chalker("people", "handicap", "Ann", "Snooker", "-10")
    assert "not rated yet" in chalker("handicaps", "X01_501", "--keep").stdout
    people = {person["name"]: person for person in json.loads(chalker("people", "--json").stdout)}
    assert list(people) == ["Ann", "Bo", "Cy", "David"]
    assert list(people["Ann"]["handicaps"].values()) == [-10]
    assert people["Bo"]["handicaps"]["x01-501"] < people["David"]["handicaps"]["x01-501"] == 501


def test_the_roster_lists_handicaps_by_their_labels(chalker):
    chalker("people", "add", "Ann,Bo,Cy")
    chalker("people", "handicap", "Ann", "Snooker", "-10")
    chalker("people", "handicap", "Bo", "X01_501", "401")
    chalker("people", "handicap", "Cy", "X01_501", "350", "--set", "startScore=444")
    listed = chalker("people").stdout
    assert all(text in listed for text in ("Start in snooker: -10", "Start in 501: 401", "x01-444: 350"))


def test_a_damaged_roster_file_is_named_and_left_alone(chalker):
    chalker("people", "add", "Ann")
    file = chalker.home / "roster.json"
    file.write_text(torn := file.read_text()[:60])
    assert "roster.json" in chalker("people", "add", "Bo", exits=2).stderr
    assert file.read_text() == torn


def test_a_guest_who_has_played_need_not_be_added_first(chalker):
    save(chalker, beats("Dave", "Bo"))
    chalker("people", "handicap", "bo", "Snooker", "21")
    chalker("people", "rename", "Dave", "David")
    assert "nobody on the roster" in chalker("people", "rename", "Dve", "Di", exits=2).stderr
    assert [person["name"] for person in json.loads(chalker("people", "--json").stdout)] == ["Bo", "David"]
