"""What one action has that another lacks, as far as the seat knows for certain."""

from games.bots.explaining import EQUALS
from games.bots.sheepshead import reasons
from games.bots.sheepshead.cards import TRUMP, points, suit_of
from games.bots.sheepshead.facts import SheepsheadFacts
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.engine import cards
from games.engine.actions import Action, cards_of, verb_of
from games.engine.cards import SUIT_NAMES, Card, Cards, card_name, card_names, listed, printed_suit
from games.engine.hand import PLAY
from games.engine.result import counted
from games.engine.sheepshead.hand import BURY, CALL
from games.engine.sheepshead.trump import points_in
from games.engine.sheepshead.view import SheepsheadView


def compare(view: SheepsheadView, better: Action, worse: Action) -> str | None:
    if view.phase == BURY:
        return _buries(view, better, worse)
    if view.phase == CALL:
        return _calls(view, cards_of(better)[:1], cards_of(worse)[:1])
    if view.phase != PLAY:
        if verb_of(better) == verb_of(worse) and "blitz" not in better:
            trump = reasons.trump_in(view, view.holding)
            return f"You hold {trump}, and a blitz would double a loss."
        return None if "blitz" in better and "blitz" in worse else reasons.why(view, better)
    faces = (*cards_of(better), *cards_of(worse))
    # Its face says nothing of how it plays.
    if view.under in faces:
        return None
    pair = _TwoCards(SeatPosition.of(view), *faces)
    if pair.facts.are_equals(pair.card, pair.other):
        return EQUALS.format(pair.this, pair.that)
    if view.picker is None:
        reason = pair.in_a_moster() if view.moster else pair.in_a_leaster()
    else:
        reason = pair.following() if view.trick else pair.leading()
    return reason and f"{reason[0].upper()}{reason[1:]}."


def _buries(view: SheepsheadView, better: Action, worse: Action) -> str | None:
    bury, other = cards_of(better), cards_of(worse)
    merits = []
    if worse in view.lonely_buries and better not in view.lonely_buries:
        merits.append("leaves you a card to call")
    if more := max(_length(view, other, cards.TRUMP) - _length(view, bury, cards.TRUMP), 0):
        merits.append(f"keeps {more} more trump")
    if more := max(points_in(bury) - points_in(other), 0):
        merits.append(f"puts away {counted(more, 'more point')}")
    emptied, otherwise = (set(reasons.emptied_by(view, one)) for one in (bury, other))
    if len(emptied) > len(otherwise):
        merits.append(f"empties {listed(sorted(emptied - otherwise))}")
    if not merits:
        return None
    return f"Unlike {card_names(other)}, burying {card_names(bury)} {listed(merits)}."


def _calls(view: SheepsheadView, called: Cards, other: Cards) -> str | None:
    had, held = view.holding + view.bury, reasons.trump_in(view, view.holding)
    partner, other_partner = cards.without(called, *had), cards.without(other, *had)
    if partner and not other_partner:
        return f"You hold {held}, and with no partner you would need 61 points by yourself."
    if other_partner and not partner:
        return f"You hold {held}, and a partner would take a share of what you win."
    if not partner:
        return "Either way you play alone, but this keeps it a secret." if called else None
    suit, other_suit = (view.options.ranking.suit[card] for card in (*partner, *other_partner))
    few, more = _length(view, had, suit), _length(view, had, other_suit)
    if few >= more:
        return None
    return (
        f"You had {few or 'none'} of the {SUIT_NAMES[suit]} and "
        f"{more} of the {SUIT_NAMES[other_suit]}, so the defenders are "
        f"likelier to have to follow {SUIT_NAMES[suit]}."
    )


def _length(view: SheepsheadView, held: Cards, suit: str) -> int:
    return len(view.options.ranking.of_suit(held, suit))


class _TwoCards:
    """Each method says what is in favour of `card`, and against `other`."""

    def __init__(self, position: SeatPosition, card: Card, other: Card) -> None:
        self.facts, self.suit = SheepsheadFacts.of(position), SUIT_NAMES[printed_suit(card)]
        self.card, self.other = position.bit(card), position.bit(other)
        self.this, self.that = f"the {card_name(card)}", f"the {card_name(other)}"
        worth, other_worth = points(self.card), points(self.other)
        self.fatter, self.leaner = worth > other_worth, worth < other_worth
        self.adds = (
            f"{self.this} puts {worth or 'no'} points in the trick, "
            f"where {self.that} puts {other_worth or 'none'}"
        )

    def leading(self) -> str | None:
        facts, card, other, this, that = self.facts, self.card, self.other, self.this, self.that
        if facts.stands(card) and not facts.stands(other):
            return f"nobody can beat {this}, but somebody may beat {that}"
        if card & TRUMP and not other & TRUMP and facts.may_hold(TRUMP) & ~facts.friends:
            return f"leading {this} draws trump, and leading {that} does not"
        if not facts.with_picker and facts.calls_out(card) and not facts.calls_out(other):
            return f"leading {this} forces out {facts.called_name}, and leading {that} does not"
        if facts.with_picker and facts.calls_out(other) and not facts.calls_out(card):
            return f"leading {that} forces out {facts.called_name} now, and {this} lets it wait"
        if suit_of(card) == suit_of(other) and facts.is_safer(card, other):
            return f"{this} is harder to beat than {that}"
        if not (card | other) & TRUMP and facts.is_top(card) and not facts.is_top(other):
            return f"only a trump can beat {this}, but {that} may lose in its own suit"
        if self.leaner and not facts.stands(other):
            return f"the trick may be lost, and {self.adds}"
        return self._leaves()

    def following(self) -> str | None:
        facts, card, other, this, that = self.facts, self.card, self.other, self.this, self.that
        takes, other_takes = facts.may_win(card), facts.may_win(other)
        if takes and other_takes:
            return self._both_winning()
        if takes:
            if not facts.friend_is_winning:
                wins = "takes the trick" if facts.stands(card) else "is then winning the trick"
                return f"{this} {wins}, while {that} cannot win it"
            if facts.is_safer(card, facts.table.best):
                return f"{this} is harder to beat than your side's card, and {that} is not"
        if self.fatter and facts.friend_is_winning:
            ours = "is sure of this trick" if facts.friend_is_sure else "is winning so far"
            return f"your side {ours}, and {self.adds}"
        if other_takes and facts.friend_is_winning:
            return f"your side is winning so far, and {this} keeps {that} for later"
        if other_takes:
            return f"{this} cannot win this trick, but it keeps {that} for later"
        if self.leaner and not facts.friend_is_sure:
            return f"the trick may be lost, and {self.adds}"
        if leaves := self._leaves():
            return leaves
        may_be_ours = not facts.foe_is_winning or not facts.stands(facts.table.best, ~facts.foes)
        if self.fatter and may_be_ours:
            return f"the trick may go to your side, and {self.adds}"
        return None

    def in_a_leaster(self) -> str | None:
        table = self.facts.table
        if self._alone_may_take() and not table.takers >> table.seat & 1:
            return f"you need one trick to win a leaster, and {self.that} cannot win this one"
        return self._ducking("the fewest points wins")

    def in_a_moster(self) -> str | None:
        facts = self.facts
        if not (facts.has_had_every_trick or facts.rival_has_had_every_trick):
            return self._ducking("the most points pays")
        if not self._alone_may_take():
            return None
        who = "you have" if facts.has_had_every_trick else "one rival has"
        return f"{who} had every trick, which wins a moster, and {self.that} cannot win this one"

    def _alone_may_take(self) -> bool:
        return self.facts.takes(self.card) and not self.facts.takes(self.other)

    def _ducking(self, aim: str) -> str | None:
        facts, table, this, that = self.facts, self.facts.table, self.this, self.that
        if not table.led:
            if facts.is_safer(self.other, self.card) and suit_of(self.card) == suit_of(self.other):
                return f"{aim}, and {that} is harder to beat than {this}"
            return f"the trick may be yours, and {self.adds}" if self.leaner else None
        takes, other_takes = facts.takes(self.card), facts.takes(self.other)
        if other_takes and not takes:
            return f"{aim}, and {this} ducks the trick, while {that} does not"
        if takes and other_takes and self.leaner:
            return f"the trick may be yours, and {self.adds}"
        if not takes and not other_takes and self.fatter:
            return f"the trick is somebody else's, and {self.adds}"
        return None

    def _both_winning(self) -> str | None:
        facts, card, other = self.facts, self.card, self.other
        if facts.is_safer(card, other):
            return f"{self.this} is harder to beat than {self.that}"
        if self.fatter and not facts.threats(card) | facts.threats(other):
            return f"the trick is your side's with either card, and {self.adds}"
        if self.leaner and facts.threats(card):
            return f"the trick may be lost, and {self.adds}"
        return self._leaves()

    def _leaves(self) -> str | None:
        """What is better about the cards that stay in the hand."""
        facts, card, other = self.facts, self.card, self.other
        if facts.outranks(other, card):
            kind = "which is a trump" if other & TRUMP and not card & TRUMP else "the stronger card"
            return f"playing {self.this} keeps {self.that}, {kind}"
        if facts.makes_a_void(card) and facts.hand & suit_of(other) != other:
            return (
                f"{self.this} is your last card in {self.suit}, while {self.that} empties no suit"
            )
        return None
