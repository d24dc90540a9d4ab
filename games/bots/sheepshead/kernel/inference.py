"""How well a deal explains what each seat has done.

A seat is taken for one of two players: one who keeps to the book, or one who often strays from it.
Its own choices tell which. Nothing legal is ruled out, for people do anything.
"""

from games.bots.kernel.jit import Ints, inner
from games.bots.sheepshead.kernel.story import (
    ASIDE,
    UNDECIDED,
    UNDER,
    Story,
    first_lead,
    hand_in_play,
)
from games.bots.sheepshead.sense.bidding import (
    House,
    alone_margin,
    bury_merit,
    callable_cards,
    calls_under,
    card_to_call,
    cards_to_bury,
    crack_margin,
    pick_margin,
    recrack_margin,
    under_card,
)
from games.bots.sheepshead.sense.cards import (
    ACES,
    FAIL,
    TENS,
    TRUMP,
    Bit,
    CardSet,
    beating,
    count,
    lowest,
)
from games.bots.sheepshead.sense.play import card_to_play
from games.bots.sheepshead.sense.table import NOBODY, Table, after, playable

# A likelihood is a pair: for the player who keeps to the book, and for the one who strays.
Odds = tuple[float, float]

KEEPS_TO_THE_BOOK = 0.5
# Against the rules. Not 0, so that a search which starts from such a deal can find its way out.
IMPOSSIBLE = 1e-30
# How far a hand's strength may be from the book's line before the choice is plain.
BOOK_BLUR, STRAY_BLUR = 0.1, 0.9
BOOK_SLIP = 0.01
# Most people want a better hand than the book does before they pick.
STRAY_CAUTION = 1.2
# A straying player's card: the book's, one of the same kind, or any.
STRAY_SAME, STRAY_ALIKE, STRAY_ANY = 0.5, 0.38, 0.12
# The loss of merit at which a bury is half as likely.
BURY_BLUR = 4.0


@inner
def _both(odds: Odds, more: Odds) -> Odds:
    return odds[0] * more[0], odds[1] * more[1]


@inner
def _step(margin: float) -> float:
    """From nearly 0 to nearly 1, as the margin passes 0."""
    return 0.5 + 0.497 * margin / float((1 + margin * margin) ** 0.5)


@inner
def _bids(margin: float) -> Odds:
    return _step(margin / BOOK_BLUR), _step(margin / STRAY_BLUR)


@inner
def _picks(house: House, eight: CardSet, passes: int) -> Odds:
    """Any two of the eight may have been the blind."""
    book = stray = 0.0
    firsts = eight
    while firsts:
        first = lowest(firsts)
        firsts ^= first
        seconds = firsts
        while seconds:
            margin = pick_margin(house, eight ^ first ^ lowest(seconds), passes)
            seconds &= seconds - 1
            book += 1.0 if margin > 0 else BOOK_SLIP / 4
            stray += min(max(0.5 + margin / (3 * STRAY_BLUR), BOOK_SLIP), 1.0)
    return book, stray


@inner
def _as_picker(house: House, story: Story, deal: Ints) -> Odds:
    kept, bury = deal[story.picker] | deal[UNDER], deal[ASIDE]
    eight = kept | bury
    if story.called and (
        not story.called & callable_cards(house, eight, kept)
        or calls_under(house, eight) != (deal[UNDER] != 0)
    ):
        return IMPOSSIBLE, IMPOSSIBLE
    odds = (1.0, 1.0) if house.stuck and story.passes == 4 else _picks(house, eight, story.passes)

    lost = bury_merit(house, eight, cards_to_bury(house, eight)) - bury_merit(house, eight, bury)
    near = 1 / (1 + (max(lost, 0.0) / BURY_BLUR) ** 2)
    odds = _both(odds, (1.0 if lost <= 0 else 0.05 * near, 0.5 * near * (0.2 + 0.8 * near)))

    call = card_to_call(house, kept, bury)
    if call != story.called:
        # Going alone or not is a bid; which card to call is a matter of taste.
        alone = not story.called or story.called & eight != 0
        margin = alone_margin(kept, bury)
        book, stray = _bids(margin if alone else -margin)
        odds = _both(odds, (0.03 * book, 0.4 * stray))
    if deal[UNDER] and deal[UNDER] != under_card(kept):
        odds = _both(odds, (0.03, 0.3))
    if story.cracker != NOBODY and story.recracked != UNDECIDED:
        margin = recrack_margin(kept)
        odds = _both(odds, _bids(margin if story.recracked else -margin))
    return odds


@inner
def _in_the_bidding(house: House, story: Story, deal: Ints, seat: int, hand: CardSet) -> Odds:
    turn = (seat - story.leader) % 5
    if turn < story.passes:
        margin = pick_margin(house, hand, turn)
        return _step(-margin / BOOK_BLUR), _step((STRAY_CAUTION - margin) / STRAY_BLUR)
    if seat == story.picker:
        return _as_picker(house, story, deal)
    if seat == story.cracker:
        return _bids(crack_margin(hand))
    if turn <= story.passes + story.uncracked and not hand & story.called:
        return _bids(-crack_margin(hand))
    return 1.0, 1.0


@inner
def _alike(table: Table, card: Bit) -> CardSet:
    """The cards that would say much the same as this one."""
    if not table.led:
        return TRUMP if card & TRUMP else FAIL
    winners, counters = beating(table.best), ACES | TENS
    return winners if card & winners else ~winners & (counters if card & counters else ~counters)


@inner
def _plays(table: Table, hand: CardSet, set_aside: CardSet, card: Bit) -> Odds:
    legal = playable(table, hand)
    if not card & legal:
        return IMPOSSIBLE, IMPOSSIBLE
    if card == legal:
        return 1.0, 1.0
    by_the_book = card_to_play(table, hand, set_aside)
    alike = legal & _alike(table, by_the_book)
    stray = STRAY_ANY / count(legal) + (STRAY_ALIKE / count(alike) if card & alike else 0.0)
    if card == by_the_book:
        return 1 - BOOK_SLIP, stray + STRAY_SAME
    return BOOK_SLIP * stray, stray


@inner
def likelihood(house: House, story: Story, plays: Ints, deal: Ints, seat: int) -> float:
    """Of all that this seat has done, up to a factor that is the same for every deal."""
    hand = hand_in_play(deal, seat, story.picker, max(story.called, 0))
    odds = _in_the_bidding(house, story, deal, seat, hand)
    table = first_lead(house, story)
    set_aside = deal[ASIDE] | deal[UNDER] if seat == story.picker else 0
    for turn in range(len(plays)):
        if table.seat == seat:
            odds = _both(odds, _plays(table, hand, set_aside, plays[turn]))
            hand &= ~plays[turn]
        table = after(table, plays[turn])
    return KEEPS_TO_THE_BOOK * odds[0] + (1 - KEEPS_TO_THE_BOOK) * odds[1]
