#!/usr/bin/env python3
"""Set up `.venv` if needed, then serve the site, run the tests, or run any other command.

python3 run.py                 serve on http://127.0.0.1:8000
python3 run.py test [ARGS]     run pytest
python3 run.py COMMAND [ARGS]  run manage.py COMMAND
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
MOST_TEST_WORKERS = 6


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def has_pip() -> bool:
    """False too for a `.venv` left half made, or whose Python has since been removed."""
    if not PYTHON.exists():
        return False
    return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0


def set_up(requirements: str) -> None:
    pins = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    wanted, stamp = hashlib.sha256(pins).hexdigest(), VENV / f"{requirements}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if not has_pip():
        say("Making a Python environment in .venv ...")
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not make .venv: {error}\nOn Debian or Ubuntu, install python3-venv.")
    say(f"Installing {requirements}. This takes a minute, once ...")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    installing = subprocess.run(
        [*pip, "-r", str(ROOT / requirements)], stdin=subprocess.DEVNULL, stdout=sys.stderr
    )
    if installing.returncode:
        sys.exit("The install failed: see pip's message above, then run this again.")
    stamp.write_text(wanted)


def become(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # Windows cannot replace a running process.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file meets whatever Python is installed
        sys.exit(f"cardsite needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        set_up("requirements-test.txt")
        os.chdir(ROOT)
        # One more than the cores, since much of a test is waiting for a server.
        workers = min((os.cpu_count() or 1) + 1, MOST_TEST_WORKERS)
        become("-m", "pytest", "-n", str(workers), "--dist", "worksteal", *arguments[1:])
    else:
        set_up("requirements.txt")
        if not arguments or arguments[0].startswith(("--host", "--port")):
            arguments = ["serve", *arguments]
        become(str(ROOT / "manage.py"), *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
