"""What is said of a choice is true: each claim is checked against the real cards."""

from games.bots.euchre import BOTS
from games.bots.euchre.heuristics.bidding import discard
from games.engine.cards import LOW, RANK_NAMES, TRUMP, without
from games.engine.euchre import EUCHRE
from games.engine.euchre.trump import LOW_CARDS, bowers
from tests.bots.claims import NUMBERS, SUIT, Truth, hear
from tests.bots.euchre.positions import ALL_PASS, SELDOM_IN_EUCHRE, position, seldom_hands
from tests.bots.positions import choices, hands, view_of


class EuchreTruth(Truth):
    @property
    def plain_order(self):
        return "AKQJT987" if self.hand.trump == LOW else "789TJQKA"

    @property
    def partner(self):
        defenders = {0, 1, 2} - {self.hand.maker}
        friends = defenders - {self.seat} if self.seat in defenders else {self.seat}
        return min(friends) if self.hand.options.cutthroat else self.seat ^ 2

    def names(self):
        return super().names() | {name: card for card, name in bowers(self.hand.trump).items()}

    def is_friend(self, seat):
        return seat in (self.seat, self.partner)

    def opponents(self):
        return [seat for seat in self.hand.playing if not self.is_friend(seat)]

    def our_tricks(self):
        return sum(self.hand.taken[seat] for seat in {self.seat, self.partner})

    def counts(self, trumps, aces):
        hand = self.hand
        trump = hand.trump or (self.action[5] if hand.phase == "call" else hand.upcard[1])
        return self.counts_in(trump, trumps, aces, ordered=hand.phase == "order")

    def counts_in(self, suit, trumps, aces, *, ordered=False):
        trump, cards, upcard = SUIT.get(suit, suit), self.held, self.hand.upcard
        if ordered and self.seat == self.hand.dealer:
            cards = without((*cards, upcard), discard(self.hand.options, (*cards, upcard), trump))
        held = self.hand.options.ranking(trump).of_suit(cards, TRUMP)
        side_aces = [card for card in without(cards, *held) if card[0] == "A"]
        return (trumps, aces) == (NUMBERS[len(held)], NUMBERS[len(side_aces)])

    def holds_ranks(self, *counted):
        """`two`, `ace`, `no`, `king`."""
        names = [RANK_NAMES.get(card[0]) for card in self.held]
        pairs = zip(counted[::2], counted[1::2], strict=True)
        return all(NUMBERS[names.count(name)] == number for number, name in pairs)

    def is_weakest(self):
        order = self.plain_order
        plain = without(self.held, *self.ranking.trumps)
        return all(order.index(one[0]) >= order.index(self.card[0]) for one in plain)

    def is_strongest(self):
        order = self.plain_order
        return not self.ranking.of_suit(self.held, TRUMP) and all(
            order.index(one[0]) <= order.index(self.card[0]) for one in self.held
        )

    def is_unseen(self, number, cards):
        """The seat has also seen an upcard that was left, its discard, and what it swapped."""
        view = self.match.view(self.seat)
        seen = (*view.swapped, view.discard, view.loner_discard)
        seen += () if view.upcard_is == "taken" else (view.upcard,)
        return NUMBERS.index(number) == len(set(cards) - set(seen))


ASSETS = r"(\w+) trump(?: \([^)]*\))? and (\w+) aces? in"
RANKS = r"(\w+) (ace|seven|eight|nine)s? and (\w+) (king|eight|nine|ten)s?\b"
CLAIMS = {
    RANKS: EuchreTruth.holds_ranks,
    r"the BY[ )]": lambda truth: truth.hand.phase == "play" or "BY" in truth.held,
    r"suit led always wins": lambda truth: truth.action.split()[1] in ("high", "low"),
    r"before you see your cards": lambda truth: not truth.match.view(truth.seat).cards,
    r"you sit this hand out": lambda truth: truth.seat in truth.hand.sitting_out,
    r"your partner gives you a card": lambda truth: truth.hand.options.partners_best,
    r"hands your partner a trump": lambda truth: (
        truth.ranking.is_trump(truth.card) and not truth.ranking.is_trump(truth.other)
    ),
    r"it is a trump": lambda truth: truth.ranking.is_trump(truth.card),
    r"it is your best trump": lambda truth: truth.ranking.sort(truth.held)[0] == truth.card,
    r"you hold no stronger card": EuchreTruth.is_strongest,
    r"the (\w\w) is stronger than the (\w\w)": Truth.is_stronger,
    r"must go (higher|lower)": lambda truth, way: (way == "lower") == (truth.hand.trump == LOW),
    rf"you (?:would )?hold {ASSETS}": EuchreTruth.counts,
    rf"(?:suit,|may name|; with) (\w+), (?:which would )?(?:gives? you )?{ASSETS}": (
        EuchreTruth.counts_in
    ),
    r"makes sure of|cannot take this trick|nothing left that can beat|has this trick": Truth.ours,
    r"the other side cannot beat the (\w\w), but may beat the (\w\w)": lambda truth, card, other: (
        truth.ours(card) and truth.may_be_beaten(other)
    ),
    r"so it wins": Truth.mine,
    r"only a (?:higher )?trump can beat": Truth.only_trump_beats,
    r"third trick": lambda truth: truth.our_tricks() == 2,
    r"cannot take all five": lambda truth: (
        not truth.our_tricks() and not truth.is_friend(truth.hand.maker)
    ),
    r"you cannot beat": Truth.cannot_win,
    r"you could beat the card": lambda truth: not truth.cannot_win() and not truth.takes(),
    r"(?:partner|defender) (?:is winning|has this)": Truth.friend_is_winning,
    r"is still to play": lambda truth: truth.partner not in [one.seat for one in truth.hand.trick],
    r"(?:it|the \w\w) beats the (\w\w)": lambda truth, best: (
        best == truth.winning().card and truth.takes()
    ),
    r"the (\w\w) (?:does not beat|leaves winning)": lambda truth, card: not truth.takes(card),
    r"takes over the trick": lambda truth: truth.takes() and not truth.takes(truth.other),
    r"\b(either|neither) card beats": lambda truth, word: (
        truth.takes() == truth.takes(truth.other) == (word == "either")
    ),
    r"your partner made trump": lambda truth: truth.hand.maker == truth.partner,
    r"(?:partner|defender) has no (\w+),": lambda truth, suit: not truth.holds(truth.partner, suit),
    r"the maker has no (\w+)": lambda truth, suit: not truth.holds(truth.hand.maker, suit),
    r"an opponent has no (\w+)": lambda truth, suit: (
        not all(truth.holds(seat, suit) for seat in truth.opponents())
    ),
    r"the other side has no trump": lambda truth: (
        not any(truth.holds(seat, "trump") for seat in truth.opponents())
    ),
    r"(?:you with no|you have no|your last card in) (\w+)": lambda truth, suit: (
        not truth.holds(truth.seat, suit)
    ),
    r"you may (?:play a trump when|trump \w+ later)": lambda truth: truth.holds(
        truth.seat, "trump"
    ),
    r"nothing but trump": lambda truth: all(map(truth.ranking.is_trump, truth.held)),
    r"yet to see (\w+) trump": lambda truth, number: truth.is_unseen(
        number, truth.ranking.of_suit(truth.unplayed(), TRUMP)
    ),
    r"yet to see (\w+) (above|below) it": lambda truth, number, where: (
        truth.is_unseen(number, truth.above(truth.card))
        and (where == "below") == (truth.hand.trump == LOW)
    ),
    r"save your one ace": lambda truth: (
        truth.hand.alone
        and sum(one[0] == "A" and not truth.ranking.is_trump(one) for one in truth.held) == 1
        and (truth.card[0] != "A")
    ),
    r"the (\w\w) as a guard for the (\w\w)": lambda truth, guard, top: (
        truth.ranking.of_suit(truth.held, truth.ranking.suit[top]) == (top, guard)
        or truth.ranking.of_suit(truth.held, truth.ranking.suit[top]) == (guard, top)
    ),
    r"keep both trump": lambda truth: len(truth.holds(truth.seat, "trump")) == 2,
    r"you still hold (\w+) trump": lambda truth, number: (
        number == NUMBERS[len(truth.holds(truth.seat, "trump"))]
    ),
    r"leaves you (\w+) in (\w+)": lambda truth, number, suit: (
        number == NUMBERS[len(truth.holds(truth.seat, suit))]
    ),
    r"no lower card outside trump|no weaker card": EuchreTruth.is_weakest,
    r"you give up only": lambda truth: {*truth.action.split()[1:]} <= {*LOW_CARDS},
    r"score 4 alone": lambda truth: truth.action == f"{truth.worse} alone",
    r"(no help|only one card) from your partner": lambda truth, aid: (
        truth.worse == f"{truth.action} alone"
        and (aid != "no help") == truth.hand.options.partners_best
    ),
    r"being euchred costs 2": lambda truth: (
        truth.action == "order"
        and truth.seat != truth.hand.dealer
        and not truth.hand.options.super_euchre
    ),
    r"your partner turned down": lambda truth: truth.hand.dealer == truth.partner,
    r"gives an opponent": lambda truth: (
        truth.hand.dealer != truth.seat
        and (truth.hand.options.cutthroat or truth.hand.dealer != truth.partner)
    ),
}


def test_whatever_is_said_of_an_action_or_of_two_is_true():
    turns = [one for seats in EUCHRE.sizes for one in choices(hands(EUCHRE.sized(seats), 60))]
    turns += [one for kind in SELDOM_IN_EUCHRE for one in choices(seldom_hands(kind, 16))]
    heard = hear(turns, EuchreTruth, CLAIMS)
    assert not [
        sentence
        for view in map(view_of, turns)
        if view.trump in ("high", "low")
        for action in view.legal
        if "trump" in (sentence := BOTS.why(view, action))
    ]
    assert heard["sentences"] > 5000
    assert CLAIMS.keys() - heard.keys() <= {"keep both trump"}


def test_a_king_is_not_thrown_to_save_the_nine():
    view = position("second", "KS 9S TD QC 9H", "KH", "pass, pass, pass, order, discard 9C, AS")
    assert BOTS.why(view, "play KS") == "You cannot beat the ace of spades."
    assert BOTS.why(view, "play 9S").endswith("save your king of spades for later.")
    assert BOTS.compare(view, "play KS", "play 9S") is None


def test_cards_with_nothing_between_them_are_called_equals():
    view = position("first", "JH JD 9S TC 9D", "KS", f"{ALL_PASS}, call H")
    assert BOTS.why(view, "play JH").endswith("; your left bower would do as well.")
    assert "are equals" in BOTS.compare(view, "play JH", "play JD")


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
