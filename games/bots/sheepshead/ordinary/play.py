"""The card that someone plays by maxims, in a hand with a picker."""

from games.bots.sheepshead.card_bits import each_of
from games.bots.sheepshead.cards import (
    FAIL,
    FAIL_ACES,
    JACKS,
    QUEENS,
    TRUMP,
    Bit,
    CardSet,
    beating,
    cheapest,
    count,
    fattest,
    highest,
    lowest,
    points,
    suit_of,
)
from games.bots.sheepshead.facts import SheepsheadFacts
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.bots.sheepshead.heuristics.table import Seats, playable, suit_awaited
from games.bots.sheepshead.ordinary.habits import Habits


def card_to_play(habits: Habits, position: SeatPosition) -> Bit:
    facts = SheepsheadFacts.of(position)
    legal = playable(facts.table, facts.hand)
    if facts.table.led:
        return _follow(habits, facts, legal)
    trump, fail = legal & TRUMP, legal & FAIL
    awaited = fail & suit_awaited(facts.table)
    if facts.with_picker:
        drawn = _draw_trump(habits, facts, trump) if trump else 0
        return drawn or _lead_fail(habits, fail & ~awaited or fail) or highest(trump)
    if awaited and habits.leads_called_suit != "never":
        return fattest(awaited) if habits.leads_called_suit == "fattest" else cheapest(awaited)
    if fail:
        return _lead_fail(habits, fail)
    return highest(trump) if habits.takes_with == "highest" else cheapest(trump)


def _draw_trump(habits: Habits, facts: SheepsheadFacts, trump: CardSet) -> Bit:
    """0 to lead a fail card."""
    if habits.counts_trump and not facts.may_hold(TRUMP) & ~facts.friends:
        return 0
    is_picker = facts.table.seat == facts.table.terms.picker
    way = habits.picker_leads if is_picker else habits.partner_leads
    if way == "highest" or (way != "lowest" and facts.is_top(highest(trump))):
        return highest(trump)
    return 0 if way == "boss_or_fail" and count(trump) < 3 else cheapest(trump)


def _lead_fail(habits: Habits, fail: CardSet) -> Bit:
    if habits.leads_aces and fail & FAIL_ACES:
        return lowest(fail & FAIL_ACES)
    if not fail or habits.leads_fail == "cheapest":
        return _least_points(fail)
    by_length = max if habits.leads_fail == "long" else min
    return cheapest(by_length((fail & suit_of(card) for card in each_of(fail)), key=count))


def _follow(habits: Habits, facts: SheepsheadFacts, legal: CardSet) -> Bit:
    table, friends = facts.table, _taken_for_friends(habits, facts)
    winners = legal & beating(table.best)
    if facts.called_suit_is_led and not facts.with_picker:
        winners &= TRUMP
    elif friends >> table.winner & 1:
        if _feels_safe(habits, facts, friends):
            return _schmear(habits, legal)
        if not habits.covers_a_friend:
            return _least_points(legal & ~winners or legal)
    if not winners:
        return _least_points(legal)
    card = _take(habits, facts, winners)
    if card & QUEENS and table.pot < habits.queen_needs:
        return _least_points(legal & ~QUEENS or legal)
    return card


def _taken_for_friends(habits: Habits, facts: SheepsheadFacts) -> Seats:
    unknown = facts.table.terms.everyone & ~facts.friends & ~facts.foes
    partners = unknown & facts.table.trump_leaders if habits.reads_trump_leads else 0
    if facts.with_picker:
        return facts.friends | partners
    return facts.friends | (unknown & ~partners if partners or habits.trusts_the_unknown else 0)


def _feels_safe(habits: Habits, facts: SheepsheadFacts, friends: Seats) -> bool:
    table = facts.table
    if habits.schmears == "always" or facts.stands(table.best, against=~friends):
        return True
    if habits.schmears == "past_the_picker" and not facts.with_picker:
        return not facts.later >> table.terms.picker & 1
    return habits.schmears != "when_sure" and bool(table.best & QUEENS)


def _schmear(habits: Habits, legal: CardSet) -> Bit:
    cards = legal & ~(QUEENS | JACKS) if habits.schmears_trump else legal & FAIL
    return max(each_of(cards), key=points, default=lowest(legal))


def _take(habits: Habits, facts: SheepsheadFacts, winners: CardSet) -> Bit:
    if not facts.later:
        return fattest(winners) if habits.takes_points_home else lowest(winners)
    trumps_in = facts.table.led != TRUMP and winners & TRUMP
    if trumps_in and habits.takes_with != "highest":
        return fattest(winners) if habits.takes_points_home else lowest(winners)
    bosses = [card for card in each_of(winners) if facts.is_top(card)]
    if habits.takes_with == "boss_or_low" and bosses:
        return bosses[0]
    return highest(winners) if habits.takes_with == "highest" else lowest(winners)


def _least_points(cards: CardSet) -> Bit:
    """A fail card before a trump, and a queen last of all."""
    spare = cards & FAIL or cards & ~QUEENS or cards
    return min(each_of(spare), key=points, default=0)
