"""The last hand of a long match, beside the last hand of one a hundredth as long."""

import json
import random
import statistics
import time

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from benchmarks.history.filling import to_the_end
from games.accounts.models import Player
from games.catalog import GAMES
from games.engine import record
from games.engine.game import Match
from games.history.models import KeptHand
from games.tables import store
from games.tables.flow import kinds
from games.tables.flow.plan import MatchPlan
from games.tables.flow.state import Setup

MOST_RATIO = 3


def compare(rounds: int) -> bool:
    call_command("migrate", verbosity=0)
    client, player = Client(SERVER_NAME="localhost"), Player.objects.create(username="A", name="A")
    client.force_login(player)
    short = _upload(client, 15) | _stored(client, player, 1)
    long = _upload(client, 1500) | _stored(client, player, 100)
    print(f"{'median CPU ms':<36}{'short':>7}{'long':>7}{'ratio':>7}{'first look at long':>20}")
    passed = True
    for name in short:
        KeptHand.objects.all().delete()
        first, _ = _ms(client, long[name]), _ms(client, short[name])
        turns = [(_ms(client, short[name]), _ms(client, long[name])) for _ in range(rounds)]
        small, large = map(statistics.median, zip(*turns, strict=True))
        ratio = statistics.median(large / small for small, large in turns)
        passed &= (met := ratio < MOST_RATIO)
        figures = f"{small:>7.1f}{large:>7.1f}{ratio:>7.2f}{first:>20.0f}"
        print(f"{name:<36}{figures}{'' if met else '  MISSED'}")
    return passed


def _upload(client: Client, hands: int) -> dict[str, str]:
    """All but the last hand are thrown in, or the match would end long before."""
    game, rng = GAMES["euchre"], random.Random(0)
    match = Match.new(game, {"stick_the_dealer": False})
    while len(match.hands) < hands or not match.needs_deal:
        if match.to_act is None:
            match = match.deal(match.deal_out(rng.sample(game.pack, len(game.pack))))
        else:
            match = match.act("pass" if len(match.hands) < hands else match.legal()[0])
    file = SimpleUploadedFile("long.json", json.dumps(record.write(match)).encode())
    link = client.post("/history/upload/", {"file": file}).headers["Location"]
    return _pages("Upload", link, hands - 1)


def _stored(client: Client, player: Player, hands: int) -> dict[str, str]:
    game, setup = GAMES["sheepshead"], Setup(options={"hands": hands})
    table = store.open_table(game, kinds.BOTS, setup, {0: player}, MatchPlan(secret=bytes(32)))
    last = len(store.change(table.id, to_the_end).match.hands) - 1
    own = _pages("Stored", f"/t/{table.code}/match/1/replay/", last)
    return own | _pages("Shared", client.get(own["Stored: steps.json"]).json()["share"], last)


def _pages(source: str, link: str, hand: int) -> dict[str, str]:
    return {
        f"{source}: the viewer": link,
        f"{source}: steps.json": f"{link}steps.json?seat=0&hand={hand}",
        f"{source}: review.json": f"{link}review.json?seat=0&hand={hand}",
        f"{source}: review.json, every hand": f"{link}review.json?seat=0",
    }


def _ms(client: Client, url: str) -> float:
    began = time.process_time()
    if (status := client.get(url).status_code) != 200:
        raise RuntimeError(f"{url} answered {status}.")
    return (time.process_time() - began) * 1000
