"""The evening's sheet, and who owes whom."""

import random
from decimal import Decimal

import pytest
from django.test import Client

from games.accounts.models import Player
from games.engine.sheepshead import SHEEPSHEAD
from games.history.evenings.payments import balances, settle
from games.history.forms import ChipValueForm
from games.history.models import MatchResult
from games.tables.flow import ending, hosting, play, seating
from tests.history.tables import books, change, into_hand, played, rebuild
from tests.rigging import guests, play_on
from tests.tables.test_seating import claim


def test_payments_clear_every_balance_and_are_fewer_than_the_players():
    rng = random.Random(1)
    for _ in range(200):
        chips = [rng.randint(-9, 9) for _ in range(rng.choice([2, 3, 5, 7, 9, 20]))]
        owed = balances(chips, rng.choice([1, 5, 25]))
        left, payments = list(owed), settle(owed)
        for payer, payee, cents in payments:
            assert owed[payer] < 0 < min(cents, owed[payee])
            left[payer] += cents
            left[payee] -= cents
        assert not any(left)
        assert len(payments) < len(chips)


def test_those_who_cancel_each_other_settle_between_themselves():
    assert settle([-5, 4, 3, -4, 2]) == [(0, 2, 3), (0, 4, 2), (3, 1, 4)]


def test_what_bots_won_is_shared_among_the_people():
    assert balances([4, -10], 25) == [175, -175]


@pytest.mark.parametrize("typed", ["0.25", ".25", " $0.25", "0,25 €", "25¢", "25 Cents"])
def test_a_quarter_however_it_is_written(typed):
    form = ChipValueForm({"amount": typed})
    assert form.is_valid()
    assert form.cleaned_data["amount"] == Decimal("0.25")


@pytest.mark.parametrize("typed", ["-1", "a beer", "1,000", "0.125", "2.5c", "1e9", "NaN"])
def test_any_other_worth_is_refused_with_an_example(typed):
    assert "such as 0.25" in ChipValueForm({"amount": typed}).errors["amount"][0]


def test_the_host_names_a_chips_worth_and_the_table_sees_who_owes_whom(rng):
    people = guests(3)
    table = played(people, rng, SHEEPSHEAD.sized(3), hands=1)
    host, friend, stranger = Client(), Client(), Client()
    host.force_login(people[0])
    friend.force_login(people[1])
    url = f"/t/{table.code}/evening/"
    assert [one.post(url, {"amount": "9"}).status_code for one in (friend, stranger)] == [403] * 2
    assert stranger.get(url).status_code == 403
    assert [host.post(url, {"amount": worth}).status_code for worth in ("x", "25c")] == [400, 302]
    page, names = friend.get(url), [one.name for one in people]
    net = dict.fromkeys(names, 0)
    for payer, payee, amount in page.context["evening"].debts:
        net[payer] -= amount * 4
        net[payee] += amount * 4
        assert f"\n{payer} pays {payee} {amount}" in page.context["text"]
    assert tuple(net.values()) == table.match.scores != (0, 0, 0)
    assert "at 0.25 a chip" in friend.get(f"/t/{table.code}/sheet/").text
    host.post(url, {"amount": ""})
    assert "a chip</caption>" not in friend.get(url).text


def test_the_tally_follows_each_person_through_sizes_claims_and_a_call_of_time(rng, client):
    sam, bo, cy, other_sam, bo_again = people = guests(5)
    Player.objects.filter(pk__in=[sam.pk, other_sam.pk]).update(name="Sam")
    first = played(people[:3], rng, SHEEPSHEAD.sized(3))
    table = change(first, hosting.set_size, sam.pk, 6)
    table = change(table, hosting.adjust, sam.pk, title="Friday <night>")
    table = change(change(table, seating.sit, other_sam.pk, "Sam"), play.start)
    table = claim(play_on(table, rng, into_hand(1)), bo_again, table.seat_of(bo.pk))
    table = play_on(table, rng, lambda now: now.match.needs_deal)
    table = change(table, ending.call_time)
    assert [*MatchResult.objects.values_list("status", flat=True)] == ["finished"] * 2

    client.force_login(bo_again)
    page = client.get(f"/t/{table.code}/evening/")
    earlier = dict(zip((sam.pk, bo_again.pk, cy.pk), first.match.scores, strict=True))
    assert {
        one.player: (one.line.score, one.line.matches) for one in page.context["evening"].people
    } == {
        seat.player: (earlier.get(seat.player, 0) + chips, 1 + (seat.player in earlier))
        for seat, chips in zip(table.seats, table.match.scores, strict=True)
        if seat.player
    }
    assert "Sam (2)" in client.get(f"/t/{table.code}/match/2/download.csv").text
    assert page.context["text"].startswith("Friday <night>: Sheepshead")
    assert "<bdi>Friday &lt;night&gt;</bdi>" in client.get("/history/").text
    assert (bo.results.count(), bo.tallies.count()) == (0, 0)
    live = books()
    rebuild()
    assert books() == live
