"""Checking what the bots say against the real cards, which the seat could not see.

A claim is a pattern and a test of what it captures. Cards are captured as `JH`.
"""

import re
from collections import Counter
from itertools import permutations

from games.engine.actions import cards_of
from games.engine.cards import SUIT_NAMES, TRUMP, card_name, without
from tests.bots.positions import bots_of, view_of

SUIT = {name: suit for suit, name in SUIT_NAMES.items()}
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
MOST_ACTIONS = 6


class Truth:
    """One action, and the other that it is set against if there is one."""

    def __init__(self, match, action, worse=None):
        self.match, self.hand, self.seat = match, match.hand, match.to_act
        self.action, self.worse, self.ranking = action, worse, match.hand.ranking
        self.card, self.other = action[-2:], worse and worse[-2:]
        self.held = self.hand.held[self.seat]
        self.playable = [card for one in match.legal() for card in cards_of(one)]

    @property
    def by_face(self):
        """The ranking for cards that the seat has not seen."""
        return self.ranking

    def names(self):
        return {card_name(card).lower(): card for card in self.match.game.pack}

    def is_friend(self, seat):
        raise NotImplementedError

    def holds(self, seat, suit):
        held = self.hand.held[seat] if seat in self.hand.playing else ()
        return without(self.ranking.of_suit(held, SUIT[suit]), self.card)

    def endings(self, card=None):
        """The winning play of this trick, however the rest of it is played."""

        def ends(hand):
            if not hand.trick:
                return {self.ranking.winning(hand.tricks[-1].plays)}
            return set().union(*(ends(hand.after(action)) for action in hand.legal()))

        return ends(self.hand.after(f"play {card or self.card}"))

    def ours(self, card=None):
        return all(self.is_friend(play.seat) for play in self.endings(card))

    def mine(self, card=None):
        return all(play.seat == self.seat for play in self.endings(card))

    def winning(self):
        return self.ranking.winning(self.hand.trick)

    def friend_is_winning(self):
        return self.is_friend(self.winning().seat)

    def takes(self, card=None):
        return not self.hand.trick or self.ranking.beats(card or self.card, self.winning().card)

    def cannot_win(self):
        return not any(map(self.takes, self.playable))

    def unplayed(self):
        """Cards that are neither the seat's own nor played, wherever they lie."""
        plays = [*self.hand.trick, *(play for one in self.hand.tricks for play in one.plays)]
        known = [play.card for play in plays if play.card != getattr(self.hand, "under", None)]
        return without(self.match.game.pack, *self.held, *known)

    def above(self, card):
        rivals = self.by_face.of_suit(self.unplayed(), self.by_face.suit[card])
        return {rival for rival in rivals if self.by_face.beats(rival, card)}

    def may_be_beaten(self, card):
        return any(self.by_face.beats(one, card) for one in self.unplayed())

    def is_top(self, card=None):
        others = (self.hand.held[seat] for seat in self.hand.playing if seat != self.seat)
        higher = self.above(card or self.card) - {getattr(self.hand, "under", None)}
        return not any(higher & set(held) for held in others)

    def only_trump_beats(self, card=None):
        card = card or self.card
        return all(p.card == card or self.ranking.is_trump(p.card) for p in self.endings(card))

    def is_stronger(self, card, other):
        """A card of its suit is still out that tells them apart, or only it is trump."""
        suit = self.ranking.suit
        if suit[card] == suit[other]:
            return self.above(card) < self.above(other)
        if TRUMP in (suit[card], suit[other]):
            return suit[card] == TRUMP
        return self.plain_order.index(card[0]) > self.plain_order.index(other[0])

    def saves(self, kept):
        return kept in self.playable and self.is_stronger(kept, self.card)

    def is_harder_to_beat(self, card, other):
        return self.ranking.beats(card, other) and self.is_stronger(card, other)

    def is_equal(self, other):
        """No card in another hand or winning the trick treats them differently."""
        rivals = [card for seat in self.hand.playing for card in self.hand.held[seat]]
        rivals = [*without(rivals, *self.held), *[self.winning().card for _ in self.hand.trick]]
        return (
            other in self.playable
            and self.ranking.suit[other] == self.ranking.suit[self.card]
            and all(
                self.ranking.beats(r, other) == self.ranking.beats(r, self.card) for r in rivals
            )
        )

    def length(self, card):
        return len(self.ranking.of_suit(self.held, self.ranking.suit[card]))

    def draws_trump(self, card, other):
        return self.ranking.is_trump(card) and not self.ranking.is_trump(other)


EITHER_GAME = {
    r"saves? your (\w\w)\b": Truth.saves,
    r"keeps the (\w\w)(?:, the stronger card| for later)": lambda truth, kept: (
        kept == truth.other and (truth.saves(kept) or truth.takes(kept) > truth.takes())
    ),
    r"keeps the (\w\w), which is a trump": lambda truth, kept: (
        kept == truth.other and truth.ranking.is_trump(kept) > truth.ranking.is_trump(truth.card)
    ),
    r"your (\w\w) would do as well": Truth.is_equal,
    r"and the (\w\w) are equals": Truth.is_equal,
    r"the (\w\w) is harder to beat than the (\w\w)": Truth.is_harder_to_beat,
    r"(?:this card|the \w\w) is harder to beat(?: than your side|[.;])": lambda truth: (
        truth.is_harder_to_beat(truth.card, truth.winning().card)
    ),
    r"leading the (\w\w) draws trump, and leading the (\w\w) does not": Truth.draws_trump,
    r"only a trump can beat the (\w\w), but the (\w\w) may lose": lambda truth, card, other: (
        truth.only_trump_beats(card) and truth.above(other)
    ),
    r"the (\w\w) empties no suit": lambda truth, card: truth.length(card) > 1,
}


def hear(matches, truth_of, claims):
    """Holds every sentence to every claim that it makes, of which there must be one."""
    claims, heard = EITHER_GAME | claims, Counter()
    patterns = {claim: re.compile(claim) for claim in claims}
    for match in matches:
        view, bots = view_of(match), bots_of(match.game)
        actions = view.legal[:: -(-len(view.legal) // MOST_ACTIONS)]
        said = [((action,), bots.why(view, action)) for action in actions]
        said += [(pair, bots.compare(view, *pair)) for pair in permutations(actions, 2)]
        names = truth_of(match, actions[0]).names()
        named = re.compile("|".join(names))
        for about, sentence in said:
            if sentence is None:
                continue
            assert re.fullmatch(r"[A-Z][^.]+\.", sentence)
            truth = truth_of(match, *about)
            text = named.sub(lambda name, names=names: names[name[0]], sentence.lower())
            found = {claim: one for claim in claims if (one := patterns[claim].search(text))}
            assert found, f"Nothing to check in: {sentence}"
            for claim, words in found.items():
                assert claims[claim](truth, *words.groups()), (claim, text, about, match.hand)
            heard.update(found.keys())
            heard["sentences"] += 1
    return heard
