"""The course of strategy."""

import html
import json
import re

import pytest

from games.catalog import CATALOG
from games.practice.course import lessons

POSITIONS = {
    f"{game}/{lesson.slug}/{number}": (game, position)
    for game in CATALOG
    for lesson in lessons(game).values()
    for number, position in enumerate(lesson.positions, 1)
}
# In points or chips: an answer beats every other action by more, and another answer by less.
MARGIN = 0.1
LEVEL = 0.15


@pytest.mark.parametrize("name", POSITIONS)
def test_the_expert_clearly_agrees_with_the_answer(name):
    game, position = POSITIONS[name]
    assert position.match.to_act == 0
    appraisal = CATALOG[game].bots.expert.appraise(position.match.view(0), 0)
    assert appraisal.best in position.answers
    wrong = set(appraisal.values) - set(position.answers)
    for _ in range(2):
        appraisal = appraisal.further(*position.answers, max(wrong, key=appraisal.values.get))
    values = appraisal.values
    for answer in position.answers:
        assert max(values.values()) - values[answer] < LEVEL
        for other in wrong:
            assert values[answer] - values[other] > max(MARGIN, 2 * appraisal.noise(answer, other))


@pytest.mark.django_db
@pytest.mark.parametrize("game", CATALOG)
def test_every_lesson_is_posed_without_its_answers(client, game):
    assert len(lessons(game)) == 8
    for lesson in lessons(game).values():
        here = f"/practice/{game}/{lesson.slug}/"
        assert here in client.get("/practice/").text
        assert lesson.title in client.get(here).text
        page = html.unescape(re.search('data-puzzles="(.*?)"', client.get(f"{here}play/").text)[1])
        for posed, position in zip(json.loads(page)["puzzles"], lesson.positions, strict=True):
            assert set(posed) == {"room", "state", "ask", "url", "key"}
            assert posed["state"]["view"]["exposed"] is None
            assert {*position.wrong, *position.answers} == set(position.match.legal())
            wrong, why = next(iter(position.wrong.items()))
            refused = client.post(posed["url"], {"action": wrong}).json()
            assert refused == {"right": False, "show": None, "say": why}
            assert client.post(posed["url"], {"action": position.answers[-1]}).json()["right"]
            assert client.post(posed["url"]).json()["show"] == position.answers[0]
