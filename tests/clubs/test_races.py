"""Real servers, asked the same thing at once, and killed in the middle of it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import copy

import pytest

from tests import prepared
from tests.rig.processes import wait_until

pytestmark = pytest.mark.slow
ONCE = pytest.mark.run_once


@pytest.fixture(params=["one process", pytest.param("two with PostgreSQL and Redis", marks=ONCE)])
def servers(request):
    if request.param == "one process":
        return [request.getfixturevalue("server")] * 2
    return request.getfixturevalue("two_servers")


def at_once(servers, *posts):
    """Each is a client, a path and its fields. They go to the servers in turn."""

    def send(number):
        client, path, fields = posts[number]
        client = copy(client)
        client.url = servers[number % 2].url
        return client.post(path, **fields).status

    with ThreadPoolExecutor(len(posts)) as pool:
        return list(pool.map(send, range(len(posts))))


def open_night(server, names=0, **fields):
    organiser = server.client()
    url = organiser.post("/night/euchre/", level="beginner", **fields).headers["Location"]
    if names:
        organiser.post(f"{url}add/", names="\n".join(f"Player {n}" for n in range(names)))
    return organiser, url


def counts(code):
    """Its score entries, its tables that are dealt, and night tables that belong to nothing."""
    from games.clubs.models import NightTable, ScoreEntry
    from games.tables.models import Table

    return (
        ScoreEntry.objects.filter(night__code=code).count(),
        NightTable.objects.filter(round__night__code=code).exclude(table=None).count(),
        Table.objects.filter(kind="night", night_table=None).exclude(status="closed").count(),
    )


def test_many_taps_on_draw_make_one_round_of_tables(servers):
    organiser, url = open_night(servers[0], 16)
    assert at_once(servers, *[(organiser, f"{url}draw/", {})] * 4) == [302] * 4
    (drawn,) = organiser.get(f"{url}night.json").json()["rounds"]
    assert len({table["url"] for table in drawn["tables"]} - {None}) == 4
    assert servers[0].call(counts, url.split("/")[2]) == (0, 4, 0)
    organiser.post(f"{url}delete/")


def test_a_whole_table_sends_its_score_at_once(servers):
    organiser, url = open_night(servers[0], where="hall")
    people = [servers[0].client() for _ in range(4)]
    for number, one in enumerate(people):
        one.post(f"{url}join/", name=f"Racer {number}")

    def send(number, scores):
        organiser.post(f"{url}draw/")
        fields = [{"round": number, "table": 1, "scores": each} for each in scores]
        return at_once(servers, *zip(people, [f"{url}score/"] * 4, fields, strict=True))

    assert send(1, ["7,5,7,5"] * 4) == [302] * 4
    statuses = send(2, [f"{n},0,{n},0" for n in range(4)])
    assert sorted(statuses) == [302, 409, 409, 409]
    first, night = statuses.index(302), organiser.get(f"{url}night.json").json()
    assert night["rounds"][1]["tables"][0]["scores"] == [first, 0, first, 0]
    assert servers[0].call(counts, url.split("/")[2])[0] == 1 + 4


@pytest.mark.parametrize("database", ["its own", pytest.param("PostgreSQL and Redis", marks=ONCE)])
def test_a_draw_survives_kill_9(request, new_server, database):
    shared = {}
    if database != "its own":
        postgres, redis = map(request.getfixturevalue, ("postgres", "redis"))
        shared = {"DATABASE_URL": prepared.postgres_database(postgres), "REDIS_URL": redis.url}
    with new_server(**shared) as server, ThreadPoolExecutor(1) as pool:
        organiser, url = open_night(server, 240, pace="slow")
        code = url.split("/")[2]
        assert server.call(counts, code) == (0, 0, 0)
        drawing = pool.submit(organiser.post, f"{url}draw/", round=1)
        wait_until(lambda: server.call(counts, code)[1], "the first table")
        server.kill()
        with suppress(OSError):
            drawing.result()
        assert 0 < server.call(counts, code)[1] < 60

        server.start()
        assert organiser.post(f"{url}draw/", round=1).status == 302
        (drawn,) = organiser.get(f"{url}night.json").json()["rounds"]
        assert len({seat for table in drawn["tables"] for seat in table["seats"]}) == 240
        assert server.call(counts, code) == (0, 60, 0)
