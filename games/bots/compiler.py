"""Where compiled kernels are kept, and compiling them once for every process on the machine."""

import hashlib
import logging
import os
import platform
import shutil
import stat
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from types import ModuleType

from filelock import FileLock
from platformdirs import user_cache_path

BOTS_FOLDER = Path(__file__).resolve().parent
KEEP_SECONDS = 30 * 24 * 3600

logger = logging.getLogger(__name__)


@cache
def cache_folder(package: str) -> Path:
    """Named after all the kernel's sources: Numba alone misses edits to an imported function."""
    game = package.rpartition(".")[2]
    digest = hashlib.sha256(f"{version('numba')} {sys.version} {platform.machine()}".encode())
    for source in kernel_sources(game):
        digest.update(source.read_bytes())
    folder = _cache_root() / f"{game}-{digest.hexdigest()[:16]}"
    folder.mkdir(exist_ok=True)
    return folder


def kernel_sources(game: str) -> list[Path]:
    patterns = ("kernel/*.py", f"{game}/kernel/*.py", f"{game}/cards.py")
    return [source for pattern in patterns for source in sorted(BOTS_FOLDER.glob(pattern))]


def is_compiled(package: str) -> bool:
    return (cache_folder(package) / "compiled").exists()


def load(package: str) -> ModuleType:
    """Import a game's expert, compiling its kernel here unless another process has."""
    folder = cache_folder(package)
    if not is_compiled(package):
        logger.warning("Compiling the expert in %s. This happens once, and takes a while.", package)
        with FileLock(folder / "lock"):
            if not is_compiled(package):
                import_module(f"{package}.expert")
                (folder / "compiled").touch()
                _remove_old_versions(folder)
    return import_module(f"{package}.expert")


def compile_apart(package: str) -> None:
    """Compile in a child, which keeps the compiler's memory and its hold on the GIL to itself."""
    if is_compiled(package):
        return
    with subprocess.Popen(
        [sys.executable, "-m", __name__, package],
        cwd=BOTS_FOLDER.parents[1],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        # Ctrl-C is for the server. The child follows it out by watching its standard input.
        start_new_session=True,
    ) as child:
        assert child.stderr is not None
        complaint = child.stderr.read().decode(errors="replace")
        if child.wait():
            raise RuntimeError(f"The compiler exited with {child.returncode}: {complaint[-2000:]}")


def _cache_root() -> Path:
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    root = (Path(chosen).resolve() if chosen else user_cache_path("cardsite")) / "kernels"
    with suppress(OSError):
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        if os.access(root, os.W_OK):
            return root
    # A service account often has no home. The cache holds code, so nobody else may own it.
    user = os.getuid() if hasattr(os, "getuid") else 0
    root = Path(tempfile.gettempdir()) / f"cardsite-kernels-{user}"
    root.mkdir(mode=0o700, exist_ok=True)
    found = root.lstat()
    if found.st_uid != user or not stat.S_ISDIR(found.st_mode):
        raise OSError(f"{root} is not ours. Set NUMBA_CACHE_DIR to a folder you can write to.")
    return root


def _remove_old_versions(current: Path) -> None:
    for folder in current.parent.glob(f"{current.name.rpartition('-')[0]}-*"):
        with suppress(OSError):
            if folder != current and time.time() - folder.stat().st_mtime > KEEP_SECONDS:
                shutil.rmtree(folder)


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    load(sys.argv[1])
