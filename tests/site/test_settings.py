"""What the operator can set, and what they are told when it is wrong."""

import re
import runpy
import sqlite3

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection

from cardsite import checks, environment
from tests.rig.processes import ROOT, Site

WITH_MAIL = {"EMAIL_URL": "smtp+ssl://127.0.0.1", "ALLOWED_HOSTS": "cards.example"}
CHECKED = ("ALLOWED_HOSTS", "DEFAULT_FROM_EMAIL", "MAIL_IS_SET_UP", "REDIS_URL", "TRUSTED_PROXIES")


def check(*arguments, **settings):
    site = Site(**settings)
    try:
        return site.manage("check", *arguments)
    finally:
        site.__exit__()


@pytest.mark.django_db
def test_no_migration_is_pending():
    call_command("makemigrations", "--check", "--dry-run")


@pytest.mark.slow
def test_the_production_setting_passes_the_deployment_check():
    result = check("--deploy", "--fail-level", "WARNING", HTTPS="true", ALLOWED_HOSTS="a.example")
    assert result.returncode == 0, result.stderr


@pytest.fixture
def start_with(monkeypatch, settings):
    """Reads the settings afresh from these variables, and checks them."""

    def start(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        read = runpy.run_path(str(ROOT / "cardsite/settings.py"))
        for name in CHECKED:
            setattr(settings, name, read[name])
        checks.stop_at_a_fault()
        return read

    return start


@pytest.mark.parametrize(
    ("name", "value", "why"),
    [
        ("TRUSTED_PROXIES", "proxy", "not an address"),
        ("TRUSTED_ORIGINS", "192.168.1.20:8000", "such as http://"),
        ("REDIS_URL", "127.0.0.1:1", "redis://"),
        ("DATABASE_URL", "cards.db?", "postgres://"),
        ("DATABASE_POOL", "lots", "whole number"),
        ("EMAIL_URL", "mail", "must read"),
        ("EMAIL_URL", "smtps://127.0.0.1:465", "must read"),
        ("EMAIL_URL", "smtp+tls://club:a/b@127.0.0.1", "percent-encoded"),
        ("EMAIL_URL", "smtp+tls://127.0.0.1:465", "must begin"),
        ("EMAIL_URL", "smtp+tls://club:pässword@127.0.0.1", "ASCII"),
        ("EMAIL_URL", "smtp+tls://club:p%C3%A4ssword@127.0.0.1", "ASCII"),
        ("FROM_EMAIL", "The Club", "not an email"),
        ("ALLOWED_HOSTS", "", "reset link"),
        ("RATE_LIMITS", "", "true or false"),
        ("RATE_LIMITS", "ture", "true or false"),
        ("HTTPS", "", "true or false"),
        ("HTTPS", "enabled", "true or false"),
        ("DEBUG", "flase", "true or false"),
        ("TIME_ZONE", "Sheboygan", "zone"),
        ("CARDSITE_DATA", str(ROOT / "README.md"), "folder"),
    ],
)
def test_a_wrong_setting_is_named(start_with, name, value, why):
    with pytest.raises(ImproperlyConfigured, match=why) as refusal:
        start_with(**WITH_MAIL | {name: value})
    assert name in str(refusal.value)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["TRUSTED_PROXIES", "TIME_ZONE"])
def test_a_command_stops_at_a_wrong_setting_without_a_traceback(name):
    result = check(**{name: "nonsense"})
    assert result.returncode == 1
    assert name in result.stderr
    assert "Traceback" not in result.stderr


def test_what_is_left_empty_has_its_default(start_with):
    read = start_with(**WITH_MAIL, FROM_EMAIL="", SECRET_KEY_FALLBACKS="$one, two,")
    assert (read["DEFAULT_FROM_EMAIL"], read["EMAIL_PORT"]) == ("cardsite@localhost", 465)
    assert read["SECRET_KEY_FALLBACKS"] == ["$one", "two"]


def test_settings_are_read_as_people_type_them(start_with):
    origins = "https://a.example, https://b.example:8443/,"
    read = start_with(TRUSTED_ORIGINS=origins, HTTPS=" True", RATE_LIMITS="OFF")
    assert read["CSRF_TRUSTED_ORIGINS"] == ["https://a.example", "https://b.example:8443"]
    assert (read["SECURE_SSL_REDIRECT"], read["RATE_LIMITS"]) == (True, False)
    read = start_with(ALLOWED_HOSTS="https://a.example/, 192.168.1.20:8000, [::1], .b.example")
    assert read["ALLOWED_HOSTS"] == ["a.example", "192.168.1.20", "[::1]", ".b.example"]


def test_options_in_the_database_address_join_our_timeouts(start_with):
    read = start_with(DATABASE_URL="postgres://club@127.0.0.1/cards?options=-c%20search_path%3Dx")
    assert read["DATABASES"]["default"]["OPTIONS"]["options"] == (
        "-c lock_timeout=3s -c idle_in_transaction_session_timeout=8s -c search_path=x"
    )


def test_an_old_name_for_a_zone_works_where_the_system_has_only_the_new(
    start_with, monkeypatch, tmp_path
):
    (tmp_path / "America").mkdir()
    (tmp_path / "America/Chicago").touch()
    monkeypatch.setattr(environment, "SYSTEM_ZONES", tmp_path)
    assert start_with(TIME_ZONE="US/Central")["TIME_ZONE"] == "America/Chicago"
    with pytest.raises(ImproperlyConfigured, match="Update tzdata"):
        start_with(TIME_ZONE="US/Eastern")


def test_sqlite_must_be_new_enough_and_flushes_to_the_disk_itself(db, monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("this run is on PostgreSQL")
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 32, 3))
    assert [fault.id for fault in checks.check_settings()] == ["cardsite.E005"]


def test_every_setting_is_documented():
    source = (ROOT / "cardsite/settings.py").read_text()
    read = set(re.findall(r'(?:env\.\w+|environ\.get|environment\.\w+)\("(\w+)"', source))
    table = set(re.findall(r"^\| `(\w+)`", (ROOT / "docs/settings.md").read_text(), re.MULTILINE))
    assert "REDIS_URL" in read
    assert read <= table
