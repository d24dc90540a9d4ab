"""The trainer learns from nothing, the same way every time."""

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


def test_the_shipped_weights_fit_their_kernels_and_are_small():
    for entry in CATALOG.values():
        expert = entry.bots.expert
        assert len(expert.weights) == expert.kernel.NETWORKS * expert.kernel.ROWS
    files = [weights.file_of(entry.bots.package) for entry in CATALOG.values()]
    assert sum(file.stat().st_size for file in files) < 3_000_000
