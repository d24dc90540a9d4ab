"""With Windows' Python, under Wine. `.ci/windows` runs this."""

import re
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.rig.processes import HOST, wait_until
from tests.servers import Server

LONGEST_COMPILE = 900


def under_wine(*arguments):
    """Through pipes, since Wine cannot hand on every kind of file."""
    wine = 'exec wine "$WINDOWS_PYTHON" "$@" < <(:) > >(cat) 2>&1'
    return ["bash", "-c", wine, "wine", *arguments]


class UnderWine(Server):
    def command(self):
        return under_wine(*super().command()[1:])

    def wait(self):
        """On a busy machine, Wine opens files many times more slowly."""
        wait_until(self._up, "the site to start", 600)
        return self

    def metric(self, name):
        lines = self.client().get("/metrics", {"Authorization": "Bearer token"}).text
        return sum(map(float, re.findall(rf"^{name}{{.*}} (\S+)$", lines, re.MULTILINE)))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    with UnderWine(METRICS_TOKEN="token", NUMBA_CACHE_DIR=str(cache), AUTO_BACKUP="true") as site:
        yield site
        assert "Traceback" not in site.log, site.log


def is_open(link):
    link.setblocking(False)
    try:
        return link.recv(1) != b""
    except BlockingIOError:
        return True
    except ConnectionResetError:
        return False


def test_it_holds_no_more_connections_than_windows_can_watch(site):
    """Counted, because conda-forge builds Python to watch more than the 512 of python.org's."""
    player, idle = site.client(), []
    with player.table(player.play(hands=1, level="beginner")) as table, ExitStack() as stack:
        for _ in range(6):
            for _ in range(100):
                idle.append(stack.enter_context(socket.create_connection((HOST, site.port))))
            assert player.get("/static/tables/connection.js").status == 200
        assert 400 < sum(map(is_open, idle)) < 500
        assert table.play_to_the_end()["winners"]


def test_it_backs_itself_up_and_the_backup_is_restored(site, tmp_path):
    folder = Path(site.environment["CARDSITE_DATA"], "backups")
    (file,) = wait_until(lambda: list(folder.glob("daily-*.zip")), "the first backup")
    restored = subprocess.run(
        under_wine(site.manage_py, "restore", str(file)),
        env={**site.environment, "CARDSITE_DATA": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert restored.stdout.startswith("Restored"), restored.stdout


def test_the_expert_compiles_and_plays_todays_first_deal_and_a_hand(site):
    player = site.client()
    with player.table(player.play(level="beginner")) as table:
        while len(table.my_turn()["legal"]) < 2:
            table.act()

        def gives_a_hint():
            assert "Cannot load the expert" not in site.log, site.log
            time.sleep(3)
            table.send("hint", seq=table.my_turn()["seq"])
            table.next("hint")
            return site.metric("cardsite_searches_total")

        wait_until(gives_a_hint, "the expert", LONGEST_COMPILE)
    with player.table(player.open_table("/daily/euchre/", pace="instant")) as table:
        while "continue" not in table.my_turn()["legal"]:
            table.act()
    before = site.metric("cardsite_searches_total")
    with player.table(player.play(hands=1, level="expert")) as table:
        assert table.play_to_the_end()["winners"]
    assert site.metric("cardsite_searches_total") > before > 0
