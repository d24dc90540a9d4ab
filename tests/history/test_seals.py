"""Checking sealed deals, and luck against expectation."""

import json
import random
from datetime import timedelta
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from games.catalog import GAMES
from games.engine import record
from games.engine.euchre import EUCHRE
from games.engine.seal import seal_of
from games.history.models import MatchResult, Tally
from games.history.results import luck
from games.tables import frames, log, store
from games.tables.flow import kinds
from games.tables.flow.plan import MatchPlan
from games.tables.flow.state import Setup
from tests.history.tables import played
from tests.playing import random_deal
from tests.rigging import guests, play_on


@pytest.fixture
def finished(rng, client):
    [me] = guests(1)
    client.force_login(me)
    table = played([me], rng)
    return table, client.get(f"/t/{table.code}/match/1/download.json").json()


@pytest.fixture
def check(tmp_path):
    def run(written, *flags):
        (path := tmp_path / "match.json").write_text(json.dumps(written))
        out = StringIO()
        try:
            call_command("check_seal", str(path), *flags, stdout=out)
        except SystemExit:
            return [line for line in out.getvalue().splitlines() if "FAILED" in line]
        assert out.getvalue().count("ok ") == 3
        return []

    return run


def test_a_downloaded_match_opens_the_seal_that_the_table_showed(finished, check, client):
    table, written = finished
    seal = frames.room(table, 0)["seal"]
    assert check(written, "--seal", seal) == check(written, "--seal", seal[:8].upper()) == []
    assert "The seal holds" in client.get(f"/t/{table.code}/match/1/seal/").text


def test_another_seal_or_another_deal_fails(finished, check, client):
    table, written = finished
    assert check(written, "--seal", "0" * 64) == ["FAILED The secret's hash is not the seal."]
    other = record.write_deal(random_deal(table.game, random.Random(0)))
    written["hands"][1:] = [other]
    assert check(written) == ["FAILED The secret gives other cards for hand 2."]
    file = SimpleUploadedFile("match.json", json.dumps(written).encode())
    assert "The seal does not hold" in client.post("/sealed-deals/", {"file": file}).text


def verdict(client, written):
    file = SimpleUploadedFile("match.json", json.dumps(written).encode())
    return client.post("/sealed-deals/", {"file": file}).text


def test_every_edit_that_the_seal_misses_is_named_and_no_stranger_is_told_more(finished, client):
    table, written = finished
    names = written["players"]
    assert "The seal holds" in verdict(client, written)
    own_record = client.get(f"/t/{table.code}/record.json").json()
    assert "The seal holds" in verdict(Client(), written | own_record)
    for edit, named, in_general in [
        ({"start": [3, 0, 3, 0]}, "is 3, 0, 3, 0 in the file", "The starting scores are not"),
        ({"players": ["Al", *names[1:]]}, names[0], "The names are not"),
        ({"options": {"hands": 3}}, "The house rule &quot;hands", "The house rules are not"),
        ({"hands": written["hands"][:1]}, "The file has 1 hand,", "Hands are missing"),
    ]:
        own, strangers = verdict(client, written | edit), verdict(Client(), written | edit)
        assert all("This record differs" in text for text in (own, strangers))
        assert named in own.partition("<main")[2]
        assert in_general in strangers
        assert not any(secret in strangers for secret in (named, names[0], table.code))


def test_of_a_match_that_is_not_held_only_the_deals_are_vouched_for(finished, client):
    MatchResult.objects.all().delete()
    text = verdict(client, finished[1])
    assert "Only the deals could be checked" in text
    assert "It does not cover the names" in text


@pytest.mark.parametrize(("days", "heading"), [(1, "Only the deals"), (-1, "The seal holds")])
def test_a_secret_that_many_share_tells_nothing_of_their_matches(rng, client, days, heading):
    plan = MatchPlan(secret=bytes(32), private_until=timezone.now() + timedelta(days))
    [ann], setup = guests(1), Setup(options={"hands": 1})
    table = play_on(store.open_table(EUCHRE, kinds.DAILY, setup, {0: ann}, plan), rng)
    sealed = {"secret": plan.secret.hex(), "seal": seal_of(plan.secret)}
    written = record.write(table.match, log.names(table.played)) | sealed
    assert heading in verdict(client, written)
    assert "Only the deals" in verdict(client, written | {"players": [ann.name, *"BCD"]})


def test_given_deals_are_said_not_to_be_proved(rng, client):
    [me], plan = guests(1), MatchPlan(deals=(random_deal(EUCHRE, rng),))
    client.force_login(me)
    setup = Setup(options={"hands": 1})
    table = play_on(store.open_table(EUCHRE, kinds.BOTS, setup, {0: me}, plan), rng)
    match = f"/t/{table.code}/match/1/"
    written = client.get(f"{match}download.json").json()
    for text in (client.get(f"{match}seal/").text, verdict(client, written)):
        assert "The seal does not prove these deals" in text
    assert "were sealed" not in client.get(match).text


def test_luck_expects_more_of_a_larger_hand():
    tallies = [Tally(split="all", deals=12, queens=12), Tally(split="size", key="3", deals=4)]
    [queens] = [run for run in luck.runs(GAMES["sheepshead"], tallies) if run.kind == "queens"]
    assert (queens.dealt, queens.expected) == (12, (8 * 6 + 4 * 10) / 8)


@pytest.mark.parametrize(
    ("slug", "rules", "kind", "each_deal"),
    [
        ("euchre", {"benny": True, "low_card": 7}, "jacks", 5 * 4 / 33),
        (
            "sheepshead",
            {"seats": 4, "four_handed": "partners", "trump_suit": "C"},
            "trump",
            98 / 30,
        ),
    ],
)
def test_luck_goes_by_the_pack_that_was_dealt(db, slug, rules, kind, each_deal):
    [ann] = guests(1)
    match = played([ann], random.Random(1), GAMES[slug], **rules).match
    tallies = Tally.objects.filter(player=ann, split__in=luck.SPLITS)
    [run] = [run for run in luck.runs(GAMES[slug], tallies) if run.kind == kind]
    good = match.options.ranking.trumps if kind == "trump" else ("JC", "JD", "JH", "JS")
    assert run.dealt == sum(card in good for hand in match.hands for card in hand.deal.hands[0])
    assert run.expected == pytest.approx(len(match.hands) * each_deal)


@pytest.mark.parametrize(("secret", "cause"), [(None, "when the match ends"), (7, "64 hex")])
def test_a_missing_or_garbled_secret_is_named(finished, check, secret, cause):
    with pytest.raises(CommandError, match=cause):
        check(finished[1] | {"secret": secret})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_fair_shuffles_run_ordinary_about_nineteen_times_in_twenty(game):
    rng, verdicts = random.Random(3), []
    for _ in range(300):
        hands = [luck.count_cards(game, rng.sample(game.pack, game.hand_size)) for _ in range(40)]
        tally = Tally(deals=40, **{kind: sum(hand[kind] for hand in hands) for kind in hands[0]})
        verdicts += [run.verdict for run in luck.runs(game, [tally])]
    assert 0.93 < verdicts.count("Ordinary") / len(verdicts) < 0.99
    assert {run.verdict for run in luck.runs(game, [Tally(deals=40)])} == {"Cold"}
