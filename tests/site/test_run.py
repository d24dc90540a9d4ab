"""`run.py` on a computer for which some requirement does not come ready built."""

import subprocess
from types import SimpleNamespace

import pytest

import run


@pytest.mark.parametrize(
    ("computer", "cause"),
    [
        (("macOS", "x86_64", (13, 6), (3, 13)), ""),
        (("macOS", "x86_64", (13, 6), (3, 14)), "Install Python 3.13"),
        (("macOS", "aarch64", (11, 7), (3, 13)), "macOS 12.0 or newer"),
        (("Windows", "32-bit", (0, 0), (3, 13)), "installer (64-bit)"),
        (("Windows", "aarch64", (0, 0), (3, 13)), "installer (64-bit)"),
        (("Linux", "32-bit", (2, 36), (3, 11)), "this is Linux (32-bit)"),
        (("Linux", "x86_64", (0, 0), (3, 12)), "glibc 2.28"),
        (("FreeBSD", "x86_64", (0, 0), (3, 11)), "this is FreeBSD"),
    ],
)
def test_the_cause_is_named(computer, cause):
    found = run.obstacle(*computer)
    assert cause in found
    assert bool(found) == bool(cause)


def test_a_mac_is_known_by_what_python_says_of_it(monkeypatch):
    monkeypatch.setattr(run.platform, "system", lambda: "Darwin")
    monkeypatch.setattr(run.platform, "machine", lambda: "arm64")
    monkeypatch.setattr(run.platform, "mac_ver", lambda: ("14.6.1", (), "arm64"))
    assert run.this_computer() == ("macOS", "aarch64", (14, 6))


def test_the_cause_comes_before_pip_and_is_the_last_word(monkeypatch, tmp_path, capsys):
    def pip(command, **_):
        assert "this is Linux (32-bit)" in capsys.readouterr().err
        assert "--only-binary=:all:" in command
        return SimpleNamespace(returncode=1)

    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "has_pip", lambda: True)
    monkeypatch.setattr(run, "this_computer", lambda: ("Linux", "32-bit", (2, 36)))
    monkeypatch.setattr(subprocess, "run", pip)
    with pytest.raises(SystemExit, match="needs 64-bit"):
        run.set_up("requirements.txt")
