"""The draw of one round, from those present and whom they have already met."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, combinations, permutations
from random import Random

from games.clubs.draw import all_play_all, by_standings, charts, search
from games.clubs.draw.search import BROKEN_PROMISE
from games.clubs.draw.seating import Seat, Seating, Seats, Turnout

Meetings = Counter[tuple[Seat, Seat]]

# What each is worth avoiding, for every time that it has happened already.
SAME_PARTNER = 3 * BROKEN_PROMISE
BOT_FOR_PARTNER = 30
SAME_OPPONENT = 4
# A bye in someone's first round, or straight after another.
UNKIND_BYE = 20
# The promise is for eight rounds. With few people, the two before the last can leave it no way.
PROMISED_ROUNDS = 8
LOOK_AHEAD_AT = range(5, 7)
LOOK_AHEAD_FOR = range(12, 16)
TRIES = 5


def draw(turnout: Turnout, rng: Random) -> Seating:
    if turnout.pairs is not None:
        return _draw_pairs(turnout, turnout.pairs, rng)
    if len({turnout.places.get(one) for one in turnout.people}) > 1:
        return _by_standings(turnout, rng)
    if charted := charts.next_round(turnout):
        return charted
    if turnout.size == 2 and (planned := all_play_all.next_round(turnout, rng)):
        return planned
    tight = len(turnout.past) in LOOK_AHEAD_AT and len(turnout.people) in LOOK_AHEAD_FOR
    for _ in range(TRIES):
        seating = _searched(turnout, rng)
        if not (turnout.partners and tight) or _leaves_a_way(turnout, seating, rng):
            break
    return seating


def _leaves_a_way(turnout: Turnout, seating: Seating, rng: Random) -> bool:
    while sum(map(_partners_cost(turnout.past), seating.tables)) < BROKEN_PROMISE:
        turnout = replace(turnout, past=(*turnout.past, seating))
        if len(turnout.past) == PROMISED_ROUNDS:
            return True
        seating = _searched(turnout, rng)
    return False


def _next_for_a_bye_last(turnout: Turnout, rng: Random) -> list[int]:
    byes_had, unkind = turnout.turns_out(), _unkind_byes(turnout)
    people = rng.sample(turnout.people, len(turnout.people))
    return sorted(people, key=lambda one: (-byes_had[one], one not in unkind))


def _by_standings(turnout: Turnout, rng: Random) -> Seating:
    playing = _next_for_a_bye_last(turnout, rng)[: sum(turnout.people_at_tables())]
    tables = by_standings.tables(playing, turnout, rng)
    if turnout.partners:
        tables = by_standings.partnered(tables, turnout, _partners_cost(turnout.past))
    return Seating(tuple(tables), tuple(one for one in turnout.people if one not in playing))


def _searched(turnout: Turnout, rng: Random) -> Seating:
    byes_had, unkind = turnout.turns_out(), _unkind_byes(turnout)
    people = _next_for_a_bye_last(turnout, rng)
    seats = turnout.people_at_tables()
    tables = _first_try(people[: sum(seats)], seats, turnout, rng)
    table_cost = _partners_cost(turnout.past) if turnout.partners else _mixing_cost(turnout.past)
    byes = len(tables)

    def cost(number: int, group: Sequence[Seat]) -> int:
        if number == byes:
            return UNKIND_BYE * len(unkind.intersection(group))
        return table_cost(group)

    def may_move(a: Seat, b: Seat, one: int, other: int) -> bool:
        if a is None or b is None or a in turnout.kept or b in turnout.kept:
            return False
        return byes not in (one, other) or byes_had[a] == byes_had[b]

    *tables, out = search.cheapest([*tables, [*people[sum(seats) :]]], cost, may_move, rng)
    return Seating(tuple(map(tuple, tables)), tuple(one for one in turnout.people if one in out))


def _unkind_byes(turnout: Turnout) -> set[int]:
    if not turnout.past:
        return set()
    played_last = {seat for table in turnout.past[-1].tables for seat in table}
    return set(turnout.people) - played_last


def _first_try(people: list[int], seats: list[int], turnout: Turnout, rng: Random) -> search.Groups:
    """Those who are kept go to their tables, or the last if theirs is not in use."""
    tables: search.Groups = [[] for _ in seats]
    others = []
    for one in rng.sample(people, len(people)):
        number = min(turnout.kept.get(one, -1), len(seats) - 1)
        if number >= 0 and len(tables[number]) < seats[number]:
            tables[number].append(one)
        else:
            others.append(one)
    for table, count in zip(tables, seats, strict=True):
        table.extend(others.pop() for _ in range(count - len(table)))
        table.extend([None] * (turnout.size - count))
    return tables


def _partners_cost(past: Sequence[Seating]) -> Callable[[Sequence[Seat]], int]:
    partnered: Meetings = Counter()
    opposed: Meetings = Counter()
    for table in (table for earlier in past for table in earlier.tables):
        for here, there in permutations(range(len(table)), 2):
            (opposed if (here - there) % 2 else partnered)[table[here], table[there]] += 1
    with_, against = {}, {}
    for pair in partnered.keys() | opposed.keys():
        if None in pair:
            with_[pair] = BOT_FOR_PARTNER * partnered[pair] * (pair != (None, None))
        else:
            # Meeting in the other role costs a little, so that strangers meet first.
            with_[pair] = SAME_PARTNER * partnered[pair] + min(opposed[pair], 1)
            too_often = BROKEN_PROMISE * max(opposed[pair] - 1, 0)
            against[pair] = too_often + SAME_OPPONENT * opposed[pair] + min(partnered[pair], 1)

    def cost(table: Sequence[Seat]) -> int:
        a, b, c, d = table
        return (
            with_.get((a, c), 0)
            + with_.get((b, d), 0)
            + against.get((a, b), 0)
            + against.get((a, d), 0)
            + against.get((c, b), 0)
            + against.get((c, d), 0)
        )

    return cost


def _mixing_cost(past: Sequence[Seating]) -> Callable[[Sequence[Seat]], int]:
    met: Meetings = Counter(
        pair for earlier in past for table in earlier.tables for pair in permutations(table, 2)
    )
    costs = {pair: times * (times + 1) // 2 for pair, times in met.items() if None not in pair}
    return lambda table: sum(costs.get(pair, 0) for pair in combinations(table, 2))


def _draw_pairs(turnout: Turnout, pairs: Sequence[tuple[int, int]], rng: Random) -> Seating:
    """Each partnership is drawn as one, under its first name, at a table for two."""
    here = set(turnout.people)
    partner: dict[Seat, Seat] = {a: b for a, b in pairs if a in here and b in here}
    byes_had = turnout.turns_out()
    # Those whose partners are away pair up for the round. An odd one gets a bot, or the bye.
    alone = sorted(here - {*partner, *partner.values()}, key=lambda one: (-byes_had[one], one))
    partner |= zip(alone[::2], [*alone[1::2], *[None] * turnout.bots], strict=False)

    leader_of = {
        one: first
        for first, second in partner.items()
        for one in (first, second)
        if one is not None
    }

    def leading(seats: Seats) -> Seats:
        sides = ([leader_of[one] for one in seats[n::2] if one in leader_of] for n in (0, 1))
        return tuple(next(iter(side), None) for side in sides)

    def sat_out(old: Seating) -> tuple[int, ...]:
        """A pair is not out while one of them plays."""
        playing = {*chain(*map(leading, old.tables))}
        return tuple(one for one in old.byes if one in partner and one not in playing)

    leaders = tuple(one for one in turnout.people if one in partner)
    as_one = replace(
        turnout,
        people=leaders,
        past=tuple(Seating(tuple(map(leading, old.tables)), sat_out(old)) for old in turnout.past),
        size=2,
        largest=2,
        partners=False,
        pairs=None,
        kept={
            leader: number
            for leader in leaders
            for one, number in turnout.kept.items()
            if one in (leader, partner[leader])
        },
        places={
            leader: min(turnout.places[one] for one in (leader, partner[leader]) if one is not None)
            for leader in leaders
            if turnout.places
        },
    )
    tables: tuple[Seats, ...] = tuple(
        (a, b, partner.get(a), partner.get(b)) for a, b in draw(as_one, rng).tables
    )
    if len(alone) % 2 and not turnout.bots:
        tables = _with_the_odd_one(tables, alone[-1], turnout, rng)
    seated = {seat for table in tables for seat in table}
    return Seating(tables, tuple(one for one in turnout.people if one not in seated))


def _with_the_odd_one(
    tables: tuple[Seats, ...], odd: int, turnout: Turnout, rng: Random
) -> tuple[Seats, ...]:
    """They play in the place of someone who has sat out less, so that the bye goes round."""
    byes_had, unkind = turnout.turns_out(), _unkind_byes(turnout)
    seated = [one for one in chain(*tables) if one is not None]
    out = min(
        [odd, *rng.sample(seated, len(seated))], key=lambda one: (byes_had[one], one in unkind)
    )
    return tuple(tuple(odd if one == out else one for one in table) for table in tables)
