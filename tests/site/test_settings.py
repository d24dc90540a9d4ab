"""What the operator can set, and what they are told when it is wrong."""

import re

import pytest
from django.core.management import call_command

from tests.rig.processes import ROOT, Site


def check(*arguments, **settings):
    site = Site(**settings)
    try:
        return site.manage("check", *arguments)
    finally:
        site.__exit__()


@pytest.mark.django_db
def test_no_migration_is_pending():
    call_command("makemigrations", "--check", "--dry-run")


def test_the_production_setting_passes_the_deployment_check():
    result = check("--deploy", "--fail-level", "WARNING", HTTPS="true", ALLOWED_HOSTS="a.example")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TRUSTED_PROXIES", "proxy"),
        ("REDIS_URL", "127.0.0.1:1"),
        ("DATABASE_URL", "cards.db?"),
        ("DATABASE_POOL", "lots"),
        ("EMAIL_URL", "mail"),
        ("TIME_ZONE", "Sheboygan"),
        ("CARDSITE_DATA", str(ROOT / "README.md")),
    ],
)
def test_a_wrong_setting_is_named(name, value):
    result = check(**{name: value})
    assert result.returncode == 1
    assert name in result.stderr
    assert "Traceback" not in result.stderr


def test_every_setting_is_documented():
    source = (ROOT / "cardsite/settings.py").read_text()
    read = set(re.findall(r'(?:env\.\w+|environ\.get|reading\.\w+)\("(\w+)"', source))
    table = set(re.findall(r"^\| `(\w+)`", (ROOT / "docs/settings.md").read_text(), re.MULTILINE))
    assert "REDIS_URL" in read
    assert read <= table
