"""Runs bots for live tables, off the event loop. When the expert cannot answer, `club` does."""

import asyncio
import logging
import threading
import time
import traceback
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from games.bots import compiler, review
from games.bots.players import Bots, Hint
from games.engine.actions import Action
from games.engine.view import View

__all__ = [
    "Hint",
    "Unavailable",
    "fallbacks",
    "grade",
    "hint",
    "load_compiled",
    "move",
    "searches",
    "warm_up",
]

# Searches that may be running or waiting, and the seconds a table waits for its own. A full queue
# usually clears within the pause that a bot makes anyway.
MOST_WAITING = 32
PATIENCE = 2.5
# A busy site slows a review down, but never stops it.
LONGEST_YIELD = 1.0
SECONDS_BETWEEN_LOGS = 60.0

logger = logging.getLogger(__name__)

# For the metrics: searches answered by game, and `club` moves by game and reason.
searches: Counter[str] = Counter()
fallbacks: Counter[tuple[str, str]] = Counter()

_searcher = ThreadPoolExecutor(1, thread_name_prefix="search")
_waiting: set[Future[Action]] = set()
_quiet = threading.Condition()
# By package: true once the kernel is loaded, false if it cannot be.
_loaded: dict[str, Future[bool]] = {}
_loading = threading.Lock()
_logged_at: dict[tuple[str, str], float] = {}


class Unavailable(Exception):
    """The game's kernel could not be compiled. The log says why."""


def warm_up(all_bots: Iterable[Bots], after: float = 0) -> None:
    """Start loading the kernels, after so many seconds. Returns at once."""
    with _quiet:
        for bots in all_bots:
            if bots.package not in _loaded:
                _loaded[bots.package] = loaded = Future[bool]()
                loader = threading.Timer(after, _load, (bots, loaded))
                loader.name, loader.daemon = "kernel", True
                loader.start()


def load_compiled(all_bots: Iterable[Bots]) -> None:
    """Load the kernels that need no compiling, and wait the second or two that it takes."""
    for bots in all_bots:
        # `warm_up` meets the same trouble later, and logs it.
        with suppress(OSError):
            if compiler.is_compiled(bots.package):
                _kernel(bots).result()


async def move(bots: Bots, level: str, view: View, seed: int) -> Action:
    if level != "expert" or len(view.legal) == 1:
        return bots.choose(level, view, seed)
    loaded = _kernel(bots)
    if not loaded.done():
        return _club_moves(bots, view, "compiling")
    if not loaded.result():
        return _club_moves(bots, view, "failed")
    if len(_waiting) >= MOST_WAITING:
        return _club_moves(bots, view, "overloaded")
    try:
        action = await asyncio.wait_for(asyncio.wrap_future(_search(bots, view, seed)), PATIENCE)
    except TimeoutError:
        return _club_moves(bots, view, "overloaded")
    except Exception as error:
        return _club_moves(bots, view, "failed", _without_cards(error))
    if action not in view.legal:
        return _club_moves(bots, view, "failed", "\nThe search chose an illegal action.")
    searches[view.game] += 1
    return action


async def hint(bots: Bots, view: View, seed: int) -> Hint:
    action = await move(bots, "expert", view, seed)
    return Hint(action, bots.why(view, action))


def grade(bots: Bots, decision: review.Decision) -> review.Grade:
    """For a background thread: waits for the kernel, and lets live tables search first."""
    if not _kernel(bots).result():
        raise Unavailable
    with _quiet:
        _quiet.wait_for(lambda: not _waiting, LONGEST_YIELD)
    return review.grade(bots, decision)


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


def _search(bots: Bots, view: View, seed: int) -> Future[Action]:
    search = _searcher.submit(bots.choose, "expert", view, seed)
    with _quiet:
        _waiting.add(search)
    search.add_done_callback(_searched)
    return search


def _searched(search: Future[Action]) -> None:
    with _quiet:
        _waiting.discard(search)
        if not _waiting:
            _quiet.notify_all()


def _club_moves(bots: Bots, view: View, reason: str, detail: str = "") -> Action:
    kind, now = (view.game, reason), time.monotonic()
    fallbacks[kind] += 1
    if kind not in _logged_at or now - _logged_at[kind] >= SECONDS_BETWEEN_LOGS:
        _logged_at[kind] = now
        logger.warning(
            "Club moved for the %s expert (%s), %d in all.%s", *kind, fallbacks[kind], detail
        )
    return bots.club(view)


def _without_cards(error: Exception) -> str:
    """Where it happened but not its message, which may name cards in a hand still being played."""
    return f"\n{''.join(traceback.format_tb(error.__traceback__))}{type(error).__name__}"
