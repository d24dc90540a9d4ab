"""A table never waits for the expert: `club` moves instead, and that is logged and counted."""

import asyncio
import importlib.util
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from games.bots import compiler
from games.bots import runner as shared_runner
from games.bots.euchre import BOTS
from tests.bots.euchre.positions import position

# Club orders here, so "order alone" can only have come from the search.
VIEW = position("dealer", "JH 9H TS 9S AC", "QH", "pass, pass, pass")
A_LONG_TIME = 120

pytestmark = pytest.mark.asyncio


@pytest.fixture
def runner():
    """A copy with counts and a search thread of its own, apart from other tests' tables."""
    module = importlib.util.module_from_spec(shared_runner.__spec__)
    module.__spec__.loader.exec_module(module)
    module.PATIENCE = A_LONG_TIME
    yield module
    module._searcher.shutdown()


@pytest.fixture
def gate(runner):
    """Holds a search up. It opens before the search thread is waited for."""
    event = threading.Event()
    yield event
    event.set()


def searching(appraise):
    """Euchre's bots with another search."""
    bots = replace(BOTS)
    vars(bots)["expert"] = SimpleNamespace(appraise=appraise)
    return bots


def goes_alone(view, seed, others):
    return SimpleNamespace(best="order alone")


def ready(runner, bots):
    assert runner._kernel(bots).result(600)
    return bots


async def test_the_real_expert_answers_as_it_does_outside_a_server(runner):
    await asyncio.to_thread(ready, runner, BOTS)
    assert await runner.hint(BOTS, VIEW, 5) == BOTS.hint("expert", VIEW, 5)
    assert (runner.searches, runner.fallbacks) == ({"euchre": 1}, {})


async def test_the_lower_levels_load_no_kernel(runner):
    assert await runner.move(BOTS, "club", VIEW, 0) == "order"
    assert await runner.move(BOTS, "beginner", VIEW, 0) == BOTS.beginner(VIEW)
    assert not runner._loaded


async def test_club_moves_until_the_kernel_has_compiled(runner, gate, monkeypatch, caplog):
    monkeypatch.setattr(compiler, "compile_apart", lambda package: gate.wait())
    bots = searching(goes_alone)
    assert await runner.move(bots, "expert", VIEW, 0) == "order"
    hint = await runner.hint(bots, VIEW, 0)
    assert (hint.action, hint.level) == ("order", "club")
    assert hint.why.startswith("The expert is busy")
    assert runner.fallbacks == {("euchre", "compiling"): 2}
    assert caplog.messages == ["Club moved for the euchre expert (compiling), 1 in all."]
    gate.set()
    assert await runner.move(ready(runner, bots), "expert", VIEW, 0) == "order alone"


async def test_a_move_does_not_hurry_a_kernel_that_was_put_off(runner, gate, monkeypatch):
    monkeypatch.setattr(compiler, "compile_apart", lambda package: gate.set())
    bots = searching(goes_alone)
    runner.warm_up([bots], after=24 * 3600)
    assert await runner.move(bots, "expert", VIEW, 0) == "order"
    assert not gate.wait(0.1)


@pytest.mark.parametrize(("compiled", "action"), [(True, "order alone"), (False, "order")])
async def test_a_server_waits_only_for_compiled_kernels(
    runner, gate, monkeypatch, compiled, action
):
    monkeypatch.setattr(compiler, "is_compiled", lambda package: compiled)
    monkeypatch.setattr(compiler, "compile_apart", lambda package: compiled or gate.wait())
    runner.load_compiled([bots := searching(goes_alone)])
    assert await runner.move(bots, "expert", VIEW, 0) == action


async def test_club_moves_when_the_kernel_cannot_be_compiled(runner, caplog):
    bots = replace(BOTS, package="tests.bots.no_such_game")
    assert not runner._kernel(bots).result(A_LONG_TIME)
    assert "No module named 'tests.bots.no_such_game'" in caplog.text
    assert await runner.move(bots, "expert", VIEW, 0) == "order"
    assert runner.fallbacks == {("euchre", "failed"): 1}
    with pytest.raises(runner.Unavailable):
        runner.yield_to_tables(bots)


async def test_a_search_that_fails_is_logged_without_its_cards(runner, caplog):
    def fails(view, seed, others):
        raise KeyError(view.holding[0])

    assert await runner.move(ready(runner, searching(fails)), "expert", VIEW, 0) == "order"
    assert (runner.searches, runner.fallbacks) == ({}, {("euchre", "failed"): 1})
    assert "in fails" in caplog.text
    assert "KeyError" in caplog.text
    assert "JH" not in caplog.text


async def test_an_illegal_answer_is_not_passed_on(runner, caplog):
    bots = searching(lambda view, seed, others: SimpleNamespace(best="call S"))
    assert await runner.move(ready(runner, bots), "expert", VIEW, 0) == "order"
    assert "illegal action" in caplog.text


async def test_a_table_stops_waiting_for_a_slow_search(runner, gate, caplog):
    bots = ready(runner, searching(lambda *asked: gate.wait() and goes_alone(*asked)))
    runner.PATIENCE = 0.01
    for _ in range(2 * runner.MOST_WAITING):
        assert await runner.move(bots, "expert", VIEW, 0) == "order"
    assert runner.fallbacks == {("euchre", "overloaded"): 2 * runner.MOST_WAITING}
    assert len(caplog.messages) == 1
    runner.PATIENCE = A_LONG_TIME
    gate.set()
    assert await runner.move(bots, "expert", VIEW, 0) == "order alone"


async def test_beyond_a_full_queue_club_moves_at_once(runner, gate):
    bots = ready(runner, searching(lambda *asked: gate.wait() and goes_alone(*asked)))
    queued = asyncio.gather(
        *(runner.move(bots, "expert", VIEW, 0) for _ in range(runner.MOST_WAITING))
    )
    await asyncio.sleep(0)
    assert await runner.move(bots, "expert", VIEW, 0) == "order"
    gate.set()
    assert set(await queued) == {"order alone"}
    assert runner.fallbacks == {("euchre", "overloaded"): 1}


@pytest.mark.parametrize(("longest_yield", "yields"), [(A_LONG_TIME, True), (0, False)])
async def test_a_review_lets_tables_search_first_but_not_for_ever(
    runner, gate, longest_yield, yields
):
    runner.LONGEST_YIELD, runner.THREADS = longest_yield, 1
    at_a_table = ready(runner, searching(lambda *asked: gate.wait() and goes_alone(*asked)))
    live = asyncio.create_task(runner.move(at_a_table, "expert", VIEW, 0))
    await asyncio.sleep(0)
    graded = asyncio.create_task(asyncio.to_thread(runner.yield_to_tables, at_a_table))
    done, _ = await asyncio.wait([graded], timeout=0.1 if yields else A_LONG_TIME)
    assert bool(done) != yields
    gate.set()
    assert await asyncio.gather(live, graded) == ["order alone", None]


async def test_a_patient_table_waits_for_the_compiler_and_through_any_load(
    runner, gate, monkeypatch
):
    monkeypatch.setattr(compiler, "compile_apart", lambda package: gate.wait())
    runner.PATIENCE = runner.MOST_WAITING = 0
    bots = searching(goes_alone)
    leaves, stays = (
        asyncio.create_task(runner.move(bots, "expert", VIEW, 0, patient=True)) for _ in range(2)
    )
    await asyncio.sleep(0)
    leaves.cancel()
    await asyncio.wait([leaves])
    gate.set()
    assert (await stays, runner.fallbacks) == ("order alone", {})


async def test_there_are_as_many_searches_at_once_as_cores(runner):
    together = threading.Barrier(runner.THREADS, timeout=A_LONG_TIME)
    bots = ready(runner, searching(lambda *asked: (together.wait(), goes_alone(*asked))[1]))
    moves = (runner.move(bots, "expert", VIEW, 0) for _ in range(runner.THREADS))
    assert set(await asyncio.gather(*moves)) == {"order alone"}
