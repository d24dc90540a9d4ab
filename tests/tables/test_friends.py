"""What friends at a table can do about seats, each other and the time, in the pure flow."""

from functools import partial

import pytest

from games.engine import record
from games.tables import frames
from games.tables.flow import ending, hosting, kinds, people, talk
from games.web.refused import Refused
from tests.tables.evening import ANN, BO, CY, DI, ED, FAY, Evening


def refused(why):
    return pytest.raises(Refused, match=why)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("add_bot", {"seat": 2}),
        ("remove", {"seat": 0}),
        ("swap", {"seats": [0, 1]}),
        ("size", {"seats": 3}),
        ("make_host", {"seat": 1}),
        ("open", {"open": True}),
        ("last", {"what": "hand"}),
        *[(kind, {}) for kind in ("draw_seats", "end_match", "not_yet", "start")],
    ],
)
def test_only_the_host_runs_the_table(kind, fields):
    for player in (BO, ED, None):
        with refused("Only the host"):
            Evening(2).send(player, kind, **fields)


def test_the_host_swaps_any_two_seats_between_matches():
    evening = Evening(4).send(ANN, "swap", seats=[0, 3])
    assert (evening.players, evening.table.host) == ([DI, BO, CY, ANN], 3)
    with refused("from 0 to 3"):
        evening.send(ANN, "swap", seats=[-1, 2])
    with refused("must wait"):
        evening.start().send(ANN, "swap", seats=[1, 2])


def test_changing_partners_goes_through_the_three_pairings():
    evening, partners = Evening(4).start(), []
    for _ in range(4):
        partners.append(evening.players[evening.table.seat_of(ANN) - 2])
        evening.finish_match()
        for player in (ANN, BO, CY, DI):
            evening.send(player, "rematch", change_partners=player == BO)
    assert partners == [CY, BO, DI, CY]


def test_namesakes_are_told_apart():
    names = {4: "Sam", 5: "Sam (2)", 7: "Bo", 9: "sam"}
    everyone = people.labelled(tuple(people.Person(*one) for one in names.items()))
    assert [one.label for one in everyone] == ["Sam", "Sam (2)", "Bo", "sam (3)"]


def test_hosting_passes_only_to_someone_connected():
    evening = Evening(3).drop(BO)
    with refused("Bo is not connected"):
        evening.send(ANN, "make_host", seat=1)
    assert evening.leave(ANN).table.host == 2
    assert evening.leave(CY).table.host is None
    assert evening.connect(BO).table.host == 1


def test_a_host_who_is_gone_for_a_minute_is_replaced():
    evening = Evening(2).drop(ANN)
    assert (evening.wait(59).table.host, evening.wait(2).table.host) == (0, 1)


def test_an_idle_player_can_be_nudged_at_20_seconds_and_stood_in_for_at_45():
    evening = Evening(4).start()
    seat = evening.table.match.to_act
    idle, other = evening.players[seat], evening.players[seat - 1]
    with refused("20 seconds"):
        evening.wait(19).send(other, "nudge")
    assert evening.wait(1).send(other, "nudge").room(idle)["nudge"]["seats"] == (seat,)
    with refused("still connected"):
        evening.wait(24).send(other, "stand_in", seat=seat)
    with refused("still connected"):
        evening.wait(1).send(idle, "stand_in", seat=(seat + 1) % 4)
    assert evening.send(other, "stand_in", seat=seat).table.seats[seat].status == "away"
    with refused("still connected"):
        evening.send(idle, "back").send(other, "stand_in", seat=seat)


def test_those_long_gone_lose_their_turn_only_while_a_clock_runs():
    assert "away" not in Evening(4).start().drop(BO).wait(120).statuses
    evening = Evening(4, clock=60).start().drop(BO).send(CY, "pause")
    assert "away" not in evening.wait(120).statuses
    assert evening.send(DI, "pause", paused=False).wait(1).statuses == "here away here here"


def test_the_host_changes_the_clock_in_mid_match():
    evening = Evening(4, clock=600).start()
    evening.change(partial(hosting.adjust, host=ANN, clock=10, level="club"))
    assert ("away" in evening.wait(11).statuses, evening.room(BO)["level"]) == (True, "club")


def test_a_late_friend_takes_a_bots_cards_at_once_unless_they_have_seen_others():
    evening = Evening(2).start().sit(CY, 2)
    assert evening.table.cards_of(CY) == 2
    evening.leave(BO).sit(DI, 1).sit(BO, 3)
    assert (evening.table.cards_of(DI), evening.table.cards_of(BO)) == (1, None)
    assert evening.finish_hand().move().dealt_in == [ANN, DI, CY, BO]


@pytest.mark.parametrize(("for_good", "told"), [(True, "good"), (False, "match")])
def test_someone_removed_is_told_for_how_long(for_good, told):
    evening = Evening(2).start().send(ANN, "remove", seat=1, for_good=for_good)
    assert (evening.room(BO)["removed"], talk.hears(evening.table, BO)) == (told, False)
    for attempt in (partial(evening.sit, BO, 1), partial(evening.ask, BO, 0)):
        with refused("removed you"):
            attempt()
    assert evening.finish_match().room(BO)["removed"] == (told if for_good else None)


def test_a_seat_is_claimed_once_someone_seated_says_yes():
    evening = Evening(3).start()
    request = evening.ask(ED, 1)
    with refused("Only the players"):
        evening.send(ED, "answer", id=request, yes=True)
    with refused("Bo is still connected"):
        evening.send(CY, "answer", id=request, yes=True)
    evening.drop(BO).send(CY, "answer", id=request, yes=True)
    assert (evening.table.cards_of(ED), evening.dealt_in) == (1, [ANN, ED, CY, None])
    evening.table = evening.table.changing_seat(2, guest=False)
    with refused("Log in"):
        evening.ask(FAY, 2)


def test_the_next_deal_waits_for_all_who_hold():
    evening = Evening(4).start().finish_hand()
    hands = len(evening.table.match.hands)
    evening.send(BO, "hold").wait(1).send(BO, "hold", hold=False)
    evening.wait(7).send(BO, "hold").send(CY, "hold").wait(30).send(BO, "hold", hold=False)
    with refused("still connected"):
        evening.send(ANN, "stand_in", seat=2)
    assert len(evening.wait(7).table.match.hands) == hands
    evening.send(ANN, "stand_in", seat=2).wait(0)
    assert (len(evening.table.match.hands), "away" in evening.statuses) == (hands + 1, False)


def test_a_host_who_asks_starts_nothing_and_the_seat_of_whoever_did_not_ask_is_kept():
    evening = Evening(3).start().finish_match()
    evening.send(ANN, "rematch").send(BO, "rematch")
    with refused("45 seconds"):
        evening.wait(44).send(BO, "start_anyway")
    evening.wait(1).send(BO, "start_anyway")
    assert (evening.dealt_in, evening.table.cards_of(CY)) == ([ANN, BO, None, None], None)
    assert evening.send(CY, "back").table.cards_of(CY) == 2


def test_strangers_who_have_gone_are_not_dealt_into_a_rematch():
    evening = Evening(4, kind=kinds.PUBLIC, clock=30).start().finish_match()
    evening.send(ANN, "rematch").drop(ANN).leave(BO).send(CY, "rematch").send(DI, "rematch")
    assert (evening.statuses, evening.dealt_in) == ("bot bot here here", [None, None, CY, DI])
    assert not evening.table.played.rated


def test_a_rematch_that_all_four_strangers_ask_for_is_rated():
    evening = Evening(4, kind=kinds.PUBLIC, clock=30).start().finish_match()
    for player in (ANN, BO, CY, DI):
        evening.send(player, "rematch")
    assert (evening.table.played.number, evening.table.played.rated) == (2, True)


def test_a_host_who_is_there_can_put_off_the_start():
    evening = Evening(2).send(BO, "nudge").wait(40).send(ANN, "not_yet").wait(40)
    with refused("Ask first"):
        evening.send(BO, "start_anyway")


def test_a_group_grows_and_shrinks_after_the_hand():
    evening = Evening(5, "sheepshead", options={"hands": 9, "strict_call": True}).start()
    evening.ask(FAY)
    evening.send(ANN, "size", seats=6).finish_hand()
    assert len(evening.players) == 5
    assert frames.state(evening.table, 0)["winners"]
    assert evening.wait(9).dealt_in == [ANN, BO, CY, DI, ED, FAY]
    with refused("6 people are seated"):
        evening.send(ANN, "size", seats=5)
    evening.leave(ANN).leave(CY).send(BO, "size", seats=4).finish_hand().wait(9)
    assert (evening.dealt_in, evening.table.host) == ([BO, DI, ED, FAY], 0)
    assert "strict_call" not in evening.table.setup.options
    evening.send(BO, "end_match").send(BO, "size", seats=5)
    assert evening.table.setup.options == {"hands": 9, "strict_call": True}


def test_someone_let_in_during_the_last_hand_is_dealt_in_after_its_result():
    evening = Evening(5, "sheepshead", options={"hands": 1}).start()
    evening.ask(FAY)
    assert evening.send(ANN, "size", seats=6).finish_match().wait(8).table.status == "finished"
    assert evening.wait(1).dealt_in == [ANN, BO, CY, DI, ED, FAY]


def test_strangers_come_only_to_the_usual_size():
    evening = Evening(1).send(ANN, "open", open=True).send(ANN, "size", seats=3)
    assert not evening.table.open
    with refused("table of 4"):
        evening.send(ANN, "open", open=True)


@pytest.mark.parametrize(("call", "deals"), [("hand", 3), ("round", 5)])
def test_an_evening_goes_on_until_the_host_calls_its_end(call, deals):
    rules = {"hands": None, "target": 5}
    evening = Evening(5, "sheepshead", options=rules, until_we_stop=True).start()
    evening.finish_hand().finish_hand().send(ANN, "last", what=call).finish_match()
    match = evening.table.match
    assert len(match.hands) == deals
    assert record.replay(match.game, record.write(match)).winners == match.winners


def test_time_called_between_hands_ends_the_match_at_once():
    evening = Evening(4).start().finish_hand().change(ending.call_time)
    assert (evening.table.status, evening.table.due_at) == ("finished", None)
