"""A kernel is compiled once, and every later process loads it."""

import os
import subprocess
import sys

import pytest

from games.bots import compiler
from games.catalog import CATALOG

COUNT_COMPILATIONS = """
import sys
from numba.core import event
from games.bots import compiler

with event.install_recorder("numba:compile") as compilations:
    for package in sys.argv[1:]:
        expert = compiler.load(package)
    {then}
print(len(compilations.buffer))
"""
PLAY_AND_REVIEW = "from tests.bots.test_compiler import play_and_review; play_and_review()"
TINY_KERNEL = """
from games.bots.kernel.bits import count, highest, lowest
from games.bots.kernel.jit import entry

@entry("UniTuple(int64, 3)(int64)")
def measure(cards):
    return count(cards), lowest(cards), highest(cards)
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


def play_and_review():
    import random

    from games.bots import review
    from games.engine.decisions import decisions
    from tests.playing import finished_match

    for entry in CATALOG.values():
        match = finished_match(entry.game, random.Random(1), {"hands": 1})
        for decision in decisions(match, 0):
            review.grade(entry.bots, decision)


def test_a_second_process_searches_without_compiling():
    packages = [entry.bots.package for entry in CATALOG.values()]
    for package in packages:
        compiler.load(package)
    assert python(COUNT_COMPILATIONS.format(then=PLAY_AND_REVIEW), *packages) == ["0"]


def test_a_kernel_compiled_in_a_child_is_loaded_by_its_parent(tmp_path):
    (tmp_path / "tiny").mkdir()
    (tmp_path / "tiny/kernel.py").write_text(TINY_KERNEL)
    (tmp_path / "tiny/expert.py").write_text("from tiny.kernel import measure")
    code = "from games.bots import compiler; compiler.compile_apart('tiny')"
    code += COUNT_COMPILATIONS.format(then="print(expert.measure(0b101100))")
    printed = python(code, "tiny", PYTHONPATH=str(tmp_path), NUMBA_CACHE_DIR=str(tmp_path))
    assert printed == ["(3, 2, 5)", "0"]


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
