"""Stopping the server, gently or not, puts everyone back where they were."""

import pytest

from games.tables.models import Table
from tests.rig.processes import wait_until


@pytest.mark.slow
def test_a_restart_loses_nothing_and_bots_carry_on_unwatched(new_server):
    with new_server() as server:
        player = server.client()
        code = player.play("sheepshead")
        with player.table(code) as socket:
            for _ in range(4):
                socket.act()
            before = socket.my_turn()
            server.stop()
            assert socket.close_code() == 4012
        assert server.child.returncode == 0

        server.start()
        with player.table(code) as socket:
            assert socket.until("state") == before
            socket.send("pace", pace="fast")
            socket.next("state")
            while (shown := socket.act())["to_act"] in (0, None):
                pass
            server.kill()

        server.start()
        wait_until(lambda: server.call(stored_seq, code) > shown["seq"], "a bot to move")
        with player.table(code) as socket:
            assert socket.until("state")["seat"] == 0
        assert "Traceback" not in server.log


def stored_seq(code):
    return Table.objects.get(code=code).seq
