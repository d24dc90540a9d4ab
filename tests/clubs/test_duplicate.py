"""Duplicate nights: the same deals, kept in step, and each seat against the others."""

from functools import partial
from unittest import mock

import pytest

from games.accounts.models import Player
from games.bots import runner
from games.catalog import GAMES
from games.clubs.models import DuplicateDeals, Round
from games.clubs.nights.duplicate import course, scoring
from games.engine import seal_check
from games.engine.game import Match
from games.tables import endings, frames, log, par, parking, store
from games.tables.flow import deadlines, play, seating
from tests.clubs.duplicate import at, duplicate_night, played
from tests.clubs.nights import NAMES, Visitor, club_night, open_night, said, start_club

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("seeded_deals")]


def net(match, hands=None):
    """What each seat made of so many hands; in Euchre, less what the other team did."""
    changes = [hand.result.changes for hand in match.hands[:hands] if hand.result]
    sums = [sum(one[seat] for one in changes) for seat in range(match.game.seats)]
    euchre = match.game.slug == "euchre"
    return [own - sums[seat - 1] * euchre for seat, own in enumerate(sums)]


def less(own, *others):
    usual = [sum(seat) / len(others) for seat in zip(*others, strict=True)]
    return pytest.approx([a - b for a, b in zip(own, usual, strict=True)], abs=0.0051)


def earned(organiser, table):
    totals = organiser.totals
    return [totals[one] for one in table["seats"]]


def par_of(table):
    match = table.match
    begun = Match.new(match.game, table.setup.options, match.first_dealer).as_duplicate()
    return [*par.played_out(begun, table.played.secret, "club")][-1]


def test_every_table_has_the_same_sealed_deals_and_each_side_is_set_against_the_others():
    organiser, _ = duplicate_night(12)
    tables = organiser.tables
    (seal,) = {frames.room(at(table), 0)["seal"] for table in tables}
    matches = [played(table, seed).match for seed, table in enumerate(tables)]
    assert len({tuple((hand.dealer, hand.deal) for hand in one.hands) for one in matches}) == 1

    nets = [net(one) for one in matches]
    for number, table in enumerate(organiser.tables):
        assert table["scores"] == list(matches[number].scores)
        assert earned(organiser, table) == less(nets[number], *nets[:number], *nets[number + 1 :])
        secret = frames.room(at(table), 0)["secret"]
        assert all(one.passed for one in seal_check.check(matches[number], secret, seal))
    organiser.do("draw/")
    assert frames.room(at(organiser.tables[0]), 0)["seal"] != seal


def test_bots_and_hints_go_by_the_same_view_at_every_table_whatever_its_score():
    organiser, _ = duplicate_night(8)
    for table, thrown_in in zip(organiser.tables, ([0], []), strict=True):
        played(table, hands=1, thrown_in=thrown_in)
    one, other = (store.change(at(table).id, play.deal) for table in organiser.tables)
    assert one.match.scores != other.match.scores
    assert play.bots_view(one, 0) == play.bots_view(other, 0)


def test_nothing_counts_until_every_table_has_finished():
    organiser, _ = duplicate_night(8)
    played(organiser.tables[0])
    endings.announce()
    assert organiser.tables[0]["scores"]
    assert {*organiser.totals.values()} == {0}


@pytest.mark.parametrize("thrown_in", [[0], [2], [0, 1, 2]])
def test_a_hand_that_is_thrown_in_is_a_deal_that_scored_nothing(thrown_in):
    organiser, _ = duplicate_night(8)
    first, second = organiser.tables
    passed, bid = played(first, thrown_in=thrown_in).match, played(second).match
    assert [hand.deal for hand in passed.hands] == [hand.deal for hand in bid.hands]
    assert earned(organiser, first) == less(net(passed), net(bid))


def test_a_doubler_at_one_table_does_not_double_its_next_deal_against_the_others():
    organiser, _ = duplicate_night(10, "sheepshead", all_pass="doubler", hands=5)
    first, second = organiser.tables
    passed, bid = played(first, thrown_in=[0]).match, played(second).match
    doubled = passed.hands[1].result
    assert "doubler" in doubled.tags
    single = [own - extra / 2 for own, extra in zip(net(passed), doubled.changes, strict=True)]
    assert earned(organiser, first) == less(single, net(bid))


@pytest.mark.parametrize(
    ("people", "fields", "sizes", "byes"),
    [
        (12, {}, [6, 6], 0),
        (11, {}, [5, 5, 5], 0),
        (11, {"byes": "on"}, [5, 5], 1),
        (7, {"table_size": 3}, [3, 3, 3], 0),
    ],
)
def test_sheepshead_tables_are_all_of_one_size(people, fields, sizes, byes):
    organiser, _ = duplicate_night(people, "sheepshead", **fields)
    (drawn,) = organiser.night["rounds"]
    assert ([len(one["seats"]) for one in drawn["tables"]], len(drawn["byes"])) == (sizes, byes)
    matches = [played(table, seed).match for seed, table in enumerate(drawn["tables"])]
    assert {len(one.hands) for one in matches} == {sizes[0]}
    assert organiser.tables[0]["compared"] == less(*map(net, matches))


@pytest.mark.parametrize(("game", "people"), [("euchre", 4), ("sheepshead", 7)])
def test_a_lone_table_is_scored_against_par(game, people):
    organiser, _ = duplicate_night(people, game)
    (table,) = organiser.tables
    ended = played(table)
    assert earned(organiser, table) == less(net(ended.match), net(par_of(ended)))


def test_the_experts_par_is_worked_out_in_the_background_and_by_club_bots_if_it_must_be():
    organiser, _ = duplicate_night(4, level="expert", draw="standings")
    (table,) = organiser.tables
    ended = played(table)
    with mock.patch.object(course.worker, "wake") as woken:
        assert organiser.tables[0]["compared"] is None
        for way in ("draw/", "final/"):
            assert "still being compared" in said(organiser.post(way))
    assert woken.called
    with mock.patch.object(runner, "yield_to_tables", side_effect=runner.Unavailable):
        course.work()
    assert earned(organiser, table) == less(net(ended.match), net(par_of(ended)))


def test_after_time_is_called_a_deal_that_one_table_alone_reached_is_set_against_par():
    organiser, _ = duplicate_night(8, hands=4)
    fast, slow = organiser.tables
    played(fast, hands=3)
    organiser.do("time/")
    ahead, behind = at(fast), played(slow, seed=1).match
    assert (len(ahead.match.hands), len(behind.hands)) == (3, 1)
    bots = par_of(ahead)
    usual = [a + b - c for a, b, c in zip(net(behind), net(bots, 3), net(bots, 1), strict=True)]
    assert earned(organiser, fast) == less(net(ahead.match), usual)
    assert earned(organiser, slow) == less(net(behind), net(ahead.match, 1))


def test_a_table_that_all_have_left_is_played_out_and_one_that_is_closed_counts_as_it_stood():
    organiser, people = duplicate_night(12)
    left, closed, other = organiser.tables
    for one in left["seats"]:
        store.change(at(left).id, partial(seating.leave, player=people[one].player.pk))
    assert deadlines.waiting_for(played(left, hands=1)) == deadlines.Due.DEAL
    part = played(closed, seed=1, hands=1).match
    store.change(at(closed).id, seating.close)
    whole = [played(table, seed).match for seed, table in enumerate((left, other), 2)]
    assert earned(organiser, closed) == less(net(part), *(net(one, 1) for one in whole))


def test_a_correction_reaches_every_table():
    organiser, _ = duplicate_night(8)
    first, second = organiser.tables
    us, them, *_ = played(first).match.scores
    played(second)
    assert {*organiser.totals.values()} == {0}
    organiser.do("score/", round=1, table=1, scores=f"{us + 2},{them},{us + 2},{them}")
    assert (earned(organiser, first), earned(organiser, second)) == ([2, -2] * 2, [-2, 2] * 2)
    assert organiser.get("standings.csv").text.splitlines()[-1].endswith(",-2,-2")
    assert [gain for _, gain in organiser.get("deals/").context["corrections"]] == [2, -2, -2, 2]


def test_a_final_has_ordinary_deals():
    organiser, _ = duplicate_night(8)
    for seed, table in enumerate(organiser.tables):
        played(table, seed)
    organiser.do("final/", sides=4)
    semi_finals = [at(table) for table in organiser.tables]
    assert [table.duplicate for table in semi_finals] == [False, False]
    assert semi_finals[0].played.secret != semi_finals[1].played.secret


def test_a_damaged_table_holds_up_the_round_only_until_its_score_is_entered():
    organiser, _ = duplicate_night(8)
    damaged, sound = organiser.tables
    part = played(damaged, hands=1).match
    parking.park(at(damaged).id)
    played(sound)
    so_far = organiser.get("score/", round=1, table=1).context["so_far"]
    assert tuple(score for _, score in so_far) == part.scores[:2] != (0, 0)
    organiser.do("score/", round=1, table=1, scores=",".join(map(str, part.scores)))
    assert organiser.tables[0]["compared"] == [0] * 4
    assert not at(sound).cards_held
    row = organiser.get("deals/").context["tables"][0]
    assert Visitor().get(f"{row.replay}steps.json", hand=0, seat=0).status_code == 200
    assert not log.holding_cards([row.table.table_id])

    operator = Visitor()
    Player.objects.filter(pk=operator.log_in("op").pk).update(is_staff=True, is_superuser=True)
    operator.post("/admin/tables/table/", action="resume", _selected_action=row.table.table_id)
    assert (at(damaged).closed, at(damaged).cards_held) == (True, False)


def test_a_swap_gives_every_table_new_deals_until_one_has_finished(
    django_capture_on_commit_callbacks,
):
    organiser, _ = duplicate_night(12, minutes=20)
    before, was_to_end = organiser.tables, Round.objects.get().ends_at
    a, b = before[0]["seats"][:2]
    with django_capture_on_commit_callbacks(execute=True):
        organiser.do(f"people/{a}/", do="swap", other=b)
    after = organiser.tables
    assert all(at(table).closed and not at(table).cards_held for table in before)
    assert {at(table).played.secret for table in after} == {DuplicateDeals.objects.get().key}
    assert at(after[2]).played.secret != at(before[2]).played.secret
    assert Round.objects.get().ends_at > was_to_end
    played(after[2])
    assert "one has finished" in said(organiser.post(f"people/{a}/", do="swap", other=b))


@pytest.mark.parametrize("way", ["take-back/", "delete/"])
def test_the_cards_of_a_round_that_is_given_up_are_released(
    way, django_capture_on_commit_callbacks
):
    organiser, _ = duplicate_night(8)
    tables = organiser.tables
    with django_capture_on_commit_callbacks(execute=True):
        organiser.do(way)
    assert all(at(table).closed and not at(table).cards_held for table in tables)


def test_the_rules_of_a_round_are_those_at_its_draw():
    organiser, _ = duplicate_night(4)
    organiser.do("settings/", hands=8, level="beginner", stick_the_dealer="true")
    (table,) = organiser.tables
    ended = played(table)
    assert earned(organiser, table) == less(net(ended.match), net(par_of(ended)))
    assert "stays duplicate" in said(organiser.post("settings/", duplicate="false"))
    assert "not to a target" in said(organiser.post("settings/", target=10))
    organiser.do("draw/")
    assert at(organiser.tables[0]).duplicate


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"where": "hall"}, "played online"),
        ({"target": 10}, "not to a target"),
        ({"duplicate": "perhaps"}, "true or false"),
    ],
)
def test_what_cannot_be_duplicate_is_refused(fields, why):
    refused = Visitor().post("/night/euchre/", **{"duplicate": "true"} | fields)
    assert (refused.status_code, why in said(refused)) == (400, True)


def test_an_ordinary_night_deals_each_table_its_own_cards_and_stays_ordinary():
    organiser = open_night(8, where="online")
    organiser.do("draw/")
    assert len({at(table).played.secret for table in organiser.tables}) == 2
    assert "cannot become" in said(organiser.post("settings/", duplicate="true"))


def test_a_club_that_plays_duplicate_has_plain_scores_in_a_hall():
    owner = start_club(NAMES[:4], where="online", duplicate="true")
    night = club_night(owner, NAMES[:4], where="hall")
    night.play_round()
    assert sorted(night.totals.values()) == [5, 5, 7, 7]


def test_scores_worked_by_hand():
    def table(*points):
        return [scoring.Outcome("", "", (us, them) * 2, 1) for us, them in points]

    tables = {1: table((4, 0), (0, 1)), 2: table((1, 0), (0, 0)), 3: table((0, 2))}
    scores = {1: [4, 1] * 2, 2: [1, 0] * 2, 3: [0, 2] * 2}
    assert scoring.of_round(GAMES["euchre"], tables, [], scores) == {
        1: [3.5, -3.5] * 2,
        2: [1, -1] * 2,
        3: [-4.5, 4.5] * 2,
    }


def test_afterwards_each_deal_shows_what_every_table_did_with_its_replay():
    organiser, people = duplicate_night(8, hands=2)
    first, second = organiser.tables
    assert "stay hidden" in organiser.get("deals/").text
    matches = [played(first, thrown_in=[0]).match, played(second, seed=1).match]
    viewer = people[second["seats"][1]]
    assert "deals/?round=1" in (viewer.night and viewer.get().text)

    page = viewer.get("deals/", round=1, deal=2)
    hand = matches[0].hands[1]
    (own,) = (one for one in page.context["holdings"] if one.own)
    assert sorted(own.cards) == sorted(hand.deal.hands[1])
    assert [row.table.number for row in page.context["tables"]] == [2, 1]
    assert sum(score for _, score in page.context["deals"]) == viewer.totals[viewer.night["you"]]
    for row, match in zip(page.context["tables"], reversed(matches), strict=True):
        assert match.hands[1].result.headline in page.text
        steps = Visitor().get(f"{row.replay}steps.json", hand=1, seat=0).json()
        assert len(steps["states"]) == len(match.hands[1].turns) + 1
        assert Visitor().get(f"{row.replay}review.json", seat=0).status_code == 200
    for back, shown in (("/n/x/deals/?deal=2", "/n/x/deals/?deal=2"), ("//example.com/", "/")):
        assert Visitor().get(row.replay, back=back).context["back"][0] == shown
    assert "Thrown in" in viewer.get("deals/").text
    assert "your table is waiting" not in page.text
    organiser.do("draw/")
    assert "Round 2: your table is waiting" in viewer.get("deals/", since="old").text
    assert [viewer.get("deals/", **one).status_code for one in ({"deal": 3}, {"round": 3})] == [
        400,
        404,
    ]


@pytest.mark.parametrize(
    ("game", "people", "rules"),
    [
        ("euchre", 4, {"preset": "british", "low_card": 7, "misdeal": "true"}),
        ("sheepshead", 7, {"all_pass": "redeal", "trump_suit": "C", "misdeal": "true"}),
        ("sheepshead", 4, {"table_size": 4, "four_handed": "partners"}),
    ],
)
def test_a_lone_tables_deals_are_shown_beside_par_under_any_house_rules(game, people, rules):
    organiser, _ = duplicate_night(people, game, **rules)
    match = played(organiser.tables[0]).match
    page = organiser.get("deals/", deal=len(match.hands))
    assert [row.table and row.table.number for row in page.context["tables"]] == [1, None]
    shown = [card for one in page.context["holdings"] for card in one.cards]
    assert sorted(shown) == sorted(match.game.pack)
    assert sorted(page.context["holdings"][0].cards) == sorted(
        match.hand.deal.hands[(match.hand.dealer + 1) % people]
    )
