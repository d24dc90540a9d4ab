"""The card a regular plays."""

from games.bots.sheepshead.cards import (
    ACES,
    FAIL,
    FAIL_ACES,
    QUEENS,
    TENS,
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
from games.bots.sheepshead.heuristics.counting import (
    Outlook,
    chance_of_trick,
    friendliness,
    outlook_of,
)
from games.bots.sheepshead.heuristics.leaster import leaster_card
from games.bots.sheepshead.heuristics.table import (
    NOBODY,
    PublicPlay,
    playable,
    suit_awaited,
    void_in,
)

# All in card points. A trick is worth its cards, those to come, and the lead.
POINTS_TO_COME = 2.6
THE_LEAD = 2.7
# What a card kept back will earn later.
TOP_TRUMP = 25.0
EACH_ABOVE = 1.4
# A trump's worth besides its power: with four cards left, and for each further card or trump.
PICKERS_TRUMP_KEPT, PICKERS_EACH_MORE = 4.3, 2.25
OTHERS_TRUMP_KEPT, OTHERS_EACH_MORE = -3.3, 0.85
PICKERS_GRIP = 1.25
A_VOID = 2.8
CALLED_CARD = 5.4
# The share of its own points that a kept card will bring home, net.
PICKERS_RETURN = 0.39
DEFENDERS_RETURN = -0.06
# The share of a hand below which a picker stops leading trump.
SHORT_OF_TRUMP = 0.51


def card_to_play(
    table: PublicPlay, hand: CardSet, bury: CardSet, shown: tuple[CardSet, ...]
) -> Bit:
    """`bury` is 0 for all but the picker, and `shown` is what each seat has blitzed."""
    legal = playable(table, hand)
    if count(legal) == 1:
        return legal
    if table.terms.picker == NOBODY:
        return leaster_card(table, hand, legal)
    outlook = outlook_of(table, hand, bury, shown)
    if table.led:
        return _follow(table, outlook, hand, legal)
    if outlook.with_picker:
        return _lead_for_picker(table, outlook, legal)
    return _lead_on_defence(table, outlook, legal)


def _follow(table: PublicPlay, outlook: Outlook, hand: CardSet, legal: CardSet) -> Bit:
    """Weighs the points each card wins or gives away against what it is worth kept back."""
    best, ours = table.best, friendliness(outlook, table.winner)
    at_stake = table.pot + THE_LEAD + POINTS_TO_COME * (count(table.waiting) - 1)
    called = table.terms.called & table.led & outlook.unseen & FAIL
    if called:
        # The called ace has to fall on this trick.
        at_stake += points(called) - POINTS_TO_COME
        if best & FAIL:
            best, ours = called, 1.0 if outlook.with_picker else 0.0
    winners = legal & beating(best)
    if called and not outlook.with_picker and best & FAIL and winners:
        legal = winners
    without_me = chance_of_trick(table, outlook, best, ours) if legal & ~winners else 0.0
    choice, most = 0, -1000.0
    while legal:
        card = lowest(legal)
        legal ^= card
        chance = chance_of_trick(table, outlook, card, 1.0) if card & winners else without_me
        gain = (2 * chance - 1) * (at_stake + points(card)) - _worth_kept(
            table, outlook, hand, card
        )
        if gain > most:
            choice, most = card, gain
    return choice


def _worth_kept(table: PublicPlay, outlook: Outlook, hand: CardSet, card: Bit) -> float:
    worth = points(card) * (PICKERS_RETURN if outlook.with_picker else DEFENDERS_RETURN)
    if card & TRUMP:
        power = TOP_TRUMP / (1 + EACH_ABOVE * count(outlook.unseen & beating(card)))
        more = min(count(hand), 6) - 4
        if table.seat != table.terms.picker:
            return worth + power + OTHERS_TRUMP_KEPT + OTHERS_EACH_MORE * more
        more += min(count(hand & TRUMP), 5) - 3
        return worth + PICKERS_GRIP * power + PICKERS_TRUMP_KEPT + PICKERS_EACH_MORE * more
    suit = suit_of(card)
    if card == table.terms.called:
        worth += CALLED_CARD
    if hand & suit == card and hand & TRUMP:
        worth -= A_VOID
    return worth


def _lead_for_picker(table: PublicPlay, outlook: Outlook, legal: CardSet) -> Bit:
    trump, fail = legal & TRUMP, legal & FAIL
    opponents = table.terms.everyone & ~outlook.friends & ~(1 << table.seat)
    trump_to_draw = outlook.unseen & TRUMP and opponents & ~void_in(table, TRUMP)
    # A picker down to a trump or two needs them to get back in.
    runs_short = table.seat == table.terms.picker and count(trump) < SHORT_OF_TRUMP * count(legal)
    if trump and ((trump_to_draw and not runs_short) or not fail):
        return _trump_to_lead(table, outlook, trump)
    awaited = fail & suit_awaited(table)
    masters = _masters(outlook, fail)
    if not trump_to_draw:
        # Nothing can be trumped: cash what is good, and let the called ace walk.
        return (
            fattest(masters or awaited) or _trump_to_lead(table, outlook, trump) or cheapest(fail)
        )
    fresh_ace = masters & ~awaited & ~table.suits_led
    return fattest(fresh_ace) or cheapest(fail & ~awaited or fail)


def _trump_to_lead(table: PublicPlay, outlook: Outlook, trump: CardSet) -> Bit:
    masters = _masters(outlook, trump)
    if masters:
        return fattest(masters) if masters & (ACES | TENS) else highest(masters)
    if table.seat != table.terms.picker:
        # The partner's best trump forces out a better one, or saves the picker one.
        return highest(trump & ~(ACES | TENS) or trump)
    if count(trump & QUEENS) > 1:
        return lowest(trump & QUEENS)
    if count(outlook.unseen & TRUMP) <= 2:
        return highest(trump & ~(ACES | TENS) or trump)
    return cheapest(trump)


def _lead_on_defence(table: PublicPlay, outlook: Outlook, legal: CardSet) -> Bit:
    fail = legal & FAIL
    if not fail:
        return lowest(_masters(outlook, legal)) or cheapest(legal)
    # Lead the called suit, for a friend to trump the ace.
    awaited = fail & suit_awaited(table) if outlook.unseen & table.terms.called else 0
    if awaited:
        return fattest(awaited)
    fresh_aces = fail & FAIL_ACES & ~table.suits_led
    if fresh_aces:
        return lowest(_by_length(outlook, fresh_aces, False))
    # Long through the picker, so that a friend behind may overtrump; short up to the picker.
    picker_is_last = (table.terms.picker + 1) % table.terms.seats == table.seat
    return cheapest(_by_length(outlook, fail & ~(ACES | TENS) or fail, not picker_is_last))


def _masters(outlook: Outlook, cards: CardSet) -> CardSet:
    """The cards that no unseen card of their own suit beats."""
    masters = 0
    while cards:
        card = lowest(cards)
        cards ^= card
        if not outlook.unseen & suit_of(card) & beating(card):
            masters |= card
    return masters


def _by_length(outlook: Outlook, cards: CardSet, long: bool) -> CardSet:
    """Those of the cards in my longest suit (the fewest unseen), or in my shortest."""
    choice, most = 0, -100
    while cards:
        suit = suit_of(lowest(cards))
        length = -count(outlook.unseen & suit) if long else count(outlook.unseen & suit)
        if length > most:
            choice, most = cards & suit, length
        cards &= ~suit
    return choice
