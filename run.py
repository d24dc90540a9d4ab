#!/usr/bin/env python3
"""Set up `.venv` if needed, then serve the site, run the tests, or run any other command.

python3 run.py                 serve on http://127.0.0.1:8000
python3 run.py test [ARGS]     run pytest
python3 run.py COMMAND [ARGS]  run manage.py COMMAND
"""

from __future__ import annotations

import hashlib
import os
import platform
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
MOST_TEST_WORKERS = 6
OLDEST_PYTHON = (3, 11)
# Where every requirement comes ready built, as .ci/wheels checks: the newest Python, and the oldest
# macOS or glibc.
SUPPORTED = {
    ("Windows", "x86_64"): ((3, 14), (0, 0)),
    ("macOS", "x86_64"): ((3, 13), (10, 15)),
    ("macOS", "aarch64"): ((3, 14), (12, 0)),
    ("Linux", "x86_64"): ((3, 14), (2, 28)),
    ("Linux", "aarch64"): ((3, 14), (2, 28)),
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def this_computer() -> tuple[str, str, tuple[int, ...]]:
    """The system, the processor that this Python was built for, and macOS's or glibc's version."""
    system, machine, version = platform.system(), platform.machine(), "0.0"
    if system == "Darwin":
        system, version = "macOS", platform.mac_ver()[0]
    elif system == "Windows":
        # Windows on ARM runs the usual Python too, and `machine` would still say ARM.
        machine = sysconfig.get_platform().removeprefix("win-")
    elif platform.libc_ver()[0] == "glibc":
        version = platform.libc_ver()[1]
    machine = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    numbers = tuple(int(part) for part in f"{version}.0".split(".")[:2])
    return system, machine if sys.maxsize > 2**32 else "32-bit", numbers


def obstacle(system: str, machine: str, version: tuple[int, ...], python: tuple[int, int]) -> str:
    """Why some requirement may not come ready built. Empty where all do."""
    if system == "Windows" and machine != "x86_64":
        return "cardsite needs the Python that python.org calls Windows installer (64-bit)."
    if (system, machine) not in SUPPORTED:
        return (
            "cardsite needs 64-bit Windows, macOS or Linux, on an Intel, AMD or ARM processor; "
            f"this is {system} ({machine})."
        )
    newest, oldest = SUPPORTED[system, machine]
    if version < oldest:
        name = "macOS" if system == "macOS" else "a Linux with glibc"
        return f"On this processor cardsite needs {name} {oldest[0]}.{oldest[1]} or newer."
    if python > newest:
        return (
            f"Python {python[0]}.{python[1]} is too new for cardsite on this computer. "
            f"Install Python {newest[0]}.{newest[1]} from python.org, and run this with that one."
        )
    return ""


def has_pip() -> bool:
    """False too for a `.venv` left half made, or made by another Python than this."""
    if not PYTHON.exists():
        return False
    said = subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).stdout
    return f"(python {sys.version_info[0]}.{sys.version_info[1]})".encode() in said


def set_up(requirements: str) -> None:
    pins = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    wanted, stamp = hashlib.sha256(pins).hexdigest(), VENV / f"{requirements}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if cause := obstacle(*this_computer(), sys.version_info[:2]):
        say(f"{cause}\nLooking whether it can be installed all the same ...")
    if not has_pip():
        say("Making a Python environment in .venv ...")
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not make .venv: {error}\nOn Debian or Ubuntu, install python3-venv.")
    say(f"Installing {requirements}. This takes a minute, once ...")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    installing = subprocess.run(
        # Building from source would take an hour on a small computer, and then most likely fail.
        [*pip, *(["--only-binary=:all:"] if cause else []), "-r", str(ROOT / requirements)],
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        stderr=subprocess.DEVNULL if cause else None,
    )
    if installing.returncode:
        sys.exit(cause or "The install failed: see pip's message above, then run this again.")
    stamp.write_text(wanted)


def become(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # Windows cannot replace a running process.
        # Ctrl+C reaches the child too, which needs a moment to stop in good order.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"cardsite needs Python 3.11 or newer; this is {sys.version.split()[0]}. "
            "Install Python 3.13 from python.org."
        )
    if arguments[:1] == ["test"]:
        set_up("requirements-test.txt")
        os.chdir(ROOT)
        # One more than the cores, since much of a test is waiting for a server.
        workers = ("-n", str((os.cpu_count() or 1) + 1), f"--maxprocesses={MOST_TEST_WORKERS}")
        become("-m", "pytest", *workers, "--dist", "worksteal", *arguments[1:])
    else:
        set_up("requirements.txt")
        if not arguments or arguments[0].startswith(("--host", "--port")):
            arguments = ["serve", *arguments]
        become(str(ROOT / "manage.py"), *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
