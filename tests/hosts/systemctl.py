"""In systemd's place, which cannot run in a chroot: starts a unit file's command as its user."""

import configparser
import contextlib
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

FOLDERS = ("/etc/systemd/system", "/lib/systemd/system")
STATE = Path("/run/units")
# To save time: no expert is compiled, and of the libraries only what is imported.
THRIFT = ("NUMBA_DISABLE_JIT=1", "PYTHONPYCACHEPREFIX=/var/lib/cardsite/bytecode")


def running(unit):
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        pid = int((STATE / f"{unit}.pid").read_text())
        if Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z":
            return pid
    return None


def start(unit):
    if running(unit):
        return
    file = configparser.ConfigParser(interpolation=None, strict=False)
    file.read(f"{folder}/{unit}.service" for folder in reversed(FOLDERS))
    service = file["Service"]
    become = ["setpriv", "--reset-env", "--init-groups"]
    become += [f"--reuid={service['User']}", f"--regid={service['User']}"]
    if service.get("AmbientCapabilities") == "CAP_NET_BIND_SERVICE":
        become += ["--inh-caps=+net_bind_service", "--ambient-caps=+net_bind_service"]
    with (STATE / f"{unit}.log").open("ab") as log:
        child = subprocess.Popen(
            [*become, "env", *THRIFT, *shlex.split(service["ExecStart"])],
            cwd=service.get("WorkingDirectory", "/"),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    (STATE / f"{unit}.pid").write_text(str(child.pid))


def stop(unit):
    if pid := running(unit):
        os.kill(pid, signal.SIGTERM)
    while running(unit):
        time.sleep(0.05)


if __name__ == "__main__":
    STATE.mkdir(exist_ok=True)
    match [word for word in sys.argv[1:] if word != "--quiet"]:
        case ["start", unit]:
            start(unit)
        case ["stop", unit]:
            stop(unit)
        case ["try-restart", unit]:
            if running(unit):
                stop(unit)
                start(unit)
        case ["is-active", unit]:
            sys.exit(0 if running(unit) else 3)
        case ["enable", unit]:
            (STATE / f"{unit}.enabled").touch()
        case ["daemon-reload"]:
            pass
        case words:
            sys.exit(f"The stand-in for systemctl does not know {words}.")
