"""The site, Redis and PostgreSQL as child processes, each on a free loopback port."""

import contextlib
import multiprocessing
import os
import pkgutil
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, Self

import django
import psutil
import psycopg

ROOT = Path(__file__).resolve().parents[2]
HOST = "127.0.0.1"
# The caller's own settings must never point a test at a real database, Redis or mail server.
SETTINGS = (
    *("DJANGO_SETTINGS_MODULE", "DJANGO_ALLOW_ASYNC_UNSAFE", "CARDSITE_DATA", "DATABASE_URL"),
    *("REDIS_URL", "EMAIL_URL", "ALLOWED_HOSTS", "HTTPS", "DEBUG", "TRUSTED_PROXIES"),
    "BACKUP_DIR",
)


class Missing(Exception):
    """A program is not installed."""


def program(*names: str) -> str:
    # Debian keeps PostgreSQL's server programs off an ordinary PATH.
    extra = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]), "/usr/sbin"]
    path = os.pathsep.join([os.environ.get("PATH", ""), *extra])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    raise Missing(names[0])


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])


def wait_until(condition: Callable[[], Any], what: str, seconds: float = 120) -> Any:
    give_up_at = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > give_up_at:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return found


class Process:
    """A program that listens on a port. It keeps its port and its folder through restarts."""

    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="cardsite-"))
        self.spawn_options: dict[str, Any] = {}
        self.child: subprocess.Popen[bytes] | None = None

    def command(self) -> Sequence[str]:
        raise NotImplementedError

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def pid(self) -> int:
        assert self.child
        return self.child.pid

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    @property
    def cpu_seconds(self) -> float:
        """Its own and its children's, living or not."""
        parent, total = psutil.Process(self.pid), 0.0
        for process in (parent, *parent.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
        return total

    @property
    def memory(self) -> int:
        return int(psutil.Process(self.pid).memory_info().rss)

    def start(self) -> Self:
        return self.spawn().wait()

    def spawn(self) -> Self:
        with (self.folder / "log").open("ab") as log:
            self.child = subprocess.Popen(
                self.command(),
                **{"cwd": self.folder, **self.spawn_options},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return self

    def wait(self) -> Self:
        wait_until(self._up, f"{type(self).__name__} to start")
        return self

    def settle(self) -> None:
        """Wait for what goes on after it starts listening, such as loading the experts."""

        def quiet() -> bool:
            before = self.cpu_seconds
            # Longer than a site waits before it loads them.
            time.sleep(3)
            return self.cpu_seconds - before < 0.09

        wait_until(quiet, f"{type(self).__name__} to settle", 600)

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((HOST, self.port)) == 0

    def stop(self) -> None:
        if self.child:
            self.child.send_signal(self.stop_signal)
            try:
                self.child.wait(30)
            except subprocess.TimeoutExpired:
                self.kill()

    def kill(self) -> None:
        if self.child:
            self.child.kill()
            self.child.wait()

    def _up(self) -> bool:
        if self.child and self.child.poll() is not None:
            raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log}")
        return self.answers()


class Site(Process):
    """`serve`. Give several the same `DATABASE_URL` and `SECRET_KEY` to make them one site."""

    def __init__(self, checkout: Path = ROOT, /, **settings: str) -> None:
        super().__init__()
        self.manage_py = str(checkout / "manage.py")
        inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
        self.environment: Mapping[str, str] = {
            **inherited,
            "CARDSITE_DATA": str(self.folder / "data"),
            "AUTO_BACKUP": "false",
            "AUTO_PRUNE": "false",
            **settings,
        }
        self.spawn_options = {"env": self.environment}
        self.url = f"http://{HOST}:{self.port}"

    def command(self) -> Sequence[str]:
        return [sys.executable, self.manage_py, "serve", "--port", str(self.port)]

    def manage(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, self.manage_py, *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def insider(self) -> ProcessPoolExecutor:
        """A process with this site's settings, and so with its database."""
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, spawn, _set_up_django, (dict(self.environment),))

    def inside(self, function: str, *args: Any) -> Any:
        """Call `module:function` there. It is named, so that the caller need not load Django."""
        with self.insider() as insider:
            return insider.submit(_call, function, *args).result()


def _set_up_django(environment: Mapping[str, str]) -> None:
    for name in SETTINGS:
        os.environ.pop(name, None)
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="cardsite.settings")
    django.setup()


def _call(function: str, *args: Any) -> Any:
    return pkgutil.resolve_name(function)(*args)


class Redis(Process):
    @property
    def url(self) -> str:
        return f"redis://{HOST}:{self.port}/0"

    def command(self) -> Sequence[str]:
        server = program("redis-server", "valkey-server")
        return [server, "--bind", HOST, "--port", str(self.port), "--save", ""]


class Postgres(Process):
    stop_signal = signal.SIGINT

    def __init__(self, *, waits_for_the_disk: bool = True) -> None:
        super().__init__()
        self.options = [] if waits_for_the_disk else ["-c", "fsync=off"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self.spawn_options = {"user": "nobody"}

    def command(self) -> Sequence[str]:
        data = self.folder / "data"
        if not data.exists():
            subprocess.run(
                [program("initdb"), "-U", "cardsite", "-A", "trust", "-E", "UTF8", "-N", data],
                cwd=self.folder,
                check=True,
                capture_output=True,
                **self.spawn_options,
            )
        server = [program("postgres"), "-D", str(data), "-k", str(self.folder)]
        return [*server, "-h", HOST, "-p", str(self.port), "-N", "200", *self.options]

    def url(self, database: str = "postgres") -> str:
        return f"postgres://cardsite@{HOST}:{self.port}/{database}"

    def answers(self) -> bool:
        try:
            psycopg.connect(self.url(), connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self, template: str = "template1") -> str:
        name = f"site_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as link:
            link.execute(f"CREATE DATABASE {name} TEMPLATE {template}".encode())
        return self.url(name)
