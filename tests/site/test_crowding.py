"""Windows' limit on connections, made small. `.ci/windows` tries it at full size."""

import socket
import sys
from contextlib import ExitStack

import pytest

from tests.rig.processes import HOST, ROOT, wait_until
from tests.servers import PreparedServer

MOST = 12


class Small(PreparedServer):
    def command(self):
        code = "from cardsite import cli; from cardsite.server import crowding; "
        code += f"crowding.MOST_CONNECTIONS = {MOST}; cli.main()"
        return [sys.executable, "-c", code, "serve", "--port", str(self.port)]


@pytest.mark.slow
def test_idle_connections_make_way_and_players_never_do():
    with Small(PYTHONPATH=str(ROOT)) as server, ExitStack() as stack:
        player = server.client()
        code = player.play(hands=1, level="beginner")
        table = stack.enter_context(player.table(code))
        for _ in range(3 * MOST):
            stack.enter_context(socket.create_connection((HOST, server.port)))
        assert player.get("/help/").status == 200

        with ExitStack() as watchers:

            def turned_away():
                try:
                    watchers.enter_context(player.table(code)).until("state")
                except Exception:
                    return True

            assert any(turned_away() for _ in range(MOST))
            wait_until(lambda: "Turning visitors away" in server.log, "the warning")
            assert table.play_to_the_end()["winners"]
        assert "Traceback" not in server.log
