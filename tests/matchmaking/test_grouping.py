from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from games.matchmaking.grouping import ANY, Opening, Waiter, group

PRESETS = ["standard", "league", "canadian"]


def queue(*presets, waited=0, patient=()):
    return [Waiter(n, preset, waited, n in patient) for n, preset in enumerate(presets)]


def seated(waiters, *openings):
    return [
        (found.table or found.preset, [waiter.player for waiter in found.waiters])
        for found in group(waiters, 4, PRESETS, openings)
    ]


def test_a_full_group_starts_at_once_and_the_last_to_come_waits():
    assert seated(queue(*[ANY] * 5)) == [("standard", [0, 1, 2, 3])]


def test_any_plays_the_rules_that_the_others_asked_for():
    assert seated(queue(ANY, "league", "canadian", ANY, "league")) == [("league", [0, 1, 3, 4])]


def test_different_presets_never_share_a_table():
    waiters = queue("league", "standard", "league", "standard", waited=15)
    assert seated(waiters) == [("league", [0, 2]), ("standard", [1, 3])]


def test_bots_come_at_fifteen_seconds_and_newer_arrivals_come_along():
    assert seated(queue(ANY, ANY, waited=14.9)) == []
    assert seated([Waiter(0, ANY, 15), Waiter(1, "league", 1)]) == [("league", [0, 1])]


def test_someone_waiting_for_people_gets_no_bots_and_holds_nobody_up():
    assert seated(queue(ANY, ANY, waited=600, patient=[0])) == [("standard", [1])]
    assert seated(queue(*[ANY] * 4, patient=[0, 1])) == [("standard", [0, 1, 2, 3])]


def test_a_host_gets_players_at_once_and_house_rules_go_only_to_any():
    house = Opening(table=7, preset=None, seats=2, private=True)
    assert seated(queue("standard", ANY, ANY), house) == [(7, [1, 2])]


def test_a_later_arrival_takes_a_bots_seat_rather_than_start_another_table():
    playing = Opening(table=7, preset="standard", seats=3, private=False)
    assert seated(queue(ANY, waited=1), playing) == []
    assert seated(queue(ANY, waited=15), playing) == [(7, [0])]


def test_someone_waiting_for_people_takes_only_the_last_bots_seat():
    patient = queue(ANY, waited=60, patient=[0])
    assert seated(patient, Opening(7, "standard", seats=2, private=False)) == []
    assert seated(patient, Opening(7, "standard", seats=1, private=False)) == [(7, [0])]


def test_nobody_is_sent_back_to_a_table_they_left_or_were_removed_from():
    opening = Opening(7, "standard", seats=1, private=True, barred=frozenset([0]))
    assert seated(queue(ANY, ANY), opening) == [(7, [1])]


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.sampled_from([*PRESETS, ANY]), st.integers(0, 30), st.booleans())),
    st.lists(st.tuples(st.sampled_from([*PRESETS, None]), st.integers(1, 3), st.booleans())),
)
def test_any_queue_is_seated_once_under_rules_it_accepts(people, tables):
    people.sort(key=lambda person: -person[1])
    waiters = [Waiter(n, *person) for n, person in enumerate(people)]
    openings = {n: Opening(n, *table) for n, table in enumerate(tables, 1)}
    groups = group(waiters, 4, PRESETS, openings.values())

    placed = [waiter for found in groups for waiter in found.waiters]
    assert len(placed) == len(set(placed))
    for found in groups:
        opening = openings.get(found.table)
        room, preset = (opening.seats, opening.preset) if opening else (4, found.preset)
        assert 1 <= len(found.waiters) <= room
        assert all(waiter.preset in (ANY, preset) for waiter in found.waiters)
        if len(found.waiters) < room and not (opening and opening.private):
            assert not any(waiter.patient for waiter in found.waiters)
    assert all(w.patient or w.waited < 15 for w in waiters if w not in placed)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 2), st.frozensets(st.integers(0, 8), max_size=3))))
def test_parties_stay_whole_and_nobody_meets_someone_they_avoid(people):
    waiters = [
        Waiter(n, ANY, 20, bool(more), tuple(-3 * n - k - 1 for k in range(more)), avoids=avoids)
        for n, (more, avoids) in enumerate(people)
    ]
    for found in group(waiters, 4, PRESETS):
        seats = sum(len(one.players) for one in found.waiters)
        assert seats == 4 or (seats < 4 and not any(one.friends for one in found.waiters))
        assert not any(a.player in b.avoids for a, b in permutations(found.waiters, 2))
