"""`club`: a regular's rules of thumb, with the cards counted."""

from games.bots.euchre import bidding
from games.bots.euchre.counting import Count
from games.engine.actions import Action
from games.engine.cards import TRUMP, Card, Cards, without
from games.engine.euchre.hand import DEFEND, DISCARD
from games.engine.euchre.view import EuchreView
from games.engine.hand import PLAY


def choose(view: EuchreView) -> Action:
    if view.phase == PLAY:
        count = Count(view)
        return f"play {_follow(count) if view.trick else _lead(count)}"
    if view.phase == DISCARD:
        return f"discard {bidding.discard(view.holding, view.upcard[1])}"
    return bidding.defend(view) if view.phase == DEFEND else bidding.bid(view)


def _lead(count: Count) -> Card:
    plain = without(count.holding, *count.trumps)
    if not plain:
        return count.trumps[0]
    if count.trumps and count.opponents_may_hold_trump() and (trump := _trump_lead(count, plain)):
        return trump
    return _plain_lead(count, plain)


def _trump_lead(count: Count, plain: Cards) -> Card | None:
    view, trumps = count.view, count.trumps
    top, boss = trumps[0], count.is_boss(trumps[0])
    if not count.makers:
        # Defenders save their trump, unless drawing the makers' sets up the rest of the hand.
        return top if boss and view.tricks and all(map(count.is_boss, plain)) else None
    drawn = any(count.ranking.is_trump(plays[0].card) for plays in count.rounds)
    if view.maker == count.partner:
        if drawn:
            return None
        return top if boss or top[0] == "J" else trumps[-1]
    if boss and (len(trumps) > 1 or not drawn or all(map(count.is_boss, plain))):
        return top
    if view.alone and len(trumps) > 1 and not drawn:
        return top
    if not drawn and (len(trumps) > 2 or (len(trumps) == 2 and any(map(count.is_boss, plain)))):
        return trumps[-1]
    return None


def _plain_lead(count: Count, plain: Cards) -> Card:
    suit = count.ranking.suit

    def gets_trumped(card: Card) -> bool:
        return any(
            not count.could_hold(seat, suit[card]) and count.could_hold(seat, TRUMP)
            for seat in count.opponents
        )

    def partner_trumps(card: Card) -> bool:
        partner = count.partner
        return (partner, suit[card]) in count.voids and bool(count.could_hold(partner, TRUMP))

    def still_out(card: Card) -> int:
        return len(count.ranking.of_suit(count.unseen, suit[card]))

    winners = [card for card in plain if count.is_boss(card) and not gets_trumped(card)]
    against_a_loner = count.view.alone and not count.makers
    # A single ace is kept to stop a loner's last card.
    if winners and not (against_a_loner and not count.view.tricks and len(winners) == 1):
        return max(winners, key=still_out)
    losers = without(plain, *winners) or plain
    if count.view.alone and count.makers:
        return max(losers, key=count.height)
    return min(
        losers,
        key=lambda card: (
            not partner_trumps(card),
            gets_trumped(card),
            bool(count.trumps) and count.length(card) > 1,
            count.height(card),
        ),
    )


def _follow(count: Count) -> Card:
    best, last = count.winning, not count.opponents_to_play
    winners = sorted(
        (card for card in count.playable if count.ranking.beats(card, best.card)), key=count.height
    )
    if not winners:
        return _throw_off(count)
    led = count.ranking.suit[count.view.trick[0].card]
    trumping = led != TRUMP and count.ranking.is_trump(winners[0])
    bosses = [card for card in winners if count.is_boss(card)]
    if best.seat == count.partner:
        if last or count.is_sure(best.card) or count.is_boss(best.card):
            return _throw_off(count)
        if trumping:
            return _throw_off(count) if count.ranking.is_trump(best.card) else winners[0]
        # Overtake only with a card that shuts out something the partner's does not.
        gains = bosses and len(count.above(best.card)) > (led == TRUMP)
        return bosses[0] if gains else _throw_off(count)
    if last:
        return winners[0]
    if trumping:
        overtrumped = any(not count.could_hold(seat, led) for seat in count.opponents_to_play)
        sure = [card for card in winners if count.is_sure(card)]
        return sure[0] if overtrumped and sure else winners[0]
    if bosses:
        return bosses[0]
    partner_to_play = count.partner in count.others and len(count.view.trick) == 1
    return winners[0] if led == TRUMP and partner_to_play else winners[-1]


def _throw_off(count: Count) -> Card:
    """The card least likely to take a trick, making a void while there is trump to use it."""

    def worth(card: Card) -> tuple[bool, bool, bool, tuple[bool, int]]:
        trump = count.ranking.is_trump(card)
        if count.trumps:
            keeps_a_suit = count.length(card) > 1 or len(count.above(card)) == 1
        else:
            suit = count.ranking.of_suit(count.holding, count.ranking.suit[card])
            keeps_a_suit = len(suit) == 2 and len(count.above(suit[0])) == 1
        return trump, count.is_boss(card), keeps_a_suit, count.height(card)

    return min(count.playable, key=worth)
