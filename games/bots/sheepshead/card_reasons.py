"""Why to play a card. Each sentence claims only what the seat knows for certain."""

from games.bots.sheepshead.cards import (
    FAIL_ACES,
    TRUMP,
    UNDER_CARDS,
    Bit,
    count,
    points,
    suit_of,
)
from games.bots.sheepshead.facts import Facts
from games.bots.sheepshead.heuristics.position import BIT, Position
from games.bots.sheepshead.heuristics.table import playable
from games.engine.cards import SUIT_NAMES, Card, card_name
from games.engine.result import counted
from games.engine.sheepshead.trump import POINTS


def why(position: Position, card: Card) -> str:
    view, facts, bit = position.view, Facts.of(position), position.bit(card)
    name = f"the {card_name(card)}"
    if len(view.legal) == 1:
        reason = f"{name} is the only card you may play"
    elif card == view.under:
        reason = f"{name} is your under card, and playing it gets it out of your hand"
    elif view.leaster:
        reason = _in_a_leaster(facts, bit, name)
    elif not view.trick:
        reason = _lead(facts, bit, name, SUIT_NAMES[card[1]])
    elif facts.takes(bit):
        reason = _taking(facts, bit, name, _has_under_card(position))
    else:
        reason = _giving(facts, bit, name, card)
    return f"{reason[0].upper()}{reason[1:]}."


def _has_under_card(position: Position) -> bool:
    return any(position.bit(play.card) & UNDER_CARDS for play in position.view.trick)


def _makes_a_void(facts: Facts, card: Bit) -> bool:
    """One worth having: the suit may come again, with a trump left for it and a choice to make."""
    suit, rest = suit_of(card), facts.hand & ~card
    return bool(not rest & suit and rest & TRUMP and count(rest) > 1 and facts.may_hold(suit))


def _lead(facts: Facts, card: Bit, name: str, suit: str) -> str:
    table = facts.table
    if card & TRUMP:
        if facts.is_top(card):
            return f"no trump still out beats {name}, so it takes the trick and keeps the lead"
        if facts.with_picker:
            unseen = count(facts.unseen & TRUMP)
            return f"the picker's side leads trump to draw it out, with {unseen} you have not seen"
        if not facts.hand & ~TRUMP:
            return f"you have only trump, and {name} leaves you the rest for later"
        return f"leading {name} makes everyone who still has trump spend one"
    if facts.calls_out(card) and not facts.with_picker:
        return f"leading {suit} brings out {facts.called_name}, which a defender may trump"
    if facts.is_top(card) and facts.stands(card):
        return f"nothing still out can beat {name}"
    if facts.calls_out(card):
        return f"leading {suit} brings out {facts.called_name} and shows who your partner is"
    if card & FAIL_ACES and facts.is_top(card) and not card & table.suits_led:
        return f"{suit} have not been led, so {name} has its best chance to walk"
    if facts.is_top(card):
        return f"{name} is the best of its suit still out, and only a trump beats it"
    if _makes_a_void(facts, card):
        return f"leading your last card in {suit} lets you trump the suit next time"
    if points(card) >= 10:
        return f"leading {name} puts {points(card)} points where a friend may take them"
    spares = " and spares your trump" if facts.hand & TRUMP else ""
    risk = f"only {points(card)}" if points(card) else "no"
    return f"leading {name} risks {risk} points of your own{spares}"


def _taking(facts: Facts, card: Bit, name: str, face_down: bool) -> str:
    table = facts.table
    showing = counted(table.pot + points(card), "point")
    trick = f"a trick of at least {showing}" if face_down else f"a trick of {showing}"
    if card & TRUMP and facts.called_suit_is_led and not facts.with_picker:
        falls = "must fall on" if facts.unseen & table.terms.called else "is on"
        return f"{facts.called_name} {falls} this trick, and {name} trumps it"
    if not facts.later:
        lead = " and the lead" if facts.friend_is_winning else ""
        return f"you play last, and {name} takes {trick}{lead}"
    if facts.stands(card):
        return f"nobody after you can beat {name}, so it takes the trick"
    if facts.stands(card, against=~facts.friends):
        return f"no opponent after you can beat {name}, so the trick is your side's"
    if facts.friend_is_winning:
        return f"your side's card could still be beaten, and {name} is harder to beat"
    if card & TRUMP and table.led != TRUMP:
        return f"you cannot follow suit, and {name} trumps in for {trick} so far"
    if not table.pot + points(card):
        return f"{name} goes ahead, so whoever wants this trick must spend a better card"
    return f"{name} goes ahead in {trick} so far, and it will take a better card to beat it"


def _giving(facts: Facts, card: Bit, name: str, face: Card) -> str:
    table, worth = facts.table, POINTS[face]
    legal = playable(table, facts.hand)
    least = min(points(bit) for bit in (*BIT.values(), table.terms.called) if legal & bit)
    schmear = worth > least and worth >= 4
    if facts.friend_is_sure:
        if schmear:
            return f"your side is sure of this trick, so schmear the {worth} points of {name}"
        return f"your side is sure of this trick, so {name} saves your other cards"
    if schmear:
        if facts.friend_is_winning:
            return f"your side is winning this trick so far, and {name} schmears {worth} points"
        if not facts.foe_is_winning:
            return f"a friend may be winning this trick, and {name} adds {worth} points to it"
        if facts.later & ~facts.foes and not facts.stands(table.best):
            return f"a friend may yet take this trick, and {name} adds {worth} points to it"
        return f"giving up {name} now keeps your other cards for the tricks to come"
    cost = f"only {worth}" if worth else "no"
    if not card & table.led and _makes_a_void(facts, card):
        return f"{name} is your last of that suit, which you can then trump, and adds {cost} points"
    if not any(facts.takes(bit) for bit in BIT.values() if legal & bit) and worth == least:
        return "you cannot take this trick, and no card you may play gives it fewer points"
    if worth >= 10:
        return f"{name} adds {worth} points, but keeps your other cards for later"
    return f"{name} adds {cost} points to this trick and saves your other cards"


def _in_a_leaster(facts: Facts, card: Bit, name: str) -> str:
    table = facts.table
    needs_a_trick = not table.takers >> table.seat & 1
    if not facts.takes(card):
        if points(card):
            return f"{name} ducks the trick and hands {points(card)} points to someone else"
        return f"{name} ducks a trick of {counted(table.pot, 'point')}"
    if not table.led and not facts.is_top(card):
        return f"a better card than {name} is still unseen, so leading it may lose you the lead"
    so_far = counted(table.pot + points(card), "point")
    if needs_a_trick:
        return f"you need one trick to win a leaster, and with {name} this one has {so_far} so far"
    return f"playing {name} now, with {so_far} on the trick, means it cannot catch a fatter one"
