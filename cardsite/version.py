"""Which cardsite this is, in words for the operator."""

import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path

VERSION = "0.1.0"
# Git fills this in as it makes an archive, such as a downloaded zip file.
REVISION = "$Format:%cs, %h$"
ROOT = Path(__file__).resolve().parents[1]


@cache
def described() -> str:
    revision = _from_git() if REVISION.startswith("$") else REVISION
    return f"{VERSION} ({revision})" if revision else VERSION


def _from_git() -> str:
    if (ROOT / ".git").exists():
        with suppress(OSError):
            asked = ["git", "log", "-1", "--format=%cs, %h"]
            return subprocess.run(asked, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    return ""
