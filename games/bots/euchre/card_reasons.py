"""Why to play a card. Each sentence claims only what the seat knows for certain."""

from games.bots.euchre.facts import EuchreFacts
from games.engine.cards import LOW, SUIT_NAMES, TRUMP, Card, card_name, printed_suit, without
from games.engine.euchre.trump import bowers

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def why(facts: EuchreFacts, card: Card) -> str:
    if len(facts.holding) == 1:
        return "It is your last card."
    if len(facts.playable) == 1:
        led = SUIT_NAMES[facts.ranking.suit[facts.view.trick[0].card]]
        return f"You must follow {led}, and this is your only card that does."
    if not facts.view.trick:
        reason = _trump_lead if card in facts.trumps else _plain_lead
    else:
        reason = _take if facts.ranking.beats(card, facts.winning.card) else _let_go
    equals = [other for other in without(facts.playable, card) if facts.are_equals(card, other)]
    level = f"; your {name_of(equals[0], facts.view.trump)} would do as well" if equals else ""
    return f"{reason(facts, card).removesuffix('.')}{level}."


def name_of(card: Card, trump: str | None) -> str:
    return bowers(trump).get(card, card_name(card))


def partner_word(facts: EuchreFacts) -> str:
    return "The other defender" if facts.view.options.cutthroat else "Your partner"


def _trump_lead(facts: EuchreFacts, card: Card) -> str:
    draws = "anyone who has trump must use one up"
    if not facts.opponents_may_hold_trump():
        return "The other side has no trump left, so they cannot take this trick."
    if facts.is_boss(card):
        return f"Nobody else holds a higher trump, so it wins, and {draws}."
    if len(facts.trumps) == len(facts.holding):
        return f"You hold nothing but trump, and when you lead one, {draws}."
    if facts.view.maker == facts.partner:
        return "Your partner made trump, and leading one helps by using up the other side's."
    out = NUMBERS[len(facts.ranking.of_suit(facts.unseen, TRUMP))]
    return f"You have yet to see {out} trump, and when you lead one, {draws}."


def _plain_lead(facts: EuchreFacts, card: Card) -> str:
    suit, name = printed_suit(card), SUIT_NAMES[printed_suit(card)]
    if facts.is_sure(card):
        return "The other side has nothing left that can beat it."
    if facts.is_boss(card):
        return f"Nobody else holds a higher card in {name}, so only a trump can beat it."
    if any(map(facts.is_the_only_stopper, facts.holding)):
        return "Against a player going alone, save your one ace: it may beat their last card."
    if (facts.partner, suit) in facts.voids and facts.could_hold(facts.partner, TRUMP):
        return f"{partner_word(facts)} has no {name}, and so may be able to win with a trump."
    if (facts.view.maker, suit) in facts.voids and not facts.makers:
        return f"The maker has no {name}, and so would have to use up a trump to take this trick."
    if facts.trumps and facts.length(card) == 1:
        return f"It is your last card in {name}, so you may play a trump when {name} are led again."
    if kept := _kept(facts, card):
        return f"Leading this card saves {kept} for later."
    where = "below" if facts.view.trump == LOW else "above"
    return f"You have yet to see {NUMBERS[len(facts.above(card))]} {where} it in {name}."


def _take(facts: EuchreFacts, card: Card) -> str:
    best, trump = facts.winning, facts.view.trump
    winners = [other for other in facts.playable if facts.ranking.beats(other, best.card)]
    sure = [other for other in winners if facts.is_sure(other)]
    cheapest = len(sure) > 1 and card == min(sure, key=facts.height)
    least, better = ("highest", "lower") if trump == LOW else ("lowest", "higher")
    if best.seat == facts.partner:
        if facts.is_sure(best.card):
            return "Your side has this trick either way, and taking it gives you the next lead."
        theirs = name_of(best.card, trump)
        if not facts.is_safer(card, best.card):
            return f"{partner_word(facts)} is winning, but if you overtake you may lead next."
        return f"{partner_word(facts)}'s {theirs} may be beaten, and this card is harder to beat."
    if facts.is_sure(card):
        if facts.ours == 2:
            return "It makes sure of your side's third trick, which wins the hand."
        if not facts.makers and facts.ours == 0:
            return "It makes sure of the trick, so the other side cannot take all five."
        return f"It {f'is your {least} card that ' if cheapest else ''}makes sure of the trick."
    led = facts.ranking.suit[facts.view.trick[0].card]
    if led != TRUMP and card in facts.trumps:
        start = f"You have no {SUIT_NAMES[led]}, so you may play a trump"
        if kept := _kept(facts, card):
            return f"{start}, and this one saves {kept} for later."
        return f"{start}, and only a higher trump can beat this one."
    if facts.is_boss(card):
        return f"Nobody else holds a higher card in {SUIT_NAMES[led]}, so only a trump can beat it."
    return f"It beats the {name_of(best.card, trump)}, so the other side must go {better} to win."


def _let_go(facts: EuchreFacts, card: Card) -> str:
    best, played = facts.winning, {play.seat for play in facts.view.trick}
    winners = [other for other in facts.playable if facts.ranking.beats(other, best.card)]
    if best.seat == facts.partner:
        stands = "has this trick" if facts.is_sure(best.card) else "is winning"
        start = f"{partner_word(facts)} {stands}"
    elif not winners:
        start = f"You cannot beat the {name_of(best.card, facts.view.trump)}"
    elif card not in facts.trumps and all(map(facts.guards_a_stopper, winners)):
        top = name_of(facts.trumps[0], facts.view.trump)
        return f"Keep both trump: when the best trump is led, the small one protects your {top}."
    elif facts.partner in facts.others and facts.partner not in played:
        start = f"{partner_word(facts)} is still to play and may take this trick"
    else:
        start = "You could beat the card that is winning, but need not"
    if facts.trumps and card not in facts.trumps and facts.length(card) == 1:
        suit = SUIT_NAMES[printed_suit(card)]
        return f"{start}, so play your last card in {suit}, and you may trump {suit} later."
    kept = _kept(facts, card)
    return f"{start}, so play this card and save {kept} for later." if kept else f"{start}."


def _kept(facts: EuchreFacts, card: Card) -> str | None:
    """The best of the cards that could have been played instead, if it is better than this one."""
    better = [other for other in facts.playable if facts.outranks(other, card)]
    best = max(better, key=lambda other: (facts.is_boss(other), facts.height(other)), default=None)
    return best and f"your {name_of(best, facts.view.trump)}"
