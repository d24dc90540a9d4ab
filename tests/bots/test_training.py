"""The trainer learns from nothing, the same way every time."""

from importlib import import_module

import numpy as np
import pytest

from games.bots import training, weights
from games.catalog import CATALOG


@pytest.mark.slow
def test_a_run_that_was_stopped_carries_on_to_the_same_weights(tmp_path, monkeypatch):
    for name, value in {"TABLES": 20, "DEALS_A_STEP": 20, "STEPS_A_CHECKPOINT": 4}.items():
        monkeypatch.setattr(training, name, value)
    checkpoint, whole = tmp_path / "run.npz", training.train("euchre", 6, seed=1)
    # The last two steps are in no checkpoint, so the second run takes them again.
    for _ in range(2):
        assert np.array_equal(training.train("euchre", 6, 1, checkpoint), whole)
    assert not np.array_equal(training.train("euchre", 7, seed=1), whole)
    with pytest.raises(SystemExit, match="another game, seed or length"):
        training.main(["euchre", "--steps=6", "--seed=2", f"--checkpoint={checkpoint}"])


@pytest.mark.parametrize("slug", CATALOG)
def test_weights_that_do_not_fit_the_kernel_are_refused(slug, tmp_path):
    kernel = import_module(f"games.bots.{slug}.kernel")
    shipped = weights.load(weights.file_of(f"games.bots.{slug}"), kernel)
    for wrong in (shipped[:-1], shipped[:, :-1], shipped.ravel()):
        weights.save(tmp_path / "policy.npz", wrong)
        with pytest.raises(ValueError, match="Train them again"):
            weights.load(tmp_path / "policy.npz", kernel)


@pytest.mark.parametrize("slug", CATALOG)
def test_there_are_rows_for_more_house_rules_and_they_say_nothing_yet(slug):
    kernel = import_module(f"games.bots.{slug}.kernel")
    shipped = weights.load(weights.file_of(f"games.bots.{slug}"), kernel)
    networks, spare = shipped.reshape(kernel.NETWORKS, kernel.ROWS, -1), kernel.SPARE_ROWS
    assert len(spare) >= 8
    assert not networks[:, spare].any()
    assert networks[:, spare.start - 1].any()


def test_the_shipped_weights_are_small():
    files = [weights.file_of(f"games.bots.{slug}") for slug in CATALOG]
    assert sum(file.stat().st_size for file in files) < 3_000_000
