"""The card a regular plays."""

from games.bots.euchre.facts import EuchreFacts
from games.engine.cards import TRUMP, Card, Cards, rank_of, without


def card_to_play(facts: EuchreFacts) -> Card:
    return _follow(facts) if facts.view.trick else _lead(facts)


def _lead(facts: EuchreFacts) -> Card:
    plain = without(facts.holding, *facts.trumps)
    if not plain:
        return facts.trumps[0]
    if facts.trumps and all(map(facts.is_the_only_stopper, plain)):
        return facts.trumps[0] if facts.is_boss(facts.trumps[0]) else facts.trumps[-1]
    # With three tricks in hand, a last trump may make a defender throw the wrong card.
    if (
        facts.lone_maker
        and facts.makers
        and len(plain) == 1
        and facts.ours > 2
        and not facts.theirs
    ):
        return (facts.trumps or plain)[0]
    if facts.trumps and facts.opponents_may_hold_trump() and (trump := _trump_lead(facts, plain)):
        return trump
    return _plain_lead(facts, plain)


def _trump_lead(facts: EuchreFacts, plain: Cards) -> Card | None:
    view, trumps = facts.view, facts.trumps
    top, boss = trumps[0], facts.is_boss(trumps[0])
    if not facts.makers:
        # Defenders save their trump, unless drawing the makers' sets up the rest of the hand.
        return top if boss and view.tricks and all(map(facts.is_boss, plain)) else None
    drawn = any(facts.ranking.is_trump(plays[0].card) for plays in facts.rounds)
    if view.maker == facts.partner:
        if drawn:
            return None
        return top if boss or rank_of(top) == "J" else trumps[-1]
    if boss and (len(trumps) > 1 or not drawn or all(map(facts.is_boss, plain))):
        return top
    if facts.lone_maker and len(trumps) > 1 and not drawn:
        return top
    if not drawn and (len(trumps) > 2 or (len(trumps) == 2 and any(map(facts.is_boss, plain)))):
        return trumps[-1]
    return None


def _plain_lead(facts: EuchreFacts, plain: Cards) -> Card:
    suit = facts.ranking.suit

    def gets_trumped(card: Card) -> bool:
        return any(
            not facts.could_hold(seat, suit[card]) and facts.could_hold(seat, TRUMP)
            for seat in facts.opponents
        )

    def partner_trumps(card: Card) -> bool:
        partner = facts.partner
        return (partner, suit[card]) in facts.voids and bool(facts.could_hold(partner, TRUMP))

    def still_out(card: Card) -> int:
        return len(facts.ranking.of_suit(facts.unseen, suit[card]))

    winners = [card for card in plain if facts.is_boss(card) and not gets_trumped(card)]
    kept = [card for card in plain if facts.is_the_only_stopper(card)]
    if winners and not kept:
        return max(winners, key=still_out)
    losers = without(plain, *kept) or plain
    if facts.lone_maker and facts.makers:
        return max(losers, key=facts.height)
    return min(
        losers,
        key=lambda card: (
            not partner_trumps(card),
            gets_trumped(card),
            bool(facts.trumps) and facts.length(card) > 1,
            facts.height(card),
        ),
    )


def _follow(facts: EuchreFacts) -> Card:
    best, last = facts.winning, not facts.opponents_to_play
    winners = sorted(
        (card for card in facts.playable if facts.ranking.beats(card, best.card)), key=facts.height
    )
    if not winners:
        return _throw_off(facts)
    led = facts.ranking.suit[facts.view.trick[0].card]
    trumping = led != TRUMP and facts.ranking.is_trump(winners[0])
    if trumping and facts.guards_a_stopper(winners[0]) and len(facts.holding) > 2:
        return _throw_off(facts)
    if trumping and _guards_the_euchre(facts):
        sure = [card for card in winners if facts.is_sure(card)]
        return sure[0] if sure else _throw_off(facts)
    if _leaves_it_to_partner(facts):
        return facts.holding[-1]
    bosses = [card for card in winners if facts.is_boss(card)]
    if best.seat == facts.partner:
        if last or facts.is_sure(best.card) or facts.is_boss(best.card):
            return _throw_off(facts)
        if trumping:
            return _throw_off(facts) if facts.ranking.is_trump(best.card) else winners[0]
        # Overtake only with a card that shuts out something the partner's does not.
        gains = bosses and len(facts.above(best.card)) > (led == TRUMP)
        return bosses[0] if gains else _throw_off(facts)
    if last:
        return winners[0]
    if trumping:
        overtrumped = any(not facts.could_hold(seat, led) for seat in facts.opponents_to_play)
        sure = [card for card in winners if facts.is_sure(card)]
        # A hand of nothing but trump can spare a high one, if what is left is still the best.
        solid = len(facts.trumps) == len(facts.holding) and len(sure) >= len(facts.holding) - 1
        return sure[0] if sure and (overtrumped or solid) else winners[0]
    if bosses:
        return bosses[0]
    partner_to_play = facts.partner in facts.others and len(facts.view.trick) == 1
    return winners[0] if led == TRUMP and partner_to_play else winners[-1]


def _guards_the_euchre(facts: EuchreFacts) -> bool:
    """With two tricks in, the second-best trump and its guard are the third if both are kept."""
    guarded = len(facts.trumps) == 2 and len(facts.above(facts.trumps[0])) == 1
    return guarded and not facts.makers and facts.ours == 2 and len(facts.holding) > 2


def _leaves_it_to_partner(facts: EuchreFacts) -> bool:
    """Needing both last tricks, the best trump keeps: the partner must take one of them anyway."""
    needs_both = len(facts.holding) == len(facts.playable) == 2 and facts.ours == 1
    partner_is_last = facts.partner in facts.others and len(facts.view.trick) == 1
    if not needs_both or not partner_is_last or len(facts.trumps) != 1:
        return False
    other = facts.holding[-1]
    wins_anyway = facts.is_boss(other) and not facts.opponents_may_hold_trump()
    return facts.is_boss(facts.trumps[0]) and not wins_anyway


def _throw_off(facts: EuchreFacts) -> Card:
    """The card least likely to take a trick, making a void while there is trump to use it."""

    def worth(card: Card) -> tuple[bool, bool, bool, tuple[bool, int]]:
        trump = facts.ranking.is_trump(card)
        if facts.trumps:
            keeps_a_suit = facts.length(card) > 1 or len(facts.above(card)) == 1
        else:
            suit = facts.ranking.of_suit(facts.holding, facts.ranking.suit[card])
            keeps_a_suit = len(suit) == 2 and len(facts.above(suit[0])) == 1
        return trump, facts.is_boss(card), keeps_a_suit, facts.height(card)

    return min(facts.playable, key=worth)
