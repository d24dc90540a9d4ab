from random import Random

import pytest

from games.clubs.draw import bracket
from games.clubs.draw.bracket import Played


def played_out(sides, score):
    played = {}
    for stage in bracket.lay_out(sides, {}, knock_out=True):
        for match in bracket.lay_out(sides, played, knock_out=True)[stage]:
            if match.spot:
                played[match.spot] = Played(match.due, tuple(map(score, match.due)))
    return played


def test_six_sides_give_the_best_two_a_bye():
    first = bracket.lay_out(6, {}, knock_out=True)[4]
    assert [(match.spot, match.due) for match in first] == [
        (None, (1,)),
        ((4, 1), (4, 5)),
        (None, (2,)),
        ((4, 2), (3, 6)),
    ]


@pytest.mark.parametrize("sides", range(2, 33))
def test_level_matches_go_by_seed_so_that_the_best_two_meet_last(sides):
    played = played_out(sides, lambda _: 5)
    assert len(played) == sides - 1
    assert played[1, 1].seeds == (1, 2)
    placing = bracket.placing(bracket.lay_out(sides, played, knock_out=True))
    assert [*placing] == [*range(1, sides + 1)]


@pytest.mark.parametrize("sides", [3, 8, 13, 32])
def test_a_reversed_result_undoes_only_the_matches_that_follow_from_it(sides):
    rng = Random(sides)
    played = played_out(sides, lambda _: rng.random())
    for spot, match in played.items():
        corrected = played | {spot: Played(match.seeds, match.scores[::-1])}
        earned = bracket.lay_out(sides, corrected, knock_out=True, earned_only=True)
        undone = [one.spot for row in earned.values() for one in row if one.spot and not one.played]
        assert [stage for stage, _ in undone] == [n for n in (8, 4, 2, 1) if n < spot[0]]
        assert all(match.order[0] in played[one].seeds for one in undone[:1])
