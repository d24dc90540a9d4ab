"""Who is rated, by how much, and who is listed."""

import random
from itertools import product

import pytest
from openskill.models import PlackettLuce

from games.accounts import player_data
from games.accounts.models import Player
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from games.history.models import Rating
from games.history.ratings.formula import RatedSeat, RatingState, after_match
from games.tables.flow import kinds, seating
from tests.history.tables import books, change, played, rebuild
from tests.rigging import guests, new_table, play_on


def points(players):
    return [Rating.objects.get(player=player).points for player in players]


def test_euchre_is_rated_two_against_two(rng):
    people = guests(4)
    table = play_on(new_table(EUCHRE, people, kinds.PUBLIC), rng)
    rated = points(people)
    assert rated[:2] == rated[2:]
    assert [one > 1500 for one in rated] == [seat in table.match.winners for seat in range(4)]


def test_sheepshead_ranks_five_individuals_by_chips(rng):
    people = guests(5)
    chips = played(people, rng, SHEEPSHEAD, kinds.PUBLIC, hands=6).match.scores
    ranked = [rating for _, rating in sorted(zip(chips, points(people), strict=True))]
    assert ranked == sorted(ranked)
    assert len(set(ranked)) == len(set(chips)) > 2


@pytest.mark.parametrize("before", [RatingState(), RatingState(31, 2.5, 80, 20)])
def test_among_equals_more_chips_earn_more_for_every_pattern_of_ties(before):
    patterns = [one for one in product(range(5), repeat=5) if {*one} == {*range(max(one) + 1)}]
    assert len(patterns) == 541
    for chips in patterns:
        after = after_match(SHEEPSHEAD, [RatedSeat(before, own) for own in chips])
        earned = [round(one.mu, 9) for one in after]
        assert tuple(sorted(set(earned)).index(own) for own in earned) == chips
        assert sum(earned) == pytest.approx(5 * before.mu)


def test_two_teams_are_rated_as_the_first_release_rated_them():
    model, held = PlackettLuce(beta=25 / 3), [RatingState(20 + 3 * n, 8 - n) for n in range(4)]
    teams = [[model.rating(*held[seat][:2]) for seat in team] for team in EUCHRE.teams]
    (zero, two), (one, three) = model.rate(teams, ranks=[1, 2])
    after = after_match(EUCHRE, list(map(RatedSeat, held, [10, 4, 10, 4])))
    for ours, theirs in zip(after, (zero, one, two, three), strict=True):
        assert ours[:2] == pytest.approx((theirs.mu, theirs.sigma))


def test_other_sizes_are_not_rated(rng):
    played(guests(4), rng, SHEEPSHEAD.sized(4), kinds.PUBLIC)
    rebuild()
    assert not Rating.objects.exists()


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_logins_bans_and_deletions_leave_the_books_that_a_rebuild_gives(rng, seed):
    rng = random.Random(seed)
    accounts = [Player.objects.create(username=name, name=name) for name in "ABCDE"]
    visitors = guests(4)
    for _ in range(4):
        for game in (EUCHRE, SHEEPSHEAD, EUCHRE):
            played(rng.sample(accounts + visitors, game.seats), rng, game, kinds.PUBLIC, hands=1)
        player_data.merge(visitors.pop(0), rng.choice(accounts))
        visitors += guests(1)
        unlucky = accounts.pop(rng.randrange(len(accounts)))
        accounts.append(Player.objects.create(username=f"{unlucky}2", name=f"{unlucky}2"))
        if rng.random() < 0.5:
            player_data.erase(unlucky)
        else:
            unlucky.is_active = False
            unlucky.save()
        live = books()
        rebuild()
        assert books() == live


def test_a_guests_rated_matches_count_for_the_account_that_they_log_in_to(rng):
    account, [guest] = Player.objects.create(username="Ann", name="Ann"), guests(1)
    for player in (account, guest, account):
        played([player, *guests(3)], rng, kind=kinds.PUBLIC, hands=1)
    player_data.merge(guest, account)
    rating = Rating.objects.get(player__in=[account, guest])
    assert (rating.player, rating.matches) == (account, 3)
    assert 1500 + sum(one.rating_change for one in account.results.all()) == rating.points


@pytest.mark.parametrize(
    ("kind", "people"), [(kinds.PRIVATE, 4), (kinds.PUBLIC, 3), (kinds.BOTS, 1)]
)
def test_only_a_matchmade_table_of_people_is_rated(rng, kind, people):
    played(guests(people), rng, kind=kind)
    assert not Rating.objects.exists()


def test_leaving_dodges_no_loss_and_earns_no_win(rng):
    people = guests(4)
    table = new_table(EUCHRE, people, kinds.PUBLIC)
    for player in people:
        table = change(table, seating.leave, player.pk)
    table = play_on(table, rng)
    for seat, rating in enumerate(points(people)):
        assert rating == 1500 if seat in table.match.winners else rating < 1500
    assert all(part.stood_in for player in people for part in player.results.all())


def test_the_leaderboard_and_profiles_are_for_accounts_in_good_standing(rng, client):
    ann, bo, banned = (Player.objects.create(username=n, name=n) for n in ("Ann", "Bo", "Cheat"))
    [guest] = guests(1)
    table = play_on(new_table(EUCHRE, [ann, bo, banned, guest], kinds.PUBLIC), rng)
    Player.objects.filter(pk=banned.pk).update(is_active=False)
    client.force_login(guest)
    board = client.get("/leaderboard/?game=euchre")
    listed = [rating.player for _, rating in board.context["rows"]]
    assert listed == ([ann, bo] if 0 in table.match.winners else [bo, ann])
    assert "an account</a> you would be number" in board.text
    profiles = [client.get(f"/players/{one.pk}/") for one in (ann, banned, guest)]
    assert [profile.status_code for profile in profiles] == [200, 404, 404]
    assert f"{points([ann])[0]}?" in profiles[0].text
    assert table.code not in profiles[0].text
