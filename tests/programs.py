"""Finding the real programs that tests use."""

import os

import pytest

from tests.rig import processes


def missing(what):
    """A user's machine may lack a program; CI may not."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed, and CI must have it")
    pytest.skip(f"{what} is not installed")


def program(*names):
    try:
        return processes.program(*names)
    except processes.Missing as error:
        return missing(error)
