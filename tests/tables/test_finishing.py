"""No dead taps: claims, decided hands, and skipping a hand that one sits out."""

from functools import partial

import pytest

from games.catalog import GAMES
from games.engine import record
from games.history.replays import excerpts
from games.practice import opening
from games.tables import frames, store
from games.tables.flow import deadlines, finishing, kinds, play
from games.tables.flow.plan import MatchPlan
from games.web.refused import Refused
from tests.clients import Client
from tests.rigging import guests, new_table
from tests.tables.evening import ANN, BO, CY, Evening

# Seat 0 leads. With hearts trump it holds the top four, and the top club.
HANDS = ["JH JD AH KH AC", "9C TC JC QC QH", "9S TS JS QS KS", "9D TD QD KD AD"]
REST = ["KC", "TH", "9H", "AS"]
HEARTS = "pass, pass, pass, pass, call H"
# Seat 0 makes spades with none.
SPADES = "pass, pass, pass, pass, call S"
LONER = "pass, pass, pass, pass, pass, pass, call S alone"
# Seat 1 has those top cards, and trumps the first trick.
TURNED = [HANDS[3], *HANDS[:3]]
TO_A_BOTS_LEAD = "pass, pass, pass, pass, pass, call H, play 9D, play KH, play 9C, play 9S"


def plan(actions, hands=HANDS):
    deal = record.read_deal({"deal": [one.split() for one in hands], "rest": REST})
    return MatchPlan(dealer=3, deals=(deal,), actions=(tuple(actions.split(", ")),))


def evening(people, actions, hands=HANDS, **setup):
    return Evening(people, **setup).change(partial(play.start, plan=plan(actions, hands)))


def offers(table, field="finish"):
    return [frames.state(table, seat)[field] for seat in (0, 1, 2, 3, None)]


def finish(table, player, seq=None):
    return finishing.finish(table, player, table.seq if seq is None else seq)


def test_the_rest_are_mine_is_offered_to_the_leader_alone_and_scores_the_hand():
    night = evening(4, HEARTS)
    assert offers(night.table) == ["claim", None, None, None, None]
    with pytest.raises(Refused, match="must be played on"):
        finish(night.table, BO)
    with pytest.raises(Refused, match="moved on"):
        finish(night.table, ANN, night.table.seq - 1)
    table = night.change(partial(finish, player=ANN)).table
    assert (table.match.hand.taken, table.match.scores) == ((5, 0, 0, 0), (2, 0, 2, 0))
    assert offers(table, "finished") == [{"seat": 0, "how": "claim", "played": 0}] * 5
    assert table.played.stand_ins == (frozenset(),)
    assert deadlines.seconds(table) > deadlines.BETWEEN_HANDS
    assert offers(night.move().table, "finished") == [None] * 5


def test_anyone_seated_may_play_out_a_euchre_even_if_a_card_has_just_been_played():
    night = evening(4, "pass, pass, pass, pass, pass, call H")
    for card in ["JH", "QH", "9S", "9D", "JD", "9C", "TS", "TD", "AH", "TC", "JS"]:
        night.change(partial(play.move, action=f"play {card}", by_bot=False))
    assert offers(night.table)[1:] == [None] * 4
    seen = night.move().table.seq
    assert offers(night.table) == ["claim", "decided", "decided", "decided", None]
    table = night.move().change(partial(finish, player=CY, seq=seen)).table
    assert table.match.scores == (2, 0, 2, 0)
    assert table.played.finished == (2, "decided", 13)


def test_a_bot_claims_against_one_person_and_never_among_several():
    alone, among = (evening(people, TO_A_BOTS_LEAD, TURNED).table for people in (1, 3))
    among = among.changing_seat(1, status="bot", player=None, bot_name="Gus")
    claimed = finishing.bots_claim(alone)
    assert (bool(claimed), finishing.bots_claim(among)) == (True, ())
    assert finishing.played_out(alone, 1, claimed).match.hand.taken == (0, 5, 0, 0)


def test_a_loners_partner_skips_the_pauses_of_that_hand_only():
    assert offers(evening(2, LONER).table, "skip") == [False] * 5
    night = evening(1, LONER)
    assert offers(night.table, "skip") == [True, False, False, False, False]
    seen = night.table.seq
    night.move()
    for _ in range(2):
        night.change(partial(finishing.skip, player=ANN, seq=seen))
    assert night.wait(0).table.match.hand.result
    assert frames.state(night.table, 0)["finished"]["how"] == "skip"
    assert deadlines.seconds(night.move().table) > 0
    with pytest.raises(Refused, match="only a hand that you sit out"):
        finishing.skip(night.table, ANN, night.table.seq)


def test_claimed_cards_are_neither_graded_nor_taken_back_to(db):
    [ann] = guests(1)
    table = new_table(GAMES["euchre"], [ann], kinds.BOTS, start=False)
    store.change(table.id, partial(play.start, plan=plan(HEARTS)))
    store.change(table.id, partial(finish, player=ann.pk))
    table = store.load(table.id)
    excerpt = excerpts.read({"table_id": table.id, "number": 1}, 0)
    assert [one.played for one in excerpt.decisions(0)] == ["pass", "call H"]
    assert opening.take_back(table, 0).match.hand.phase == "call"


def test_over_the_socket_a_bot_claims_and_then_the_person_skips_and_claims(server):
    def state_at(actions, hands):
        code = client.play(pace="slow")
        deal = {"deal": [one.split() for one in hands], "rest": REST}
        server.rig(code, {"dealer": 3, "hands": [deal | {"actions": actions.split(", ")}]})
        return client.table(code)

    client = Client(server.url)
    with state_at(TO_A_BOTS_LEAD, TURNED) as link:
        assert link.my_turn()["finished"] == {"seat": 1, "how": "claim", "played": 4}
    for actions, message, how in ((HEARTS, "finish", "claim"), (LONER, "skip", "skip")):
        with state_at(actions, HANDS) as link:
            link.send(message, seq=link.until("state")["seq"])
            ended = link.until("state", lambda state: state["view"]["result"])
            assert (ended["finished"]["how"], ended["legal"]) == (how, ["continue"])
