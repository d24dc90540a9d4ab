"""What one action has that another lacks, as far as the seat knows for certain."""

from games.bots.euchre import reasons
from games.bots.euchre.card_reasons import name_of, partner_word
from games.bots.euchre.facts import EuchreFacts
from games.bots.euchre.heuristics.bidding import hand_if_ordered, strength
from games.bots.explaining import EQUALS
from games.engine.actions import Action, cards_of, verb_of
from games.engine.cards import SUIT_NAMES, TRUMP, Card, printed_suit
from games.engine.euchre.hand import BLIND_CALL, DISCARD, FIRST_ROUND, GIVE
from games.engine.euchre.view import EuchreView
from games.engine.hand import PLAY


def compare(view: EuchreView, better: Action, worse: Action) -> str | None:
    if view.phase not in (DISCARD, GIVE, PLAY):
        return _bids(view, better, worse)
    pair = _TwoCards(EuchreFacts(view), *cards_of(better), *cards_of(worse))
    if view.phase == GIVE:
        if pair.card in pair.facts.trumps and pair.other not in pair.facts.trumps:
            return f"Giving {pair.this} hands your partner a trump, and {pair.that} is not one."
        stronger = pair.facts.outranks(pair.card, pair.other)
        return f"As a gift {pair.this} is stronger than {pair.that}." if stronger else None
    if pair.facts.are_equals(pair.card, pair.other):
        return EQUALS.format(pair.this, pair.that)
    if view.phase == DISCARD:
        merit = pair.leaves()
        return merit and f"Discarding {pair.this} {merit}."
    reason = pair.following() if view.trick else pair.leading()
    return reason and f"{reason[0].upper()}{reason[1:]}."


def _bids(view: EuchreView, better: Action, worse: Action) -> str | None:
    if view.phase == BLIND_CALL or verb_of(better) == verb_of(worse) == "swap":
        return None
    if {verb_of(better), verb_of(worse)} - {"order", "call"}:
        return reasons.why(view, better)
    ordering = view.phase == FIRST_ROUND
    cards = hand_if_ordered(view) if ordering else view.holding
    suit, other = (
        printed_suit(view.upcard) if ordering else one.split()[1] for one in (better, worse)
    )
    held, otherwise = reasons.assets(view, cards, suit), reasons.assets(view, cards, other)
    start = f"With {reasons.playing(suit)} you hold {held}"
    if suit != other:
        stronger = strength(view.options, cards, suit) > strength(view.options, cards, other)
        name = SUIT_NAMES.get(other) or reasons.playing(other)
        return f"{start}; with {name}, {otherwise}." if stronger and held != otherwise else None
    if better.endswith("alone"):
        return f"{start}, and all five tricks score 4 alone, but only 2 with your partner."
    aid = "only one card" if view.options.partners_best else "no help"
    return f"{start}, and alone you would have to take your tricks with {aid} from your partner."


class _TwoCards:
    """Each method says what is in favour of `card`, and against `other`."""

    def __init__(self, facts: EuchreFacts, card: Card, other: Card) -> None:
        self.facts, self.card, self.other = facts, card, other
        self.this, self.that = (f"the {name_of(one, facts.view.trump)}" for one in (card, other))

    def leading(self) -> str | None:
        facts, card, other, this, that = self.facts, self.card, self.other, self.this, self.that
        suit, other_suit = facts.ranking.suit[card], facts.ranking.suit[other]
        if facts.is_sure(card) and not facts.is_sure(other):
            return f"the other side cannot beat {this}, but may beat {that}"
        if suit == TRUMP != other_suit and facts.opponents_may_hold_trump():
            return f"leading {this} draws trump, and leading {that} does not"
        if suit == other_suit and facts.is_safer(card, other):
            return f"{this} is harder to beat than {that}"
        if other_suit == TRUMP != suit and not facts.opponents_may_hold_trump():
            return f"the other side has no trump left to draw, and {this} keeps {that} for later"
        if TRUMP not in (suit, other_suit):
            if facts.ranking.trumps and facts.is_boss(card) and not facts.is_boss(other):
                return f"only a trump can beat {this}, but {that} may lose in its own suit"
            if self._may_trump(facts.partner, suit) and not self._may_trump(
                facts.partner, other_suit
            ):
                who = partner_word(facts)
                return f"{who} has no {SUIT_NAMES[suit]}, and so may be able to trump {this}"
            if self._opponent_may_trump(other_suit) and not self._opponent_may_trump(suit):
                return f"an opponent has no {SUIT_NAMES[other_suit]}, and so may trump {that}"
        merit = self.leaves()
        return merit and f"leading {this} {merit}"

    def following(self) -> str | None:
        facts, card, other, this, that = self.facts, self.card, self.other, self.this, self.that
        best = facts.winning
        takes, other_takes = (facts.ranking.beats(one, best.card) for one in (card, other))
        theirs, ours = name_of(best.card, facts.view.trump), best.seat == facts.partner
        if takes and other_takes and facts.is_safer(card, other):
            if facts.is_sure(card):
                return f"the other side cannot beat {this}, but may beat {that}"
            return f"{this} is harder to beat than {that}"
        if takes and not other_takes:
            if not ours:
                sure = " and makes sure of the trick" if facts.is_sure(card) else ""
                return f"{this} beats the {theirs}{sure}, while {that} does not beat it"
            if facts.is_safer(card, best.card):
                return f"{this} is harder to beat than the {theirs}, which {that} leaves winning"
            return f"{this} takes over the trick, so that you may lead next, and {that} does not"
        if other_takes and not takes:
            if ours:
                return f"{partner_word(facts)} is winning already, so {this} keeps {that} for later"
            return f"{this} does not beat the {theirs}, but it keeps {that} for later"
        merit = self.leaves()
        return (
            merit
            and f"{'either' if takes else 'neither'} card beats the {theirs}, and {this} {merit}"
        )

    def leaves(self) -> str | None:
        """What is better about the cards that stay in the hand."""
        facts, card, other = self.facts, self.card, self.other
        if other in facts.trumps and card not in facts.trumps:
            return f"keeps {self.that}, which is a trump"
        if facts.outranks(other, card):
            return f"keeps {self.that}, the stronger card"
        if card in facts.trumps or facts.ranking.suit[card] == facts.ranking.suit[other]:
            return None
        if facts.trumps and facts.length(card) == 1 < facts.length(other):
            suit = SUIT_NAMES[printed_suit(card)]
            return f"leaves you with no {suit}, while {self.that} empties no suit"
        top, *lower = facts.ranking.of_suit(facts.holding, facts.ranking.suit[other])
        if lower == [other] and len(facts.above(top)) == 1:
            return f"keeps {self.that} as a guard for the {name_of(top, facts.view.trump)}"
        return None

    def _may_trump(self, seat: int | None, suit: str) -> bool:
        return (seat, suit) in self.facts.voids and bool(self.facts.could_hold(seat, TRUMP))

    def _opponent_may_trump(self, suit: str) -> bool:
        return any(self._may_trump(seat, suit) for seat in self.facts.opponents)
