"""One table, week after week."""

import csv
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from cardsite import pruning
from games.accounts import player_data
from games.accounts.models import Player
from games.engine.euchre import EUCHRE
from games.engine.sheepshead import SHEEPSHEAD
from games.history.models import Evening
from games.tables import frames, log, store
from games.tables.flow import play, seating
from tests.history.tables import books, change, into_hand, played, rebuild
from tests.rigging import guests, new_table, play_on
from tests.tables.test_seating import claim

# Tuesday 5 January, at seven in Chicago.
TUESDAY = datetime(2027, 1, 6, 1, tzinfo=UTC)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [TUESDAY]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def move_on(**time):
        now[0] += timedelta(**time)

    return move_on


def sheepshead(people, hands=2):
    options = {"hands": hands, "seats": 3}
    return new_table(SHEEPSHEAD.sized(3), people, options=options)


def again(table, rng):
    return play_on(change(table, play.start), rng)


def hands_on(table, rng, count=1):
    until = table.match.hands_scored + count
    return play_on(table, rng, lambda now: now.match.hands_scored == until)


def visit(player):
    client = Client()
    client.force_login(player)
    return client


def tally(table, player, query=""):
    return visit(player).get(f"/t/{table.code}/tally.json{query}").json()


def totals(table, player):
    return {one["name"]: one["total"] for one in tally(table, player)["people"]}


def owed(table, player, day=""):
    net = {}
    for payer, payee, amount in (
        visit(player).get(f"/t/{table.code}/evening/{day}").context["evening"].debts
    ):
        net[payer] = net.get(payer, 0) - amount
        net[payee] = net.get(payee, 0) + amount
    return net


def survives_a_rebuild():
    live = books([Evening])
    rebuild()
    assert books([Evening]) == live
    Evening.objects.update(figures=Evening.objects.earliest("date").figures | {"people": {}})
    rebuild()
    assert books([Evening]) == live


def test_an_evening_runs_past_midnight_and_the_next_is_another(rng, clock):
    ann, bo, cy = people = guests(3)
    Player.objects.filter(pk=ann.pk).update(zone="America/Chicago")
    first = play_on(sheepshead(people), rng)
    clock(hours=6)
    second = again(first, rng)
    clock(days=7)
    third = again(second, rng)
    persons = [frames.person(one.pk) for one in people]
    tuesday = [a + b for a, b in zip(first.match.scores, second.match.scores, strict=True)]
    overall = [a + b for a, b in zip(tuesday, third.match.scores, strict=True)]
    rows = [
        {"person": person, "name": one.name, "total": total, "evenings": 2}
        for person, one, total in zip(persons, people, overall, strict=True)
    ]
    assert tally(third, bo) == {
        "people": sorted(rows, key=lambda row: -row["total"]),
        "evenings": [
            {"date": "2027-01-05", "totals": dict(zip(persons, tuesday, strict=True))},
            {"date": "2027-01-12", "totals": dict(zip(persons, third.match.scores, strict=True))},
        ],
    }
    here, client = f"/t/{third.code}/", visit(cy)
    for page, numbers in (("evening/", [3]), ("evening/2027-01-05/", [1, 2])):
        assert [one.number for one, *_ in client.get(here + page).context["matches"]] == numbers
    assert "Tue 5 Jan" in client.get(f"{here}match/2/").text
    assert {client.get(f"{here}evening/{day}/").status_code for day in ("2027-01-06", "x")} == {404}
    top = client.get(f"{here}evenings/").context["tally"].standings[0]
    own = sorted(one[overall.index(top.total)] for one in (tuesday, third.match.scores))
    assert [top.worst.total, top.best.total] == own
    assert len(player_data.gather(ann)["evenings"]) == 2
    survives_a_rebuild()


def test_an_evening_keeps_its_date_when_its_host_moves(rng, clock):
    clock(hours=8)
    people = guests(3)
    Player.objects.update(zone="America/Chicago")
    table = play_on(sheepshead(people), rng)
    Player.objects.update(zone="Asia/Tokyo")
    rebuild()
    assert [one["date"] for one in tally(table, people[0])["evenings"]] == ["2027-01-05"]


def test_a_session_carried_on_the_next_day_is_in_both_evenings(rng, clock):
    people = guests(3)
    begun = hands_on(sheepshead(people), rng)
    clock(days=1)
    table = play_on(begun, rng)
    first, second = (list(one["totals"].values()) for one in tally(table, people[0])["evenings"])
    assert tuple(first) == begun.match.scores
    assert tuple(map(sum, zip(first, second, strict=True))) == table.match.scores


def test_the_plates_are_told_of_tonights_earlier_sessions_only(rng, clock):
    people = guests(3)
    first = play_on(sheepshead(people), rng)

    def tonight():
        return visit(people[0]).get(f"/t/{first.code}/tonight.json").json()["totals"]

    assert tonight() == {}
    change(first, play.start)
    assert tuple(tonight().values()) == first.match.scores
    clock(hours=20)
    assert tonight() == {}


def test_debts_and_a_chips_worth_are_each_evenings_own(rng, clock):
    ann, *_ = people = guests(3)
    first = play_on(sheepshead(people), rng)
    visit(ann).post(f"/t/{first.code}/evening/", {"amount": "0.25"})
    clock(days=7)
    second = again(first, rng)

    def at(worth, table):
        scores = zip(people, table.match.scores, strict=True)
        return {one.name: chips * Decimal(worth) for one, chips in scores if chips}

    assert owed(second, ann) == at("0.25", second) != {}
    visit(ann).post(f"/t/{first.code}/evening/", {"amount": "1"})
    assert owed(second, ann) == at("1", second)
    assert owed(second, ann, "2027-01-05/") == at("0.25", first) != {}


@pytest.mark.parametrize("how", ["leaves", "drops", "is replaced in mid-hand"])
def test_whoever_goes_home_neither_wins_nor_pays_for_later_hands(rng, how):
    ann, _, cy, di = people = guests(4)
    before = hands_on(sheepshead(people[:3], hands=5), rng)
    visit(ann).post(f"/t/{before.code}/evening/", {"amount": "1"})
    table = (
        change(before, seating.stand_in, 2)
        if how == "drops"
        else change(before, seating.leave, cy.pk)
    )
    if how == "is replaced in mid-hand":
        table = change(change(table, play.deal), seating.sit, di.pk, di.name, 2)
    table = play_on(table, rng)
    assert table.match.scores[2] != before.match.scores[2]
    assert totals(table, ann)[cy.name] == owed(table, ann)[cy.name] == before.match.scores[2]
    survives_a_rebuild()


def test_the_hand_in_which_someone_leaves_is_theirs(rng):
    ann, _, cy = people = guests(3)
    table = play_on(sheepshead(people, hands=1), rng, into_hand(1, actions=12))
    table = play_on(change(table, seating.leave, cy.pk), rng)
    assert totals(table, ann)[cy.name] == table.match.scores[2] != 0


@pytest.mark.parametrize("left", [False, True])
def test_hands_missed_are_theirs_on_coming_back_unless_they_had_left(rng, left):
    ann, _, cy = people = guests(3)
    table = sheepshead(people)
    table = change(table, seating.leave, cy.pk) if left else change(table, seating.stand_in, 2)
    missed = hands_on(table, rng)
    table = play_on(change(missed, seating.come_back, cy.pk), rng)
    assert missed.match.scores[2] != 0
    assert totals(table, ann)[cy.name] == table.match.scores[2] - left * missed.match.scores[2]
    assert cy.results.get().score == totals(table, ann)[cy.name]


def test_nobody_owes_their_own_former_self(rng):
    ann, _, guest = people = guests(3)
    account = Player.objects.create(username="Cy", name="Cy")
    table = hands_on(sheepshead(people, hands=3), rng)
    table = change(change(table, seating.leave, guest.pk), seating.sit, account.pk, "Cy", 2)
    table = play_on(table, rng)
    player_data.merge(guest, account)
    visit(ann).post(f"/t/{table.code}/evening/", {"amount": "1"})
    names = (ann.name, people[1].name, "Cy")
    assert totals(table, account) == dict(zip(names, table.match.scores, strict=True))
    assert tally(table, account)["people"][0]["evenings"] == 1
    assert "Former player" not in visit(account).get(f"/t/{table.code}/evening/").text
    assert "Former player" not in visit(account).get("/history/").text


def test_the_row_follows_a_claim_and_a_login(rng, clock):
    ann, bo, cy, new_phone = people = guests(4)
    table = play_on(sheepshead(people[:3]), rng)
    before = totals(table, ann)
    clock(days=7)
    table = claim(change(table, play.start), new_phone, 1)
    player_data.merge(cy, Player.objects.create(username="Cy", name="Cy"))
    names = {bo.name: store.load(table.id).seats[1].name, cy.name: "Cy"}
    assert totals(table, ann) == {names.get(name, name): one for name, one in before.items()}
    survives_a_rebuild()


@pytest.mark.parametrize(("hands_elsewhere", "reads_this_log"), [(1, False), (6, True)])
def test_a_claim_reads_whichever_logs_are_shorter(
    rng, monkeypatch, hands_elsewhere, reads_this_log
):
    *people, new_phone = guests(5)
    played(people, rng, hands=hands_elsewhere)
    table = change(played(people, rng, hands=4), play.start)
    read, spans = [], log.spans
    monkeypatch.setattr(log, "spans", lambda row: read.append(row.pk) or spans(row))
    claim(table, new_phone, 1)
    assert (table.id in read) == reads_this_log
    assert new_phone.tallies.get(split="all").hands == 4
    live = books()
    rebuild()
    assert books() == live


def test_prune_takes_nobody_whom_the_tally_counts(rng, clock):
    ann, *_ = people = guests(3)
    table = change(play_on(sheepshead(people), rng), seating.close)
    before = tally(table, ann)
    clock(days=900)
    pruning.prune(timezone.now() - timedelta(days=1))
    assert tally(table, ann) == before
    assert len(before["people"]) == Player.objects.count() == 3


def test_euchre_counts_matches_won_and_each_partnerships_record(rng):
    ann, bo, cy = people = guests(3)
    table, won = new_table(EUCHRE, people, options={"hands": 1}), [0, 0]
    for match in range(3):
        table = again(table, rng) if match else play_on(table, rng)
        won[table.match.winners[0]] += 1
    assert totals(table, ann) == {ann.name: won[0], bo.name: won[1], cy.name: won[0]}
    pairs = visit(bo).get(f"/t/{table.code}/evenings/").context["tally"].partnerships
    assert {one.name: [one.line.wins, one.line.losses] for one in pairs} == {
        f"{ann.name} and {cy.name}": won,
        f"{bo.name} and a bot": won[::-1],
    }


def test_starting_again_keeps_the_old_tally_and_can_be_undone(rng, clock):
    ann, bo, _ = people = guests(3)
    table = play_on(sheepshead(people), rng)
    clock(days=7)
    table, host, here = again(table, rng), visit(ann), f"/t/{table.code}/evenings/"
    whole = tally(table, ann)
    assert visit(bo).post(f"{here}start/").status_code == 403
    assert host.post(f"{here}start/", {"from": "2027-01-05"}).status_code == 400
    host.post(f"{here}start/", {"from": "2027-01-12"})
    assert tally(table, ann)["evenings"] == whole["evenings"][1:]
    for _ in range(2):
        host.post(f"{here}start/")
    assert tally(table, ann) == {"people": [], "evenings": []}
    assert "begins with the next evening" in host.get(here).text
    assert tally(table, ann, "?tally=1")["evenings"] == whole["evenings"][:1]
    assert host.get(f"{here}?tally=4").status_code == 404
    for day in ("2027-01-13", "2027-01-13", "2027-01-12"):
        host.post(f"{here}join/", {"date": day})
    assert tally(table, ann) == whole


def test_the_files_are_for_those_who_sat_there_and_names_stay_text(rng):
    ann, *_, stranger = people = guests(4)
    Player.objects.filter(pk=ann.pk).update(name="=1+1")
    table = play_on(sheepshead(people[:3]), rng)
    pages = [f"/t/{table.code}/{page}" for page in ("tally.json", "tally.csv", "evenings/")]
    assert {one.get(page).status_code for page in pages for one in (visit(stranger), Client())} == {
        403
    }
    rows = csv.DictReader(visit(ann).get(pages[1]).content.decode("utf-8-sig").splitlines())
    own = next(row for row in rows if row["name"] == "'=1+1")
    assert (own["date"], int(own["total"])) == ("2027-01-05", table.match.scores[0])


def test_no_page_reads_more_often_at_an_older_table_or_reads_its_old_moves(rng, clock):
    people = guests(3)
    table, client = play_on(sheepshead(people, hands=1), rng), visit(people[0])

    def reads(page):
        with CaptureQueriesContext(connection) as queries:
            assert client.get(f"/t/{table.code}/{page}").status_code == 200
        return len(queries), sum("tables_move" in one["sql"] for one in queries)

    pages = ("evening/", "sheet/", "evenings/", "tally.json", "tally.csv")
    young = list(map(reads, pages))
    for _ in range(5):
        clock(hours=23)
        table = again(table, rng)
    client = visit(people[0])
    assert list(map(reads, pages)) == young
    assert [moves for _, moves in young[2:]] == [0, 0, 0]
