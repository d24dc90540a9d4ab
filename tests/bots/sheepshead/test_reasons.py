"""A hint's sentence is checked against the real cards, which the seat could not see."""

import re
from collections import Counter

import pytest

from games.bots.sheepshead import BOTS
from games.engine.actions import cards_of
from games.engine.cards import TRUMP
from games.engine.sheepshead.trump import POINTS, points_in
from tests.bots.sheepshead.positions import after, every_kind_of_hand


def possible_winners(hand, friends_too):
    """Who may take the trick in progress, however the others (or only opponents) play."""
    me = hand.to_act
    attack = (hand.picker, hand.partner)

    def winners(hand, tricks):
        if len(hand.tricks) > tricks:
            return {hand.tricks[-1].winner}
        return set().union(*(winners(hand.after(action), tricks) for action in hand.legal()))

    def is_friend(seat):
        return (seat in attack) == (me in attack) if friends_too else seat == me

    return lambda action: all(map(is_friend, winners(hand.after(action), len(hand.tricks))))


def claims(hand, action):
    """Each phrase that states a fact, and how to tell whether it is one."""
    seat, attack, ranking = hand.to_act, (hand.picker, hand.partner), hand.ranking
    card = action[-2:]
    pot = points_in(play.card for play in hand.trick)
    out = tuple(held for other in hand.playing if other != seat for held in hand.held[other])
    mine, ours = possible_winners(hand, False), possible_winners(hand, True)
    return {
        r"it takes the trick|you play last|nobody holds a card that": lambda: mine(action),
        r"sure of this trick|the trick is your side's": lambda: ours(action),
        r"your side is winning|your side's card": lambda: (
            (ranking.winning(hand.trick).seat in attack) == (seat in attack)
        ),
        r"the picker's side leads": lambda: seat in attack,
        r"which a defender may be able|trumps it": lambda: seat not in attack,
        r"forces out the called|must fall on": lambda: any(
            hand.called in cards for other, cards in enumerate(hand.held) if other != seat
        ),
        r"is on this trick": lambda: hand.called in [play.card for play in hand.trick],
        r"have not been led": lambda: all(
            ranking.suit[trick.plays[0].card] != card[1] for trick in hand.tricks
        ),
        r"best card left|nobody holds a trump": lambda: (
            not any(
                ranking.beats(other, card) for other in ranking.of_suit(out, ranking.suit[card])
            )
        ),
        r"you cannot follow suit": lambda: (
            not ranking.of_suit(hand.held[seat], ranking.suit[hand.trick[0].card])
        ),
        r"does not take this|hands \d+ to someone": lambda: (
            not ranking.beats(card, ranking.winning(hand.trick).card)
        ),
        r"the only card you may play": lambda: hand.legal() == (action,),
        r"(\d) players? before you": lambda n: n == len(hand.bids),
        r"you cannot take this trick": lambda: all(
            not ranking.beats(other[-2:], ranking.winning(hand.trick).card)
            for other in hand.legal()
        ),
        r"your last": lambda: ranking.of_suit(hand.held[seat], ranking.suit[card]) == (card,),
        r"you need one trick": lambda: not hand.taken[seat],
        r"(?:adds|risks|hands|puts) (?:only )?(\d+)": lambda n: n == POINTS[card],
        r"(?:takes|winning) a trick of (\d+)": lambda n: n == pot + POINTS[card],
        r"a trick of at least (\d+)": lambda n: n <= pot + POINTS[card],
        r"counts (\d+)": lambda n: n == points_in(cards_of(action)),
        r"you hold (?:only )?(\d+) trump": lambda n: (
            n == len(ranking.of_suit(hand.held[seat], TRUMP))
        ),
    }


@pytest.mark.slow
def test_every_action_has_one_sentence_and_it_is_true():
    checked = Counter()
    for positions in every_kind_of_hand():
        for match in positions[:-1]:
            view = match.view(match.to_act)
            for action in view.legal[:12]:
                why = BOTS.why(view, action)
                assert re.fullmatch(r"[A-Z][^.]+\.", why)
                for phrase, is_true in claims(match.hand, action).items():
                    if found := re.search(phrase, why.lower()):
                        assert is_true(*map(int, found.groups())), (why, action, match.hand)
                        checked[phrase] += 1
    assert checked.keys() == claims(match.hand, action).keys()


def test_a_schmear_is_called_one():
    cards = {0: "QC TC TS", 1: "7D", 2: "AD 8D AH 7C 8S 9S"}
    assert BOTS.why(after("pick, bury TC TS, call AH, QC, 7D", cards), "play AD") == (
        "Your side is sure of this trick, so give it points (schmear): the ace of diamonds adds 11."
    )
