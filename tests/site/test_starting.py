"""The ways to start the site."""

import os
import subprocess
import sys

import pytest

from tests.rig.processes import ROOT, wait_until
from tests.servers import PreparedServer, Server


def plays_a_match(server):
    player = server.client()
    code = player.play(hands=1)
    assert player.get(f"/t/{code}/").status == 200
    assert player.get("/static/tables/connection.js").status == 200
    assert "Why can" in player.get("/help/").text
    with player.table(code) as socket:
        return socket.play_to_the_end()["winners"]


@pytest.mark.slow
def test_a_wheel_plays_away_from_the_checkout(tmp_path):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], cwd=ROOT, check=True)

    python("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    python("pip", "install", "--quiet", "--no-index", "--no-deps", "--target", tmp_path, wheel)

    class Installed(Server):
        def command(self):
            return [tmp_path / "bin/cardsite", "serve", "--port", str(self.port)]

    with Installed(PYTHONPATH=os.fspath(tmp_path)) as server:
        assert plays_a_match(server)


@pytest.mark.slow
def test_runserver_plays_too():
    class Development(PreparedServer):
        def command(self):
            assert self.manage("migrate").returncode == 0
            return [sys.executable, ROOT / "manage.py", "runserver", "--noreload", str(self.port)]

    with Development() as server:
        assert plays_a_match(server)


def test_a_stopped_site_has_its_whole_database_in_one_file():
    """Or whoever copies that file would lose the latest moves."""
    with PreparedServer() as server:
        assert plays_a_match(server)
        server.stop()
        assert [file.name for file in server.data.glob("*.sqlite3*")] == ["cardsite.sqlite3"]


def test_serve_prints_its_address(server):
    wait_until(lambda: f"Open {server.url}/" in server.log, "the address")


@pytest.mark.slow
def test_serve_explains_a_port_in_use(server):
    second = server.manage("serve", "--port", str(server.port))
    assert second.returncode == 1
    assert f"Cannot listen on 127.0.0.1 port {server.port}" in second.stderr


def test_a_guest_plays_a_match_signs_up_and_logs_in_by_email(server):
    player, elsewhere = server.client(), server.client()
    with player.table(code := player.play("sheepshead", hands=1)) as socket:
        assert socket.play_to_the_end()["winners"]
    email, password = "first@example.org", "seven of trump"
    player.post("/accounts/signup/", username="First Comer", email=email, password1=password)
    assert elsewhere.post("/accounts/login/", login=email, password=password).status == 302
    assert code in elsewhere.get("/history/").text


def test_a_phone_on_the_network_needs_no_setting(server):
    address = "192.168.1.20:8000"
    assert server.client().get("/", {"Host": address}).status == 200
