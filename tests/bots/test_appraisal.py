"""How the expert settles on an action, once the search has put a value on each."""

import numpy as np
import pytest

from games.bots import trials
from games.bots.appraisal import Appraisal


def best(usual, odd, noise, frowned_on=()):
    return Appraisal({"usual": usual, "odd": odd}, lambda *_: noise, "usual", frowned_on).best


def test_the_conventional_action_stands_within_noise():
    assert best(0.50, 0.53, noise=0.04) == "usual"
    assert best(0.50, 0.55, noise=0.04) == "odd"


def test_a_sure_trifle_is_not_worth_surprising_a_partner_for():
    assert best(0.500, 0.502, noise=0) == "usual"


def test_an_action_that_partners_frown_on_needs_a_measurable_gain():
    assert best(0.50, 0.60, noise=0.04, frowned_on={"odd"}) == "usual"
    assert best(0.50, 0.52, noise=0, frowned_on={"odd"}) == "usual"
    assert best(0.50, 0.65, noise=0.04, frowned_on={"odd"}) == "odd"


def test_when_every_action_is_frowned_on_the_best_is_taken():
    assert best(0.50, 0.60, noise=0.04, frowned_on={"usual", "odd"}) == "odd"


def test_luck_that_two_actions_share_is_no_noise_between_them():
    outcomes = np.array([[2.0, -2.0], [3.0, -1.0], [2.0, 2.0]])
    values, noise = trials.weigh(["one", "more", "steady"], outcomes, np.array([6.0, 2.0]))
    assert values == {"one": 1, "more": 2, "steady": 2}
    assert noise("one", "more") == 0
    assert noise("one", "steady") == pytest.approx(0.75 * 2**0.5)
