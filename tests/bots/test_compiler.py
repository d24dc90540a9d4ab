"""A kernel is compiled once, and every later process loads it."""

import os
import re
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from games.bots import compiler
from games.catalog import GAMES
from tests.bots.positions import bots_of, choices, hands, view_of
from tests.rig.processes import ROOT, wait_until

# Numba says when it saves what it has compiled, and when it loads that instead.
SAVED, LOADED = "[cache] data saved", "[cache] data loaded"
SEARCH = """
from tests.bots.test_compiler import searched
print(searched())
"""
TINY_KERNEL = """
from games.bots.kernel.bits import count, first, last
from games.bots.kernel.jit import entry

@entry("int64")
def measure(game, cards):
    return count(cards), first(cards), last(cards)
"""
TINY_EXPERT = """
from games.bots.kernel.jit import compiled
from tiny import kernel

measure = compiled(kernel.measure, kernel)
"""


def python(code, *arguments, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments],
        cwd=compiler.BOTS_FOLDER.parents[1],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def searched():
    turns = [(game, choices(hands(game, 1))[0]) for game in GAMES.values()]
    return [bots_of(game).expert.appraise(view_of(match), 5).values for game, match in turns]


def told(lines, about):
    return sum(line.startswith(about) for line in lines)


@pytest.mark.slow
def test_a_second_process_finds_the_same_values_without_compiling():
    values = searched()
    printed = python(SEARCH, NUMBA_DEBUG_CACHE="1")
    assert (printed[-1], told(printed, SAVED)) == (str(values), 0)
    assert told(printed, LOADED)


@pytest.mark.slow
def test_a_kernel_compiled_in_a_child_is_loaded_by_its_parent(tmp_path):
    (tmp_path / "tiny").mkdir()
    (tmp_path / "tiny/kernel.py").write_text(TINY_KERNEL)
    (tmp_path / "tiny/expert.py").write_text(TINY_EXPERT)
    code = "from games.bots import compiler; compiler.compile_apart('tiny')\n"
    code += "print(compiler.load('tiny').measure(0b101100))"
    folders = {"PYTHONPATH": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path)}
    printed = python(code, NUMBA_DEBUG_CACHE="1", **folders)
    assert (printed[-1], told(printed, SAVED), told(printed, LOADED)) == ("(3, 2, 5)", 0, 1)
    # A cache copied to another kind of processor is not taken for compiled.
    printed = python(code, NUMBA_DEBUG_CACHE="1", NUMBA_CPU_NAME="generic", **folders)
    assert (printed[-1], told(printed, SAVED), told(printed, LOADED)) == ("(3, 2, 5)", 0, 1)


@pytest.fixture
def stuck(tmp_path, monkeypatch):
    """An expert whose compiler writes its process's id to this file, and never ends."""
    (tmp_path / "stuck").mkdir()
    pid = tmp_path / "pid"
    (tmp_path / "stuck/expert.py").write_text(
        f"import os, time\nprint(os.getpid(), file=open({str(pid)!r}, 'w'), flush=True)\n"
        "time.sleep(600)"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    return pid


def test_a_compiler_that_hangs_is_given_up(stuck, monkeypatch):
    monkeypatch.setattr(compiler, "LONGEST_COMPILE_SECONDS", 0.2)
    with pytest.raises(subprocess.TimeoutExpired):
        compiler.compile_apart("stuck")


def test_the_compiler_ends_with_a_server_that_is_killed(stuck):
    code = "from games.bots import compiler; compiler.compile_apart('stuck')"
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT) as server:
        pid = wait_until(lambda: stuck.exists() and stuck.read_text(), "the compiler")
        child = psutil.Process(int(pid))
        server.kill()

    def ended():
        with suppress(psutil.NoSuchProcess):
            return child.status() == psutil.STATUS_ZOMBIE
        return True

    wait_until(ended, "the compiler to end")


@pytest.mark.parametrize("game", GAMES)
def test_a_kernel_imports_nothing_of_ours_that_its_cache_is_not_named_after(game):
    sources = compiler.kernel_sources(game)
    imported = {
        name
        for source in sources
        for name in re.findall(r"^from games\.(\S+) import", source.read_text(), re.MULTILINE)
    }
    files = {compiler.BOTS_FOLDER.parent / f"{name.replace('.', '/')}.py" for name in imported}
    assert {file.name for file in files - set(sources) if file.exists()} == {"compiler.py"}


def test_the_site_starts_without_importing_numba():
    assert python(
        "import sys, games.catalog, games.bots.runner; print('numba' in sys.modules)"
    ) == ["False"]


@pytest.fixture
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(compiler, "BOTS_FOLDER", tmp_path)
    return compiler.cache_folder.__wrapped__


@pytest.mark.parametrize("source", ["kernel/bits.py", "whist/kernel/rules.py"])
def test_editing_any_source_of_a_kernel_gives_it_a_new_cache(cache_folder, tmp_path, source):
    (tmp_path / source).parent.mkdir(parents=True)
    (tmp_path / source).write_text("TRICKS = 13")
    before = cache_folder("bots.whist")
    assert cache_folder("bots.whist") == before
    (tmp_path / source).write_text("TRICKS = 12")
    assert cache_folder("bots.whist") != before


def test_an_account_with_no_cache_folder_gets_a_temporary_one(cache_folder, tmp_path, monkeypatch):
    (tmp_path / "cache").write_text("A file, where a folder should be.")
    monkeypatch.setattr(compiler.tempfile, "gettempdir", lambda: str(tmp_path))
    assert cache_folder("bots.whist").parent.name.startswith("cardsite-kernels-")
