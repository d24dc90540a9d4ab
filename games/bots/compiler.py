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

import psutil
from filelock import FileLock
from platformdirs import user_cache_path

BOTS_FOLDER = Path(__file__).resolve().parent
KEEP_SECONDS = 30 * 24 * 3600
# Many times what a small machine needs. Whatever waits for the expert waits no longer than this.
LONGEST_COMPILE_SECONDS = 20 * 60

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
    return _mark(package).exists()


def load(package: str) -> ModuleType:
    """Import a game's expert, compiling its kernel here unless another process has."""
    folder = cache_folder(package)
    if not is_compiled(package):
        logger.warning("Compiling the expert in %s. This happens once, and takes a while.", package)
        with FileLock(folder / "lock"):
            if not is_compiled(package):
                import_module(f"{package}.expert")
                _mark(package).touch()
                _remove_old_versions(folder)
    return import_module(f"{package}.expert")


def compile_apart(package: str) -> None:
    """Compile in a child, which keeps the compiler's memory and its hold on the GIL to itself."""
    if is_compiled(package):
        return
    child = subprocess.run(
        [sys.executable, "-m", __name__, package, str(os.getpid())],
        cwd=BOTS_FOLDER.parents[1],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        timeout=LONGEST_COMPILE_SECONDS,
        # Ctrl-C is for the server, which the child then follows out.
        start_new_session=True,
    )
    if child.returncode:
        complaint = child.stderr.decode(errors="replace")
        raise RuntimeError(f"The compiler exited with {child.returncode}: {complaint[-2000:]}")


def _mark(package: str) -> Path:
    return cache_folder(package) / f"compiled-{_processor()}"


@cache
def _processor() -> str:
    """Numba keeps apart the code for each kind of processor, and a cache may have been copied."""
    from llvmlite import binding  # type: ignore[import-untyped]

    chosen = [
        os.environ.get(f"NUMBA_{name}") for name in ("CPU_NAME", "CPU_FEATURES", "ENABLE_AVX")
    ]
    found = [binding.get_host_cpu_name()]
    # LLVM cannot list the features of every processor.
    with suppress(RuntimeError):
        found.append(binding.get_host_cpu_features().flatten())
    return hashlib.sha256(repr((chosen, found)).encode()).hexdigest()[:16]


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


def _exit_with(server: psutil.Process) -> None:
    # Not by reading standard input: on Windows, a thread that does so blocks NumPy's import.
    server.wait()
    os._exit(1)


if __name__ == "__main__":
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    threading.Thread(
        target=_exit_with, args=[psutil.Process(int(sys.argv[2]))], daemon=True
    ).start()
    load(sys.argv[1])
