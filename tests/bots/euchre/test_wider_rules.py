"""What every level does under the wider house rules, where a player would be in no doubt."""

import pytest

from games.bots import review
from games.bots.euchre import BOTS
from games.bots.players import LEVELS
from games.engine.decisions import decisions
from tests.bots.euchre.positions import SELDOM_IN_EUCHRE, seldom_hands
from tests.engine.test_wider_euchre import ROUND, euchre, with_benny_up

every_level = pytest.mark.parametrize("level", LEVELS)


def choice(level, match):
    return BOTS.choose(level, match.view(match.to_act), 1)


@every_level
def test_the_call_on_benny_owes_nothing_to_the_dealers_cards(level):
    clubs = ("JD 9H AD KS 9C", "JH AH KH TD TC", "QH TH KD QD AS", "AC KC QC JC JS")
    views = (with_benny_up(deal=deal).view(3) for deal in (clubs, clubs[::-1]))
    one, other = (BOTS.hint(level, view, 1) for view in views)
    assert one == other
    assert "before you see your cards" in one.why


@every_level
def test_a_dealer_with_the_five_best_trump_keeps_them_and_goes_alone(level):
    match = with_benny_up("call C")
    assert choice(level, match) == "discard QC"
    assert choice(level, match.act("discard QC")) == "alone"


@every_level
def test_the_partner_gives_a_bower_and_the_loner_keeps_it(level):
    match = euchre(f"{ROUND}, pass, pass, call H alone", partners_best=True)
    assert choice(level, match) == "give JD"
    assert choice(level, match.act("give JD")) in ("discard QD", "discard KD")


@every_level
@pytest.mark.parametrize(
    ("call", "deal", "rest"),
    [
        ("high", "AS AH AD AC KC, KS KH KD QC JC, QS QH QD TC 9C, JS JH JD TD TH", "9S 9H 9D TS"),
        ("low", "9S 9H 9D 9C TC, KS KH KD QC JC, QS QH QD AC KC, JS JH JD TD TH", "AS AH AD TS"),
    ],
)
def test_the_best_card_of_every_suit_calls_no_trump(level, call, deal, rest):
    match = euchre(ROUND, rest, deal.split(", "), no_trump="high_low")
    assert choice(level, match).startswith(f"call {call}")


@every_level
def test_when_low_cards_win_a_trick_is_taken_with_one(level):
    deal = ("QD JH KH QH AH", "KD AC KC QC JC", "JD AS KS QS JS", "AD 9D TH TC TS")
    story = f"{ROUND}, pass, pass, call low, play QD, play KD, play JD"
    assert choice(level, euchre(story, "9S 9H 9C TD", deal, no_trump="high_low")) == "play 9D"


@pytest.mark.parametrize("kind", SELDOM_IN_EUCHRE)
def test_the_review_grades_every_choice_but_the_call_on_benny(kind):
    for *_, match in seldom_hands(kind, 2):
        for decision in (one for seat in range(4) for one in decisions(match, seat)):
            grade = review.grade(BOTS, decision)
            assert decision.view.phase != "benny"
            assert set(grade.values) == set(grade.hindsight) == set(decision.view.legal)
            assert grade.why.endswith(".")
