"""Who is rated, by how much, and who is listed."""

import pytest

from games.accounts.models import Player
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from games.history.models import Rating
from games.tables.flow import kinds, seating
from tests.history.tables import change, played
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
