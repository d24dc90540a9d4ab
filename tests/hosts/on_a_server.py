"""One server's life, in order. `.ci/server` runs this, on a throwaway copy of the machine."""

import os
import pwd
import shutil
import socket
import ssl
import subprocess
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.clients import Client
from tests.hosts import systemctl
from tests.rig.processes import HOST, ROOT

if not Path("/run/throwaway").exists():
    pytest.exit("These tests add a user and services to the machine. Run .ci/server.", 1)

# For such a name Caddy signs the certificate itself, and asks nobody.
DOMAIN = "cards.localhost"
AUTHORITY = "/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt"
RELEASED, CURRENT = Path("/given/released"), Path("/opt/cardsite/current")
SETTINGS, CADDYFILE = Path("/etc/cardsite.env"), Path("/etc/caddy/Caddyfile")
RUINOUS_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    atomic = False
    dependencies = [("cardsite", {last!r})]
    operations = [migrations.RunSQL("DELETE FROM django_session"), *{then}]
"""


def run(*command):
    environment = {
        "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
        "CURL_CA_BUNDLE": AUTHORITY,
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "true",
        "PIP_FIND_LINKS": "/given/wheels",
        # To pip this means "do not compile", which saves most of its time.
        "PIP_NO_COMPILE": "0",
    }
    done = subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    return done.returncode, done.stdout


def succeeds(*command):
    status, said = run(*command)
    assert status == 0, said
    return said


def visitor(domain=DOMAIN):
    tls = ssl.create_default_context(cafile=AUTHORITY)
    # The socket client reads and writes on two threads, which at times hangs under TLS 1.3.
    tls.maximum_version = ssl.TLSVersion.TLSv1_2
    return Client(f"https://{domain}", tls)


@pytest.fixture(scope="module", autouse=True)
def server():
    stand_ins = {
        "systemctl": f'exec /usr/bin/python3 -I {systemctl.__file__} "$@"',
        "journalctl": f"tail -n 30 {systemctl.STATE}/cardsite.log",
    }
    for name, script in stand_ins.items():
        Path("/usr/local/sbin", name).write_text(f"#!/bin/sh\n{script}\n")
        Path("/usr/local/sbin", name).chmod(0o755)
    with Path("/etc/hosts").open("a") as hosts:
        print(f"\n{HOST} {DOMAIN} new.{DOMAIN}", file=hosts)


@pytest.fixture(scope="module")
def match():
    return SimpleNamespace()


def plays_on(match):
    """The same guest is in the same seat, where they left off, and makes one more move."""
    with match.player.table(match.code) as table:
        assert table.my_turn()["seq"] == match.seq
        table.act()
        match.seq = table.my_turn()["seq"]


def test_a_wrong_name_or_a_server_in_use_is_refused_before_anything_changes():
    install = ROOT / "deploy/install"
    for name in ((), ("203.0.113.7",), ("cards.example; reboot",)):
        assert "Give the site's domain name" in run(install, *name)[1]
    assert "No site is installed" in run(ROOT / "deploy/upgrade")[1]
    with socket.create_server((HOST, 443)):
        assert "using port 443" in run(install, DOMAIN)[1]
    packaged = CADDYFILE.read_text()
    CADDYFILE.write_text("blog.localhost\n")
    assert "serves something else" in run(install, DOMAIN)[1]
    CADDYFILE.write_text(packaged)
    assert not SETTINGS.exists()
    with pytest.raises(KeyError):
        pwd.getpwnam("cardsite")


def test_the_released_version_is_installed_behind_https(match):
    said = succeeds(ROOT / "deploy/install", f"HTTPS://{DOMAIN}/", RELEASED)
    assert f"running at https://{DOMAIN}/" in said
    assert psutil.Process(systemctl.running("cardsite")).username() == "cardsite"
    assert {one.stem for one in systemctl.STATE.glob("*.enabled")} == {"caddy", "cardsite"}
    assert SETTINGS.stat().st_mode & 0o007 == 0
    assert succeeds("systemd-analyze", "verify", "/etc/systemd/system/cardsite.service") == ""
    assert Client(f"http://{DOMAIN}").get("/").headers["Location"] == f"https://{DOMAIN}/"
    match.player = visitor()
    match.code = match.player.play(level="beginner")
    with match.player.table(match.code) as table:
        match.seq = table.my_turn()["seq"]


def test_a_second_install_disturbs_nothing(match):
    with SETTINGS.open("a") as settings:
        settings.write('FROM_EMAIL = "The $5 Club <a@example.org>"\r\n')
        settings.write("\n".join(systemctl.THRIFT))

    def state():
        return SETTINGS.read_bytes(), *map(systemctl.running, ("cardsite", "caddy"))

    before = state()
    succeeds(ROOT / "deploy/install", DOMAIN, RELEASED)
    assert state() == before
    plays_on(match)


def test_the_upgrade_to_these_files_keeps_the_match(match):
    before = CURRENT.resolve()
    assert "The site is upgraded" in succeeds(ROOT / "deploy/upgrade")
    assert CURRENT.resolve() != before
    plays_on(match)
    asked = "from django.conf import settings; print(settings.DEFAULT_FROM_EMAIL)"
    assert "The $5 Club <a@example.org>\n" in succeeds("cardsite", "shell", "-c", asked)


@pytest.mark.parametrize("fault", ["migration", "home page", "libraries"])
def test_an_upgrade_that_fails_goes_back_with_nothing_lost(match, fault, tmp_path):
    before, files = CURRENT.resolve(), tmp_path / "files"
    shutil.copytree(before, files, symlinks=True)
    migrations = files / "cardsite/migrations"
    (migrations / "9999_ruin.py").write_text(
        RUINOUS_MIGRATION.format(
            last=max(migrations.glob("0*.py")).stem,
            then="[migrations.RunSQL('nonsense')]" if fault == "migration" else "[]",
        )
    )
    if fault == "home page":
        (files / "templates/base.html").write_text("{% nonsense %}")
    if fault == "libraries":
        (files / "requirements.txt").write_text("django==0.0.0\n")
    status, said = run(ROOT / "deploy/upgrade", files)
    assert status == 1, said
    assert ("as it was" if fault == "libraries" else "is running again") in said, said
    assert CURRENT.resolve() == before
    plays_on(match)


def test_another_name_is_given_by_installing_again():
    succeeds(ROOT / "deploy/install", f"new.{DOMAIN}")
    assert visitor(f"new.{DOMAIN}").get("/").status == 200
    assert set(systemctl.THRIFT) < set(SETTINGS.read_text().splitlines())
