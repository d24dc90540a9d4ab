"""Why to play a card. Each sentence claims only what the seat knows for certain."""

from games.bots.sheepshead.cards import (
    FAIL_ACES,
    TRUMP,
    UNDER_CARDS,
    Bit,
    count,
    points,
)
from games.bots.sheepshead.facts import SheepsheadFacts
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.bots.sheepshead.heuristics.table import playable
from games.engine.cards import SUIT_NAMES, Card, card_name, printed_suit
from games.engine.result import counted
from games.engine.sheepshead.trump import POINTS


def why(position: SeatPosition, card: Card) -> str:
    view, facts, bit = position.view, SheepsheadFacts.of(position), position.bit(card)
    name = f"the {card_name(card)}"
    if len(view.legal) == 1:
        reason = f"{name} is the only card you may play"
    elif card == view.under:
        reason = f"{name} is your under card, which can never win a trick, so it is no use kept"
    elif view.leaster:
        reason = _in_a_leaster(facts, bit, name)
    elif view.moster:
        reason = _in_a_moster(facts, bit, name)
    elif not view.trick:
        reason = _lead(facts, bit, name, SUIT_NAMES[printed_suit(card)])
    elif facts.takes(bit):
        reason = _taking(facts, bit, name, _has_under_card(position))
    else:
        reason = _giving(facts, bit, name, card)
    equals = [other for other in _alternatives(facts, bit) if facts.are_equals(bit, other)]
    if equals and card != view.under:
        reason += f"; your {card_name(facts.bits.card[equals[0]])} would do as well"
    return f"{reason[0].upper()}{reason[1:]}."


def _has_under_card(position: SeatPosition) -> bool:
    return any(position.bit(play.card) & UNDER_CARDS for play in position.view.trick)


def _alternatives(facts: SheepsheadFacts, card: Bit) -> list[Bit]:
    """The other cards that could be played, but for an under card."""
    legal = playable(facts.table, facts.hand) & ~card
    return [bit for bit in facts.bits.card if bit & legal]


def _saving(facts: SheepsheadFacts, card: Bit) -> str:
    """`, and saves your queen of clubs`, if a better card could have been played instead."""
    better = [other for other in _alternatives(facts, card) if facts.outranks(other, card)]
    return f", and saves your {card_name(facts.bits.card[max(better)])}" if better else ""


def _lead(facts: SheepsheadFacts, card: Bit, name: str, suit: str) -> str:
    table = facts.table
    if card & TRUMP:
        if facts.is_top(card):
            return (
                f"nobody holds a trump that beats {name}, so it takes the trick and you lead again"
            )
        if facts.with_picker and facts.unseen & TRUMP:
            unseen = count(facts.unseen & TRUMP)
            return (
                "the picker's side leads trump to make the defenders use theirs up, and you have "
                f"yet to see {unseen} trump"
            )
        if not facts.hand & ~TRUMP:
            return f"you have only trump, so leading {name} draws trump{_saving(facts, card)}"
        return f"leading {name} makes everyone who still has trump use one up"
    if facts.calls_out(card) and not facts.with_picker:
        return (
            f"leading {suit} forces out {facts.called_name}, which a defender may be able to trump"
        )
    if facts.is_top(card) and facts.stands(card):
        return f"nobody holds a card that can beat {name}"
    if facts.calls_out(card):
        then = "your partner holds" if facts.friends else "shows who your partner is"
        return f"leading {suit} forces out {facts.called_name}, which {then}"
    if card & FAIL_ACES and facts.is_top(card) and not card & table.suits_led:
        return f"{suit} have not been led, so now is when {name} is least likely to be trumped"
    if facts.is_top(card):
        return f"{name} is the best card left in its suit, so only a trump can beat it"
    if facts.makes_a_void(card):
        return (
            f"leading your last card in {suit} leaves you free to trump when {suit} are led again"
        )
    if points(card) >= 10:
        return f"leading {name} puts {points(card)} points in the trick{_saving(facts, card)}"
    risk = f"only {points(card)}" if points(card) else "no"
    return f"leading {name} risks {risk} points of your own{_saving(facts, card)}"


def _taking(facts: SheepsheadFacts, card: Bit, name: str, face_down: bool) -> str:
    table = facts.table
    showing = counted(table.pot + points(card), "point")
    trick = f"a trick of at least {showing}" if face_down else f"a trick of {showing}"
    if card & TRUMP and facts.called_suit_is_led and not facts.with_picker:
        falls = "must fall on" if facts.unseen & table.terms.called else "is on"
        return f"{facts.called_name} {falls} this trick, and {name} trumps it"
    if not facts.later:
        lead = ", and you lead next" if facts.friend_is_winning else ""
        return f"you play last, and {name} takes {trick}{lead}"
    if facts.stands(card):
        return f"nobody after you can beat {name}, so it takes the trick"
    if facts.stands(card, against=~facts.friends):
        return f"no opponent after you can beat {name}, so the trick is your side's"
    if not facts.may_win(card):
        adds = counted(points(card), "point")
        return f"{facts.called_name} must fall on this trick, and {name} adds {adds} to it"
    if facts.friend_is_winning and facts.is_safer(card, table.best):
        return f"your side's card could still be beaten, and {name} is harder to beat"
    if card & TRUMP and table.led != TRUMP:
        return f"you cannot follow suit, so you may trump, and {name} is then winning {trick}"
    if not table.pot + points(card):
        return f"{name} is the best card so far, and whoever wants this trick must beat it"
    return f"{name} is then winning {trick}, unless someone after you can beat it"


def _giving(facts: SheepsheadFacts, card: Bit, name: str, face: Card) -> str:
    table, worth = facts.table, POINTS[face]
    legal = [card, *_alternatives(facts, card)]
    least = min(map(points, legal))
    schmear = worth > least and worth >= 4
    if facts.friend_is_sure:
        if schmear:
            return (
                f"your side is sure of this trick, so give it points (schmear): {name} adds {worth}"
            )
        return f"your side is sure of this trick, so {name} will do{_saving(facts, card)}"
    if schmear:
        if facts.friend_is_winning:
            return f"your side is winning this trick so far, and {name} adds {worth} points to it"
        if not facts.foe_is_winning:
            return f"whoever is winning may be on your side, and {name} adds {worth} points"
        if facts.later & ~facts.foes and not facts.stands(table.best):
            return f"your side may yet take this trick, and {name} adds {worth} points to it"
        return f"{name} gives up {worth} points{_saving(facts, card)}"
    cost = worth or "no"
    if not card & table.led and facts.makes_a_void(card):
        return (
            f"{name} adds {cost} points to this trick, and as it is your last card of that suit, "
            "you may trump the suit later"
        )
    if not any(map(facts.takes, legal)) and worth == least:
        return "you cannot take this trick, and no card you may play gives it fewer points"
    return f"{name} adds {cost} points to this trick{_saving(facts, card)}"


def _in_a_leaster(facts: SheepsheadFacts, card: Bit, name: str) -> str:
    table = facts.table
    needs_a_trick = not table.takers >> table.seat & 1
    if not facts.takes(card):
        if points(card):
            return f"the fewest points wins, and {name} hands {points(card)} to someone else"
        return f"the fewest points wins, and {name} does not take this trick"
    if not table.led and not facts.is_top(card):
        return f"the fewest points wins, and someone else may have to beat {name}"
    so_far = counted(table.pot + points(card), "point")
    if needs_a_trick:
        return f"you need one trick to win a leaster, and with {name} this has {so_far} so far"
    return f"{name} may have to take a trick some time, and this one has {so_far} so far"


def _in_a_moster(facts: SheepsheadFacts, card: Bit, name: str) -> str:
    table = facts.table
    if not facts.takes(card):
        if points(card):
            return f"the most points pays, and {name} hands {points(card)} to someone else"
        return f"the most points pays, and {name} does not take this trick"
    if facts.has_had_every_trick:
        return f"you have had every trick, which wins a moster, and {name} may take this"
    if facts.rival_has_had_every_trick:
        return f"one rival has had every trick, which wins a moster, and {name} may take this"
    if not table.led and not facts.is_top(card):
        return f"the most points pays, and someone else may have to beat {name}"
    so_far = counted(table.pot + points(card), "point")
    return f"{name} may have to take a trick some time, and this one has {so_far} so far"
