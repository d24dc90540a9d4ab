"""What the site tells a monitor, its log and its players when the things behind it fail."""

import re

import pytest
from django.db import OperationalError, connection

from cardsite.server.table_server import LARGEST_BODY
from tests import prepared
from tests.programs import program
from tests.rig.processes import Postgres, Redis, wait_until

OWN_ADDRESS = {"Host": "site1:8000"}


@pytest.mark.slow
@pytest.mark.run_once
def test_health_follows_redis_and_the_database_and_a_table_waits_out_the_outage(new_server):
    program("initdb"), program("redis-server", "valkey-server")
    with Postgres() as postgres, Redis() as redis:
        settings = {"DATABASE_URL": prepared.postgres_database(postgres), "REDIS_URL": redis.url}
        with new_server(**settings, ALLOWED_HOSTS="127.0.0.1", METRICS_TOKEN="token") as server:
            player = server.client()

            def health():
                response = player.get("/healthz", OWN_ADDRESS)
                return response.status, response.json()["database"], response.json()["redis"]

            assert health() == (200, "ok", "ok")
            assert player.get("/", OWN_ADDRESS).status == 400
            with player.table(player.play(hands=1)) as socket:
                redis.stop()
                assert health() == (503, "ok", "down")
                assert player.get("/readyz", OWN_ADDRESS).status == 200
                socket.act()
                redis.start()

                state = socket.my_turn()
                postgres.stop()
                socket.send("act", seq=state["seq"], action=state["legal"][0])
                socket.until("stalled", lambda told: told["stalled"])
                assert health() == (503, "down", "ok")
                assert player.get("/readyz", OWN_ADDRESS).status == 503
                assert socket.last["state"] == state
                postgres.start()
                assert socket.next("state")["seq"] == state["seq"] + 1
                socket.until("stalled", lambda told: not told["stalled"])
                socket.play_to_the_end()
                secret = socket.until("room", lambda room: room["secret"])["secret"]
            wait_until(lambda: health() == (200, "ok", "ok"), "health to return")

            assert player.get("/metrics", {"Authorization": "Bearer tokens"}).status == 401
            metrics = player.get("/metrics", {"Authorization": "Bearer token", **OWN_ADDRESS}).text
            assert re.search(r"^cardsite_database_errors_total [1-9]", metrics, re.MULTILINE)
            assert "Tables wait and retry" in server.log
            assert secret not in server.log
            assert not re.search(r"\b[79TJQKA8][CDHS]\b", server.log)


def test_there_are_no_metrics_without_a_token(client, db):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


def test_a_huge_request_is_refused_without_being_kept(server):
    response = server.client().post("/history/upload/", file="x" * LARGEST_BODY)
    assert response.status == 413
    assert "An upload may be 1 MB" in response.text


@pytest.mark.parametrize("statement", ['INSERT INTO "tables_table"', 'UPDATE "django_session"'])
def test_a_form_that_cannot_be_stored_says_that_nothing_is_lost(client, db, caplog, statement):
    def disk_full(execute, sql, *rest):
        if sql.startswith(statement):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    client.raise_request_exception = False
    with connection.execute_wrapper(disk_full):
        answer = client.post("/play/euchre/")
    assert (answer.status_code, "Nothing is lost" in answer.text) == (503, True)
    assert "Traceback" not in caplog.text
