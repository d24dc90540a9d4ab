"""Checking sealed deals, and luck against expectation."""

import json
import random
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from games.catalog import GAMES
from games.engine import record
from games.history.models import Tally
from games.history.results import luck
from games.tables import frames
from tests.history.tables import played
from tests.playing import random_deal
from tests.rigging import guests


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
