"""From one EGN deal to a hand of our record. The file may leave the upcard or trump open."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from games.engine import record
from games.engine.actions import action_with
from games.engine.cards import SUIT_NAMES, Card, Cards, listed, printed_suit, spell_card
from games.engine.errors import RulesError, Unreadable
from games.engine.euchre.egn.auction import Auction, read_calls
from games.engine.euchre.egn.cards import meanings
from games.engine.euchre.egn.fields import BIDDING, PLAY, field
from games.engine.euchre.egn.rebuilding import KITTY, Shown, rebuild
from games.engine.euchre.game import EUCHRE
from games.engine.euchre.hand import EuchreHand, partner_of
from games.engine.notation import Document
from games.engine.options import Value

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

    def __init__(self, options: Mapping[str, Value]) -> None:
        self.options, self.tries = options, 0

    def read(self, deal: Document, dealer: int, *, is_last: bool) -> Document:
        written = _written(deal, dealer, is_last)
        upcards = _upcards_by_suit(written)
        if len(upcards) > 1 and ANY_TRUMP in upcards and _names_no_suit(written):
            written = _written(_with_green_as_diamonds(deal), dealer, is_last)
            upcards = {ANY_TRUMP: _upcards_by_suit(written).get(ANY_TRUMP, upcards[ANY_TRUMP])}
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
                alone = {"options": dict(self.options), "dealer": written.dealer, "hands": [hand]}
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
    suits = listed([SUIT_NAMES[fit.hand.trump] for fit in fitting if fit.hand.trump], "or")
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
    return WrittenDeal(dealer, field(deal, "initialState", {}), bidding, play, auction, alone)


def _upcards_by_suit(written: WrittenDeal) -> dict[str, Cards]:
    """Each suit that may be trump, with the upcards that go with it, the likeliest first.

    Until trump is made, the suit is the upcard's: cards may be spelled by their place in it.
    """
    word, auction = field(written.state, "upCard", ""), written.auction
    if not word:
        raise Unreadable('"upCard" must name the card that was turned up.')
    named = {spell_card(word).replace("N", "9", 1) for word in _card_words(written)}
    found = {}
    for suit in "SHDC":
        cards = [
            card
            for card in meanings(word, suit)
            if auction.allows(card, suit) and (auction.last or printed_suit(card) == suit)
        ]
        if cards:
            found[suit] = tuple(sorted(cards, key=named.__contains__))
    if not found:
        raise Unreadable(f'The calls do not fit the upcard, "{word[:20]}".')
    return found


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


def _hand(written: WrittenDeal, options: Mapping[str, Value], suit: str, upcard: Card) -> Document:
    dealer, state, bidding, auction = (
        written.dealer,
        written.state,
        written.bidding,
        written.auction,
    )
    maker = auction.maker(dealer)
    trump = None if maker is None else suit
    loner = maker if written.alone else None
    defender = _lone_defender(bidding, loner, options)

    out = [partner_of(seat) for seat in (loner, defender) if seat is not None]
    after = loner if loner is not None and options.get("loner_lead") == "loner" else dealer
    order = tuple(seat for step in range(1, 5) if (seat := (after + step) % 4) not in out)
    taken_up = auction.orders(upcard, trump) and dealer not in out[:1]
    discard = _known(field(bidding, "discard", ""), suit) if taken_up else None
    farmer, taken = _swap(field(bidding, "cardExchanges", []), suit, options)
    played = _played(field(written.play, "tricks", []), len(order), trump)
    rebuilt = rebuild(
        Shown(
            dealer=dealer,
            upcard=upcard,
            trump=trump,
            taken_up=taken_up,
            discard=discard,
            dealt=_dealt(state, suit, upcard, taken),
            farmer=farmer,
            order=order,
            played=played,
        )
    )

    actions = auction.actions(upcard, trump, written.alone)
    if farmer is not None:
        actions.insert((farmer - dealer - 1) % 4, action_with("swap", rebuilt.swapped))
    goes_on = bool(played) or defender is not None
    if taken_up and (discard or goes_on):
        actions.append(f"discard {rebuilt.discard}")
    if loner is not None and options.get("defend_alone") and goes_on:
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


def _lone_defender(bidding: Document, loner: int | None, rules: Mapping[str, Value]) -> int | None:
    seat = field(bidding, "aloneDefender", -1)
    if seat == -1 or loner is None or not rules.get("defend_alone"):
        return None
    if seat not in ((loner + 1) % 4, (loner + 3) % 4):
        raise Unreadable(f'"aloneDefender" must be an opponent of the loner, seat {loner}.')
    return seat


def _swap(
    exchanges: list[Any], trump: str | None, options: Mapping[str, Value]
) -> tuple[int | None, Cards]:
    """The farmer, and the cards they took. An exchange with no sender is from the kitty."""
    if not exchanges:
        return None, ()
    exchange = exchanges[0]
    if options.get("farmers_hand") and not exchanges[1:] and isinstance(exchange, dict):
        farmer = field(exchange, "receiver", -1)
        taken = _all_known(field(exchange, "cards", []), trump)
        if farmer in range(4) and "sender" not in exchange and len(set(taken)) == len(taken) == 3:
            return farmer, taken
    raise Unreadable(
        'Of "cardExchanges", only a farmer\'s hand is played here: three cards from the kitty.'
    )


def _dealt(state: Document, trump: str | None, upcard: Card, taken: Cards) -> dict[Card, int]:
    hands: list[Any] = field(state, "playerCards", [])
    if any(hands[4:]) or not all(isinstance(cards, list) for cards in hands):
        raise Unreadable('"playerCards" must hold a list of cards for each seat.')
    dealt = dict.fromkeys(taken or _all_known(field(state, "kitty", []), trump), KITTY)
    for seat, words in enumerate(hands):
        for card in _all_known(words, trump):
            # Some files list the dealer's cards as they were after the pick-up.
            if card == upcard and seat == state["dealer"]:
                continue
            if card in dealt or card == upcard:
                raise Unreadable(f"{card} was dealt twice.")
            dealt[card] = seat
    if upcard in dealt:
        raise Unreadable(f"{upcard} was dealt twice.")
    return dealt


def _played(tricks: list[Any], size: int, trump: str | None) -> tuple[Cards, ...]:
    if not all(isinstance(trick, list) for trick in tricks):
        raise Unreadable('"tricks" must hold a list of cards for each trick.')
    tricks = [[word for word in trick if word != ""] for trick in tricks]
    while tricks and not tricks[-1]:
        tricks.pop()
    if tricks and trump is None:
        raise Unreadable("Cards are played, but nobody made trump.")
    if len(tricks) > 5:
        raise Unreadable(f"A hand has five tricks, not {len(tricks)}.")
    for number, trick in enumerate(tricks, 1):
        if len(trick) > size or (len(trick) < size and number < len(tricks)):
            raise Unreadable(f"Trick {number} has {len(trick)} cards, but {size} are playing.")
    return tuple(meanings(word, trump) for trick in tricks for word in trick)


def _known(word: object, trump: str | None) -> Card | None:
    cards = () if word == "" else meanings(word, trump)
    return cards[0] if len(cards) == 1 else None


def _all_known(words: list[Any], trump: str | None) -> Cards:
    return tuple(card for word in words if (card := _known(word, trump)))
