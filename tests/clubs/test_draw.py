from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from games.clubs.draw.rounds import draw
from games.clubs.draw.seating import Turnout
from games.clubs.standings import places

EUCHRE = {"size": 4, "largest": 4, "partners": True}
SHEEPSHEAD = {"size": 5, "largest": 7}


def night(turnouts, game=EUCHRE, seed=0, **choices):
    """A round for each turnout: a list of people, or how many there are."""
    rng, rounds = Random(seed), ()
    for people in turnouts:
        people = tuple(range(people) if isinstance(people, int) else people)
        seating = draw(Turnout(people=people, past=rounds, **game, **choices), rng)
        seated = [seat for table in seating.tables for seat in table if seat is not None]
        assert sorted([*seated, *seating.byes]) == sorted(people)
        rounds = (*rounds, seating)
    return rounds


def meetings(rounds, seats):
    pairs = (
        frozenset((table[a], table[b]))
        for seating in rounds
        for table in seating.tables
        for a, b in seats or combinations(range(len(table)), 2)
    )
    return Counter(pair for pair in pairs if None not in pair)


def partners(rounds):
    return meetings(rounds, [(0, 2), (1, 3)])


def opponents(rounds):
    return meetings(rounds, [(0, 1), (1, 2), (2, 3), (3, 0)])


def byes_are_fair(rounds, people):
    had = Counter(dict.fromkeys(range(people), 0))
    for seating in rounds:
        had.update(seating.byes)
        if max(had.values()) - min(had.values()) > 1:
            return False
    return True


@pytest.mark.parametrize("bots", [False, True])
@pytest.mark.parametrize("people", [9, 10, 11, 12, 13, 14, 15, 16, 19, 26, 201])
def test_eight_rounds_repeat_no_partner_and_no_opponent_more_than_once(people, bots):
    rounds = night([people] * 8, seed=people, bots=bots)
    assert max(partners(rounds).values()) == 1
    assert max(opponents(rounds).values()) <= 2
    assert byes_are_fair(rounds, people)


@pytest.mark.parametrize("people", [4, 5, 6, 7, 8])
def test_a_small_company_repeats_no_more_partners_than_it_must(people):
    rounds = night([people] * 8)
    made, possible = sum(partners(rounds).values()), people * (people - 1) // 2
    assert len(partners(rounds)) == min(made, possible)
    assert byes_are_fair(rounds, people)


@pytest.mark.parametrize("seed", range(3))
def test_the_promise_holds_as_people_come_and_go(seed):
    rounds = night([13, 13, 14, 14, 14, *[range(1, 14)] * 2, range(2, 14)], seed=seed)
    assert max(partners(rounds).values()) == 1
    assert max(opponents(rounds).values()) <= 2
    assert max(Counter(one for seating in rounds for one in seating.byes).values()) == 1


def test_a_latecomer_is_not_given_the_bye_on_arriving():
    assert all(16 not in night([16, 17], seed=seed)[1].byes for seed in range(20))


@pytest.mark.parametrize(("first", "then"), [(5, 6), (6, 7), (7, 9), (9, 10), (7, 11)])
@pytest.mark.parametrize("late", [2, 7])
def test_a_latecomers_byes_are_counted_from_their_arrival(first, then, late):
    rounds = night([first] * late + [then] * 8)[late:]
    assert first not in rounds[0].byes
    had = Counter(dict.fromkeys(range(then), 0))
    for before, seating in pairwise(rounds):
        assert first not in {*before.byes} & {*seating.byes}
        had.update(before.byes)
        assert had[first] <= min(had.values()) + 1
    assert had[first] >= max(had.values()) - 2


@pytest.mark.parametrize("teams", [5, 6, 7, 8, 9])
@pytest.mark.parametrize("after", [1, 2])
def test_when_a_fixed_pair_leaves_the_rest_all_meet_before_any_meet_again(teams, after):
    pairs = tuple((n, n + 1) for n in range(0, 2 * teams, 2))
    rounds = night([2 * teams] * after + [2 * teams - 2] * teams, seed=teams, pairs=pairs)
    staying = range(0, 2 * teams - 2, 2)
    unmet = set(map(frozenset, combinations(staying, 2))) - set(opponents(rounds[:after]))
    for seating in rounds[after:]:
        # Only a pair that has met everyone can force a repeat.
        forced = any(all(pair not in two for two in unmet) for pair in staying)
        tables = {frozenset(table[:2]) for table in seating.tables}
        assert forced or tables <= unmet
        unmet -= tables
    assert not unmet


def test_someone_whose_fixed_partner_leaves_sits_out_only_in_turn():
    pairs = ((0, 1), (2, 3), (4, 5), (6, 7), (8, 9))
    rounds = night([9] * 9, pairs=pairs)
    assert sorted(one for seating in rounds for one in seating.byes) == [*range(9)]
    assert all(pair in map(frozenset, pairs) or 8 in pair for pair in partners(rounds))


def test_bots_are_spread_over_the_tables():
    (seating,) = night([9], bots=True)
    assert [table.count(None) for table in seating.tables] == [1, 1, 1]


@pytest.mark.parametrize("kept", [{3: 1}, {3: 0, 7: 2}, {3: 9}])
@pytest.mark.parametrize("game", [EUCHRE, SHEEPSHEAD])
@pytest.mark.parametrize("people", [12, 17])
def test_someone_kept_at_a_table_stays_there_or_at_the_last(people, game, kept):
    for seating in night([people] * 5, game, kept=kept):
        for one, number in kept.items():
            assert one in seating.byes or one in seating.tables[: number + 1][-1]


@pytest.mark.parametrize("teams", [4, 5, 6, 9])
def test_fixed_partnerships_all_play_all(teams):
    pairs = tuple((n, n + 1) for n in range(0, 2 * teams, 2))
    rounds = night([2 * teams] * (teams - 1 + teams % 2), pairs=pairs)
    assert set(partners(rounds)) == set(map(frozenset, pairs))
    assert set(opponents(rounds).values()) == {1}
    assert byes_are_fair(rounds, 2 * teams)


def test_those_whose_partners_are_away_play_together_or_with_a_bot():
    pairs = ((0, 1), (2, 3), (4, 5), (6, 7))
    assert frozenset((0, 2)) in partners(night([[0, 2, 4, 5, 6, 7, 8, 9]], pairs=pairs))
    assert night([[0, 2, 3, 4, 5]], pairs=pairs)[0].byes == (0,)
    assert night([[0, 2, 3]], pairs=pairs, bots=True)[0].tables[0].count(None) == 1


@pytest.mark.parametrize(
    ("people", "sizes", "byes"),
    [
        (5, [5], 0),
        (7, [7], 0),
        (9, [7], 2),
        (11, [6, 5], 0),
        (13, [7, 6], 0),
        (23, [6, 6, 6, 5], 0),
    ],
)
def test_sheepshead_sits_in_fives_and_sixes_and_sevens_if_need_be(people, sizes, byes):
    (seating,) = night([people], SHEEPSHEAD)
    assert ([len(table) for table in seating.tables], len(seating.byes)) == (sizes, byes)


def test_sheepshead_for_eight_with_bots_is_two_fives():
    (seating,) = night([8], SHEEPSHEAD, bots=True)
    assert [(len(table), table.count(None)) for table in seating.tables] == [(5, 1), (5, 1)]


def test_sheepshead_meets_nobody_twice_while_there_is_room():
    assert max(meetings(night([40] * 4, SHEEPSHEAD), None).values()) == 1


def by_standings(count, rounds, game=EUCHRE, seed=0, **choices):
    """Each round with the places that it was drawn by. Scores are by chance."""
    rng, past, totals = Random(seed), (), Counter(dict.fromkeys(range(count), 0))
    for _ in range(rounds):
        place = places(totals)
        turnout = Turnout(people=tuple(totals), past=past, places=place, **game, **choices)
        seating = draw(turnout, rng)
        seated = [seat for table in seating.tables for seat in table if seat is not None]
        assert sorted([*seated, *seating.byes]) == [*range(count)]
        yield seating, place, past
        past = (*past, seating)
        for table in seating.tables:
            scores = [rng.randint(0, 16) for _ in range(2)] * 4
            totals.update(
                {one: n for one, n in zip(table, scores, strict=False) if one is not None}
            )


@pytest.mark.parametrize(("count", "game"), [(16, EUCHRE), (18, EUCHRE), (23, SHEEPSHEAD)])
def test_by_standings_the_leaders_sit_at_table_one_and_the_rest_in_order(count, game):
    _, (seating, place, _) = by_standings(count, 2, game)
    at_tables = [sorted(place[one] for one in table) for table in seating.tables]
    assert all(above[-1] <= below[0] for above, below in pairwise(at_tables))


@pytest.mark.parametrize(("count", "bots"), [(12, False), (14, True), (15, False), (64, False)])
def test_by_standings_nobody_has_a_partner_twice_and_few_are_far_from_their_place(count, bots):
    drawn = [*by_standings(count, 6, seed=count, bots=bots)]
    assert max(partners([seating for seating, *_ in drawn]).values()) == 1
    assert byes_are_fair([seating for seating, *_ in drawn], count)
    for seating, place, _ in drawn[1:]:
        at_tables = [[place[one] for one in table if one is not None] for table in seating.tables]
        assert all(max(a) <= min(c) for a, c in zip(at_tables, at_tables[3:], strict=False))


def can_all_be_paired(people, had):
    return not people or any(
        frozenset((people[0], other)) not in had
        and can_all_be_paired([one for one in people[1:] if one != other], had)
        for other in people[1:]
    )


@pytest.mark.parametrize("seed", range(3))
def test_by_standings_eight_repeat_a_partner_only_if_they_must(seed):
    for seating, _, past in by_standings(8, 7, seed=seed):
        had = partners(past)
        assert bool(had & partners([seating])) != can_all_be_paired([*range(8)], had)


def test_by_standings_fixed_pairs_meet_new_opponents_and_someone_kept_stays():
    pairs = tuple((n, n + 1) for n in range(0, 24, 2))
    rounds = [seating for seating, *_ in by_standings(24, 5, pairs=pairs, kept={7: 4})]
    assert set(partners(rounds)) == set(map(frozenset, pairs))
    assert set(opponents(rounds).values()) == {1}
    assert all(7 in seating.tables[4] for seating in rounds)
