"""Finding the real programs that tests use."""

import os
import shutil
from pathlib import Path

import pytest


def missing(what):
    """A user's machine may lack a program; CI may not."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed, and CI must have it")
    pytest.skip(f"{what} is not installed")


def program(*names):
    # Debian keeps PostgreSQL's server programs, and nginx, off an ordinary PATH.
    extra = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]), "/usr/sbin"]
    path = os.pathsep.join([os.environ.get("PATH", ""), *extra])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    return missing(names[0])
