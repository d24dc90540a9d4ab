"""Where the expert cannot be had, its pages say so, and nothing waits for it."""

import pytest

from games.bots import runner
from games.daily.models import Attempt
from tests.daily.days import TODAY, account, begin, finish


@pytest.fixture
def euchres_expert_is(monkeypatch):
    def become(state):
        states = {"games.bots.euchre": state}
        monkeypatch.setattr(runner, "readiness", lambda bots: states.get(bots.package, "ready"))

    return become


def test_pages_say_when_it_is_getting_ready(clock, euchres_expert_is):
    ann = account("Ann")
    pages = ("/daily/", TODAY, f"/t/{begin(ann).code}/", "/history/progress/euchre/")
    for state in ("preparing", "ready"):
        euchres_expert_is(state)
        for page in pages:
            assert ("expert is getting ready" in ann.get(page).text) == (state != "ready"), page


def test_the_days_one_try_is_not_spent_against_other_bots(clock, euchres_expert_is):
    euchres_expert_is("failed")
    ann = account("Ann")
    assert "The Euchre expert is not working" in ann.post("/daily/euchre/").text
    assert not Attempt.objects.exists()
    assert begin(ann, "sheepshead")


def test_a_result_does_not_wait_for_a_par_that_will_not_come(clock, euchres_expert_is):
    finish(begin(ann := account("Ann")))
    assert "data-pending" in ann.get(TODAY).text
    euchres_expert_is("failed")
    page = ann.get(TODAY).text
    assert "The Euchre expert is not working" in page
    assert "data-pending" not in page
