"""What Euchre adds to ending a hand early."""

from games.engine.cards import without
from games.engine.euchre.hand import EuchreHand, partner_of
from games.engine.euchre.scoring import points_for
from games.engine.euchre.trump import LOW_CARDS
from games.engine.euchre.view import EuchreView
from games.engine.unseen import Unseen


def unseen(view: EuchreView) -> Unseen:
    cards = Unseen(view, view.options.ranking(view.trump))
    cards.seen(view.discard, view.loner_discard, *view.swapped)
    if view.upcard_is != "taken":
        cards.seen(view.upcard)
    elif view.alone and view.maker == partner_of(view.dealer):
        # The dealer may have given it to the loner, who knows whether they did.
        if view.seat == view.maker:
            cards.only_in(view.upcard, view.dealer)
        else:
            cards.room["discard"] = 1
            cards.only_in(view.upcard, view.dealer, partner_of(view.dealer), "discard")
    elif view.seat != view.dealer:
        cards.room["discard"] = 1
        cards.only_in(view.upcard, view.dealer, "discard")
    if view.farmer not in (None, view.seat):
        cards.room["swapped"] = 3
        cards.never_in("swapped", without(view.options.pack, *LOW_CARDS))
    return cards


def is_decided(hand: EuchreHand) -> bool:
    if len(hand.tricks) < 3:
        return False
    assert hand.maker is not None
    makers = (hand.maker,) if hand.options.cutthroat else (hand.maker, partner_of(hand.maker))
    taken = sum(trick.winner in makers for trick in hand.tricks)
    defended_alone = hand.lone_defender is not None
    scores = {
        points_for(hand.options, taken + more, alone=hand.alone, defended_alone=defended_alone)
        for more in range(hand.options.hand_size - len(hand.tricks) + 1)
    }
    return len(scores) == 1
