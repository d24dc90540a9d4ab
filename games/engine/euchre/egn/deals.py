"""From one EGN deal to a hand of our record. The file may leave the upcard or trump open."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from games.engine import record
from games.engine.actions import action_with
from games.engine.cards import (
    BENNY,
    HIGH,
    SUIT_NAMES,
    Card,
    Cards,
    listed,
    printed_suit,
    spell_card,
)
from games.engine.errors import RulesError, Unreadable
from games.engine.euchre.egn.auction import Auction, read_calls
from games.engine.euchre.egn.cards import JOKER, Spelling
from games.engine.euchre.egn.exchanges import read_exchanges
from games.engine.euchre.egn.fields import BIDDING, PLAY, field
from games.engine.euchre.egn.rebuilding import KITTY, Shown, rebuild
from games.engine.euchre.game import EUCHRE
from games.engine.euchre.hand import EuchreHand, partner_of
from games.engine.euchre.options import EuchreOptions
from games.engine.notation import Document

# For a deal that names suits only by their place. With a black trump, "h" is a green suit.
ANY_TRUMP = "S"
# Upcards tried for one trump suit, and such tries in a whole file.
MOST_UPCARDS = 6
MOST_TRIES = 500

CARD_FIELDS = ("upCard", "up_card", "playerCards", "player_cards", "kitty", "discard", "tricks")


@dataclass(frozen=True, slots=True)
class WrittenDeal:
    dealer: int
    state: Document
    bidding: Document
    play: Document
    auction: Auction
    alone: bool


@dataclass(frozen=True, slots=True)
class Fit:
    """One way to read a deal that breaks no rule."""

    written: Document
    hand: EuchreHand


class DealReader:
    """Reads the deals of one file."""

    def __init__(self, options: EuchreOptions) -> None:
        self.options, self.tries = options, 0

    def read(self, deal: Document, dealer: int, *, is_last: bool) -> Document:
        written = _written(deal, dealer, is_last)
        upcards = _upcards_by_suit(written, self.options)
        if len(upcards) > 1 and ANY_TRUMP in upcards and _names_no_suit(written):
            written = _written(_with_green_as_diamonds(deal), dealer, is_last)
            black = _upcards_by_suit(written, self.options).get(ANY_TRUMP, upcards[ANY_TRUMP])
            upcards = {ANY_TRUMP: black}
        if sum(map(len, upcards.values())) > 1:
            fitting = [
                fit
                for suit, cards in upcards.items()
                if (fit := self._first_that_fits(written, suit, cards))
            ]
            if fitting:
                return _likeliest(fitting)
            if len(upcards) > 1:
                raise Unreadable("The file does not say what was trump, and no suit fits the play.")
        # If this breaks a rule, the engine will say where.
        suit, cards = next(iter(upcards.items()))
        return _hand(written, self.options, suit, cards[0])

    def _first_that_fits(self, written: WrittenDeal, suit: str, upcards: Cards) -> Fit | None:
        for upcard in upcards[:MOST_UPCARDS]:
            self.tries += 1
            if self.tries > MOST_TRIES:
                raise Unreadable("Too many deals leave the upcard or trump open. Split the file.")
            try:
                hand = _hand(written, self.options, suit, upcard)
                alone = {
                    "options": self.options.changed(),
                    "dealer": written.dealer,
                    "hands": [hand],
                }
                played = record.replay(EUCHRE, alone).hand
            except RulesError:
                continue
            assert isinstance(played, EuchreHand)
            return Fit(_guessing(hand, upcard) if len(upcards) > 1 else hand, played)
        return None


def _likeliest(fitting: list[Fit]) -> Document:
    """Where the upcard decides trump, a guess at it will do if the score is not in doubt."""
    if len(fitting) == 1:
        return fitting[0].written
    # A dealer who takes up a trump hardly ever throws that very card away.
    likely = [fit for fit in fitting if fit.hand.discard != fit.hand.upcard] or fitting
    first = likely[0]
    scores = {fit.hand.result and fit.hand.result.changes for fit in likely}
    if len(scores) == 1 and first.hand.trump in (printed_suit(first.hand.upcard), None):
        return _guessing(first.written, first.hand.upcard)
    trumps = [fit.hand.trump for fit in fitting if fit.hand.trump]
    suits = listed([SUIT_NAMES.get(trump, "no-trump") for trump in trumps], "or")
    raise Unreadable(
        f"The file does not say what was trump, and the cards fit {suits}. "
        'Name the suit in "upCard" or in "calls".'
    )


def _guessing(hand: Document, card: Card) -> Document:
    return hand | {"guessed": sorted({*hand["guessed"], card})}


def _written(deal: Document, dealer: int, is_last: bool) -> WrittenDeal:
    bidding, play = _phases(field(deal, "phases", []))
    alone = field(bidding, "isAlone", False) or field(play, "isAlone", False)
    was_made = alone or bool(field(bidding, "discard", "")) or any(field(play, "tricks", []))
    auction = read_calls(field(bidding, "calls", []), was_made=was_made, is_last_deal=is_last)
    state: Document = field(deal, "initialState", {})
    if spell_card(field(state, "upCard", "")) == JOKER:
        auction = auction.on_the_benny()
    return WrittenDeal(dealer, state, bidding, play, auction, alone)


def _upcards_by_suit(written: WrittenDeal, options: EuchreOptions) -> dict[str, Cards]:
    """Each suit that may be trump, with the upcards that go with it, the likeliest first.

    Until trump is made, the suit is the upcard's: cards may be spelled by their place in it.
    """
    word, auction = field(written.state, "upCard", ""), written.auction
    if not word:
        raise Unreadable('"upCard" must name the card that was turned up.')
    if auction.last == HIGH and not options.no_trump_calls:
        raise Unreadable('The call "n" is no trump, and the rule "allow_no_trump" is not set.')
    if auction.blind and not auction.last:
        return {ANY_TRUMP: Spelling(options, None).meanings(word)}
    named = {spell_card(word).replace("N", "9", 1) for word in _card_words(written)}
    found = {}
    for suit in (*"SHDC", *options.no_trump_calls):
        # A word such as `Tt` means nothing in no-trump, so it does not fit there.
        if suit == HIGH and auction.last != HIGH and _names_a_place(word):
            continue
        cards = [
            card
            for card in Spelling(options, suit).meanings(word)
            if (card == BENNY) == auction.blind
            and auction.allows(card, suit)
            and (auction.last or printed_suit(card) == suit)
        ]
        if cards:
            found[suit] = tuple(sorted(cards, key=named.__contains__))
    if not found:
        raise Unreadable(f'The calls do not fit the upcard, "{word[:20]}".')
    return found


def _names_a_place(word: str) -> bool:
    return spell_card(word)[1:] in ("", "T", "N", "G")


def _card_words(written: WrittenDeal) -> Iterator[str]:
    parts = (written.state, written.bidding, written.play)
    values = [part.get(name) for part in parts for name in CARD_FIELDS]
    while values:
        if isinstance(value := values.pop(), list):
            values += value
        elif isinstance(value, str):
            yield value


def _names_no_suit(written: WrittenDeal) -> bool:
    """Beside "t", "n" or "g", the letter "h" is the second green suit, not hearts."""
    suits = {spell_card(word)[1:] for word in _card_words(written)}
    return not suits & {"C", "D", "S"} and ("H" not in suits or bool(suits & {"T", "N", "G"}))


def _with_green_as_diamonds(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _with_green_as_diamonds(one) for name, one in value.items()}
    if isinstance(value, list):
        return [_with_green_as_diamonds(one) for one in value]
    return re.sub(r"^(.)[gG]$", r"\1d", value) if isinstance(value, str) else value


def _hand(written: WrittenDeal, options: EuchreOptions, suit: str, upcard: Card) -> Document:
    dealer, bidding, auction = written.dealer, written.bidding, written.auction
    maker, spelling = auction.maker(dealer), Spelling(options, suit)
    trump = None if maker is None else suit
    loner = maker if written.alone else None
    defender = _lone_defender(bidding, loner, options)

    out = [partner_of(seat) for seat in (loner, defender) if seat is not None]
    after = loner if loner is not None and options.loner_lead == "loner" else dealer
    order = tuple(seat for step in range(1, 5) if (seat := (after + step) % 4) not in out)
    ordered = auction.orders(upcard, trump)
    discards = ordered and dealer not in out[:1]
    exchanges = read_exchanges(field(bidding, "cardExchanges", []), loner, spelling)
    played = _played(field(written.play, "tricks", []), len(order), Spelling(options, trump))
    goes_on = bool(played) or defender is not None
    gives = loner is not None and options.partners_best and (exchanges.gave or goes_on)
    named = spelling.known(field(bidding, "discard", "")) if discards or gives else None
    discard = named if discards else None
    # Where the dealer has no discard, the file's can only be the loner's.
    loner_discard = exchanges.loner_discard or (None if discards else named)
    rebuilt = rebuild(
        Shown(
            options=options,
            dealer=dealer,
            upcard=upcard,
            trump=trump,
            taken_up=discards or (ordered and gives),
            discard=discard,
            dealt=_dealt(written.state, spelling, upcard, exchanges.taken),
            farmer=exchanges.farmer,
            given_to=loner if gives else None,
            gift=exchanges.gift,
            loner_discard=loner_discard,
            order=order,
            played=played,
        )
    )

    actions = auction.actions(upcard, trump, written.alone)
    if exchanges.farmer is not None:
        actions.insert((exchanges.farmer - dealer - 1) % 4, action_with("swap", rebuilt.swapped))
    says_alone = auction.blind and loner is not None
    if discards and (discard or goes_on or gives or says_alone):
        actions.append(f"discard {rebuilt.discard}")
    if says_alone or (auction.blind and goes_on):
        actions.append("alone" if says_alone else "pass")
    if gives:
        actions.append(f"give {rebuilt.gift}")
    if gives and (loner_discard or goes_on):
        actions.append(f"discard {rebuilt.loner_discard}")
    if loner is not None and options.defend_alone and goes_on:
        asked_first = defender == (loner + 1) % 4
        last = "pass" if defender is None else "defend alone"
        actions += [last] if asked_first else ["pass", last]
    actions += [f"play {card}" for card in rebuilt.played]
    return record.write_deal(rebuilt.deal) | {"actions": actions, "guessed": list(rebuilt.guessed)}


def _phases(phases: list[Any]) -> tuple[Document, Document]:
    kinds = [phase.get("type") if isinstance(phase, dict) else None for phase in phases]
    if kinds not in ([], [BIDDING], [BIDDING, PLAY], [PLAY, BIDDING]):
        raise Unreadable(f'"phases" must be one {BIDDING} and then one {PLAY}.')
    by_kind = dict(zip(kinds, phases, strict=True))
    return by_kind.get(BIDDING, {}), by_kind.get(PLAY, {})


def _lone_defender(bidding: Document, loner: int | None, rules: EuchreOptions) -> int | None:
    seat = field(bidding, "aloneDefender", -1)
    if seat == -1 or loner is None or not rules.defend_alone:
        return None
    if seat not in ((loner + 1) % 4, (loner + 3) % 4):
        raise Unreadable(f'"aloneDefender" must be an opponent of the loner, seat {loner}.')
    return seat


def _dealt(state: Document, spelling: Spelling, upcard: Card, taken: Cards) -> dict[Card, int]:
    hands: list[Any] = field(state, "playerCards", [])
    if any(hands[4:]) or not all(isinstance(cards, list) for cards in hands):
        raise Unreadable('"playerCards" must hold a list of cards for each seat.')
    dealt = dict.fromkeys(taken or spelling.all_known(field(state, "kitty", [])), KITTY)
    for seat, words in enumerate(hands):
        for card in spelling.all_known(words):
            # Some files list the dealer's cards as they were after the pick-up.
            if card == upcard and seat == state["dealer"]:
                continue
            if card in dealt or card == upcard:
                raise Unreadable(f"{card} was dealt twice.")
            dealt[card] = seat
    if upcard in dealt:
        raise Unreadable(f"{upcard} was dealt twice.")
    return dealt


def _played(tricks: list[Any], size: int, spelling: Spelling) -> tuple[Cards, ...]:
    if not all(isinstance(trick, list) for trick in tricks):
        raise Unreadable('"tricks" must hold a list of cards for each trick.')
    tricks = [[word for word in trick if word != ""] for trick in tricks]
    while tricks and not tricks[-1]:
        tricks.pop()
    if tricks and spelling.trump is None:
        raise Unreadable("Cards are played, but nobody made trump.")
    if len(tricks) > 5:
        raise Unreadable(f"A hand has five tricks, not {len(tricks)}.")
    for number, trick in enumerate(tricks, 1):
        if len(trick) > size or (len(trick) < size and number < len(tricks)):
            raise Unreadable(f"Trick {number} has {len(trick)} cards, but {size} are playing.")
    return tuple(spelling.meanings(word) for trick in tricks for word in trick)
