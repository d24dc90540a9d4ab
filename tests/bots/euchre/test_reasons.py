"""A hint's sentence is true: each claim is checked against the real cards."""

import re

from games.bots.euchre import BOTS
from games.bots.euchre.card_reasons import NUMBERS
from games.bots.euchre.heuristics.bidding import discard
from games.engine.cards import SUIT_NAMES, TRUMP, without
from games.engine.euchre import EUCHRE
from games.engine.euchre.trump import RANKINGS
from games.engine.tricks import Play
from tests.bots.euchre.positions import ALL_PASS, position
from tests.bots.positions import choices, hands, view_of

SUIT = {name: suit for suit, name in SUIT_NAMES.items()}


class Truth:
    def __init__(self, match, action):
        self.hand, self.seat, self.action = match.hand, match.to_act, action
        self.card, self.ranking = action[-2:], match.hand.ranking
        defenders = {0, 1, 2} - {self.hand.maker}
        friends = defenders - {self.seat} if self.seat in defenders else {self.seat}
        self.partner = min(friends) if self.hand.options.cutthroat else self.seat ^ 2

    def holds(self, seat, suit):
        held = self.hand.held[seat] if seat in self.hand.playing else ()
        return without(self.ranking.of_suit(held, SUIT[suit]), self.card)

    def endings(self, hand=None):
        """The winning play of this trick, however the rest of it is played."""
        hand = hand or self.hand.after(self.action)
        if not hand.trick:
            return {self.ranking.winning(hand.tricks[-1].plays)}
        return set().union(*(self.endings(hand.after(action)) for action in hand.legal()))

    def ours(self):
        return all(play.seat in (self.seat, self.partner) for play in self.endings())

    def our_tricks(self):
        return sum(self.hand.taken[seat] for seat in {self.seat, self.partner})

    def only_trump_beats_it(self):
        return all(p.card == self.card or self.ranking.is_trump(p.card) for p in self.endings())

    def winning(self):
        return self.ranking.winning(self.hand.trick)

    def cannot_win(self):
        playable = self.hand.playable(self.seat)
        return not any(self.ranking.beats(card, self.winning().card) for card in playable)

    def counts(self, trumps, aces):
        hand, cards = self.hand, self.hand.held[self.seat]
        trump = hand.trump or (self.action[5] if hand.phase == "call" else hand.upcard[1])
        if hand.phase == "order" and self.seat == hand.dealer:
            cards = without((*cards, hand.upcard), discard((*cards, hand.upcard), trump))
        held = RANKINGS[trump].of_suit(cards, TRUMP)
        side_aces = [card for card in without(cards, *held) if card[0] == "A"]
        return (trumps, aces) == (NUMBERS[len(held)], NUMBERS[len(side_aces)])


CLAIMS = {
    r"[Yy]ou (?:would )?hold (\w+) trump.* and (\w+) aces? in": Truth.counts,
    r"makes sure of|cannot take this trick|nothing left that can beat|has this trick": Truth.ours,
    r"so it wins": lambda truth: truth.endings() == {Play(truth.seat, truth.card)},
    r"only a (?:higher )?trump can beat": Truth.only_trump_beats_it,
    r"third trick": lambda truth: truth.our_tricks() == 2,
    r"cannot take all five": lambda truth: (
        not truth.our_tricks() and truth.hand.maker not in (truth.seat, truth.partner)
    ),
    r"You cannot beat": Truth.cannot_win,
    r"(?:partner|defender) (?:is winning|has this)": lambda truth: (
        truth.winning().seat == truth.partner
    ),
    r"Your partner made trump": lambda truth: truth.hand.maker == truth.partner,
    r"(?:partner|defender) has no (\w+)": lambda truth, suit: not truth.holds(truth.partner, suit),
    r"The maker has no (\w+)": lambda truth, suit: not truth.holds(truth.hand.maker, suit),
    r"(?:you with no|You have no|your last card in) (\w+)": lambda truth, suit: (
        not truth.holds(truth.seat, suit)
    ),
    r"you may (?:play a trump when|trump \w+ later)": lambda truth: truth.holds(
        truth.seat, "trump"
    ),
    r"Your partner turned down": lambda truth: truth.hand.dealer == truth.partner,
    r"gives an opponent": lambda truth: (
        truth.hand.dealer != truth.seat
        and (truth.hand.options.cutthroat or truth.hand.dealer != truth.partner)
    ),
}


def test_whatever_is_said_for_any_legal_action_is_true():
    heard = set()
    for seats in EUCHRE.sizes:
        for match in choices(hands(EUCHRE.sized(seats), 40)):
            view = view_of(match)
            for action in view.legal:
                sentence = BOTS.why(view, action)
                for claim, holds in CLAIMS.items():
                    if found := re.search(claim, sentence):
                        assert holds(Truth(match, action), *found.groups()), sentence
                        heard.add(claim)
    assert heard == CLAIMS.keys()


def test_a_hint_speaks_as_a_player_would():
    assert BOTS.why(position("first", "JH QD 9D AS TC", "KH", ALL_PASS), "call D") == (
        "The dealer turned down hearts, so probably has no jack of that colour, and with diamonds "
        "as trump you hold three trump (including the left bower) and one ace in another suit."
    )


def test_a_hint_to_pass_a_good_hand_names_the_better_suit():
    assert BOTS.why(position("first", "JH JD KD TD QS", "9H", ""), "pass") == (
        "If everyone passes you may name diamonds, which would give you four trump (including "
        "both bowers) and no ace in another suit."
    )


def test_a_hint_to_order_on_nothing_says_what_it_prevents():
    def why(score, **options):
        return BOTS.why(position("first", "9S TS QC 9C KD", "JH", "", score, **options), "order")

    assert why((9, 6)).endswith("by going alone they could win the match.")
    assert why((3, 0), hands=1).endswith("by going alone they could score 4.")
