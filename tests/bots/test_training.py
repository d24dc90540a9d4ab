"""The trainer learns from nothing, the same way every time."""

import shutil
from importlib import import_module

import numpy as np
import pytest

from games.bots import training, weights
from games.bots.euchre import RECIPE
from games.catalog import CATALOG


def shipped_weights(slug):
    kernel = import_module(f"games.bots.{slug}.kernel")
    return kernel, weights.load(weights.folder_of(f"games.bots.{slug}"), kernel)


@pytest.mark.slow
def test_a_run_that_was_stopped_carries_on_to_the_same_weights(tmp_path, monkeypatch):
    for name, value in {"TABLES": 20, "DEALS_A_STEP": 20, "STEPS_A_CHECKPOINT": 5}.items():
        monkeypatch.setattr(training, name, value)
    recipe = RECIPE._replace(steps=(3, 3, 3), hands=20)
    checkpoint, whole = tmp_path / "run.npz", training.train(recipe, seed=1)
    # The last four steps are in no checkpoint, so the second run takes them again.
    for _ in range(2):
        assert np.array_equal(training.train(recipe, 1, checkpoint), whole)
    strong, ordinary, adapted = whole.reshape(3, -1)
    assert (strong != ordinary).any()
    assert (strong != adapted).any()
    with pytest.raises(SystemExit, match="another game, seed or length"):
        training.main(["euchre", "--seed=2", f"--checkpoint={checkpoint}"])


@pytest.mark.parametrize("slug", CATALOG)
def test_weights_that_do_not_fit_the_kernel_are_refused(slug, tmp_path):
    kernel, _ = shipped_weights(slug)
    rows = kernel.NETWORKS * kernel.ROWS
    for name, shape in [
        (weights.POLICY, (rows - 1, 64)),
        (weights.POLICY, (rows, 63)),
        (weights.STYLES, (1, rows, 64)),
    ]:
        for file in weights.STEP:
            shutil.copy(weights.folder_of(f"games.bots.{slug}") / file, tmp_path)
        np.savez(tmp_path / name, weights=np.zeros(shape, np.int8))
        with pytest.raises(ValueError, match=f"{name} .* Train them again"):
            weights.load(tmp_path, kernel)


@pytest.mark.parametrize("slug", CATALOG)
def test_there_are_rows_for_more_house_rules_and_they_say_nothing_yet(slug):
    kernel, shipped = shipped_weights(slug)
    networks, spare = shipped.reshape(-1, kernel.ROWS, 64), kernel.SPARE_ROWS
    assert len(spare) >= 8
    assert not networks[:, spare].any()
    assert networks[:, spare.start - 1].any()


def test_the_shipped_weights_are_small():
    files = [
        weights.folder_of(f"games.bots.{slug}") / name for slug in CATALOG for name in weights.STEP
    ]
    assert sum(file.stat().st_size for file in files) < 3_000_000
