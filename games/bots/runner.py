"""Runs bots for live tables, off the event loop. When the expert cannot answer, `club` does."""

import asyncio
import logging
import os
import threading
import time
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Literal

from games.bots import compiler, review
from games.bots.others import STRANGERS, Others
from games.bots.players import Advice, Bots, can_be_counted
from games.engine.actions import Action
from games.engine.decisions import Decision
from games.engine.view import View
from games.faults import without_message

__all__ = [
    "Advice",
    "Unavailable",
    "fallbacks",
    "grade",
    "hint",
    "load_compiled",
    "move",
    "readiness",
    "searches",
    "warm_up",
    "yield_to_tables",
]

# A search holds no GIL, so there is a thread for each core that this process may use.
THREADS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# Searches that may be running or waiting, and the seconds a table waits for its own. A full queue
# usually clears within the pause that a bot makes anyway.
MOST_WAITING = 32 * THREADS
PATIENCE = 2.5
# A busy site slows a review down, but never stops it.
LONGEST_YIELD = 1.0
SECONDS_BETWEEN_LOGS = 60.0
FROM_CLUB = "The expert is {}, so this is a club player's advice."

logger = logging.getLogger(__name__)

# For the metrics: searches answered by game, and `club` moves by game and reason.
searches: Counter[str] = Counter()
fallbacks: Counter[tuple[str, str]] = Counter()

_searcher = ThreadPoolExecutor(THREADS, thread_name_prefix="search")
_waiting: set[Future[Action]] = set()
_quiet = threading.Condition()
# By package: true once the kernel is loaded, false if it cannot be.
_loaded: dict[str, Future[bool]] = {}
_loading = threading.Lock()
_logged_at: dict[tuple[str, str], float] = {}


class Unavailable(Exception):
    """The game's kernel could not be compiled. The log says why."""


class _NoAnswer(Exception):
    """The reason for the metric, and any detail for the log."""


def warm_up(all_bots: Iterable[Bots], after: float = 0) -> None:
    """Start loading the kernels, after so many seconds. Returns at once."""
    with _quiet:
        for bots in all_bots:
            if bots.has_expert and bots.package not in _loaded:
                _loaded[bots.package] = loaded = Future[bool]()
                # So that a table which stops waiting cannot cancel it for the others.
                loaded.set_running_or_notify_cancel()
                loader = threading.Timer(after, _load, (bots, loaded))
                loader.name, loader.daemon = "kernel", True
                loader.start()


def load_compiled(all_bots: Iterable[Bots]) -> None:
    """Load the kernels that need no compiling, and wait the second or two that it takes."""
    for bots in all_bots:
        # `warm_up` meets the same trouble later, and logs it.
        with suppress(OSError):
            if bots.has_expert and compiler.is_compiled(bots.package):
                _kernel(bots).result()


def readiness(bots: Bots) -> Literal["ready", "preparing", "failed"]:
    """For pages to tell. A kernel that nobody has asked for is loaded by the first who does."""
    if (loaded := _loaded.get(bots.package)) is None:
        return "ready"
    if loaded.done():
        return "ready" if loaded.result() else "failed"
    # One that is compiled is only a moment away.
    with suppress(OSError):
        if compiler.is_compiled(bots.package):
            return "ready"
    return "preparing"


async def move(
    bots: Bots,
    level: str,
    view: View,
    seed: int,
    others: Others = STRANGERS,
    *,
    patient: bool = False,
) -> Action:
    """A `patient` table waits however long it takes, so the view and seed decide its answer."""
    if level == "beginner" or len(view.legal) == 1 or not bots.has_expert:
        return bots.choose(level, view, seed)
    if level == "club":
        return await _counted_move(bots, view, patient)
    return await _searched_move(bots, view, seed, others, patient) or bots.club(view)


async def hint(bots: Bots, view: View, seed: int) -> Advice:
    """It takes the others for strangers, as the review does, so that the two agree."""
    if len(view.legal) == 1 or not bots.has_expert:
        return bots.hint("expert" if bots.has_expert else "club", view, seed)
    if action := await _searched_move(bots, view, seed, STRANGERS, patient=False):
        return Advice(action, bots.why(view, action), "expert")
    action = bots.club(view)
    excuse = FROM_CLUB.format("not available" if readiness(bots) == "failed" else "busy")
    return Advice(action, f"{excuse} {bots.why(view, action)}", "club")


def yield_to_tables(bots: Bots) -> None:
    """For a background thread, before each search: waits for the kernel, and for a free core."""
    if not _kernel(bots).result():
        raise Unavailable
    with _quiet:
        _quiet.wait_for(lambda: len(_waiting) < THREADS, LONGEST_YIELD)


def grade(bots: Bots, decision: Decision) -> review.Grade:
    """Searches in the calling thread, so that no table's search ever queues behind it."""
    yield_to_tables(bots)
    return review.grade(bots, decision, pause=lambda: yield_to_tables(bots))


async def _counted_move(bots: Bots, view: View, patient: bool) -> Action:
    """`club` counts out an ending with the kernel when it can, and otherwise goes by its rules."""
    if can_be_counted(view) and (patient or bots.package in _loaded):
        with suppress(_NoAnswer):
            return await _answer(bots, "club", view, 0, STRANGERS, patient)
    return bots.club(view)


async def _searched_move(
    bots: Bots, view: View, seed: int, others: Others, patient: bool
) -> Action | None:
    """None, counted and logged, when `club` must move instead."""
    try:
        action = await _answer(bots, "expert", view, seed, others, patient)
    except _NoAnswer as why:
        _count_fallback(view, *why.args)
        return None
    searches[view.game] += 1
    return action


async def _answer(
    bots: Bots, level: str, view: View, seed: int, others: Others, patient: bool
) -> Action:
    loaded = _kernel(bots)
    if patient:
        await asyncio.wrap_future(loaded)
    if not loaded.done():
        raise _NoAnswer("compiling")
    if not loaded.result():
        raise _NoAnswer("failed")
    if len(_waiting) >= MOST_WAITING and not patient:
        raise _NoAnswer("overloaded")
    try:
        search = asyncio.wrap_future(_search(bots, level, view, seed, others))
        action = await asyncio.wait_for(search, None if patient else PATIENCE)
    except TimeoutError:
        raise _NoAnswer("overloaded") from None
    except Exception as error:
        raise _NoAnswer("failed", without_message(error)) from None
    if action not in view.legal:
        raise _NoAnswer("failed", "\nThe search chose an illegal action.")
    return action


def _kernel(bots: Bots) -> Future[bool]:
    warm_up([bots])
    return _loaded[bots.package]


def _load(bots: Bots, loaded: Future[bool]) -> None:
    try:
        # One compiler at a time leaves a core for the tables.
        with _loading:
            compiler.compile_apart(bots.package)
            _ = bots.expert
    except Exception:
        logger.exception("Cannot load the expert in %s; club plays in its place.", bots.package)
        loaded.set_result(False)
    else:
        loaded.set_result(True)


def _search(bots: Bots, level: str, view: View, seed: int, others: Others) -> Future[Action]:
    search = _searcher.submit(bots.choose, level, view, seed, others)
    with _quiet:
        _waiting.add(search)
    search.add_done_callback(_searched)
    return search


def _searched(search: Future[Action]) -> None:
    with _quiet:
        _waiting.discard(search)
        if len(_waiting) < THREADS:
            _quiet.notify_all()


def _count_fallback(view: View, reason: str, detail: str = "") -> None:
    kind, now = (view.game, reason), time.monotonic()
    fallbacks[kind] += 1
    if kind not in _logged_at or now - _logged_at[kind] >= SECONDS_BETWEEN_LOGS:
        _logged_at[kind] = now
        logger.warning(
            "Club moved for the %s expert (%s), %d in all.%s", *kind, fallbacks[kind], detail
        )
