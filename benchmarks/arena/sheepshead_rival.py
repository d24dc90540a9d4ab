"""A Sheepshead player of tavern maxims, taken in order.

It shares no code with `club`, and the search does not model it: it picks by a checklist where
`club` counts strength, and plays by the first maxim that applies where `club` weighs odds.
"""

from benchmarks.arena.players import Forfeit
from games.engine.actions import Action, cards_of
from games.engine.cards import TRUMP, Card, Cards, printed_suit, rank_of, without
from games.engine.sheepshead.hand import BURY, CALL, CRACK, PICK, RECRACK
from games.engine.sheepshead.trump import POINTS, RANKING, after_call, points_in
from games.engine.sheepshead.view import SheepsheadView
from games.engine.view import FACE_DOWN


def play(view: SheepsheadView, seed: int) -> Action:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.options.seats != 5:
        raise Forfeit("tavern plays only five-handed.")
    trump, queens = _trump(view.holding), sum(rank_of(card) == "Q" for card in view.holding)
    if view.phase == PICK:
        at_an_end = view.seat in (view.dealer, (view.dealer + 1) % 5)
        sound = len(trump) >= 5 or (len(trump) == 4 and queens) or (len(trump) == 3 and queens > 1)
        picks = sound or (at_an_end and len(trump) + queens >= 4) or "pass" not in view.legal
        return "pick" if picks else "pass"
    if view.phase == BURY:
        buries = [bury for bury in view.legal if bury not in view.lonely_buries]
        return max(buries, key=lambda bury: _bury_merit(view.holding, cards_of(bury)))
    if view.phase == CALL:
        if len(trump) == 6 and queens >= 2 and "QC" in trump:
            return "alone"
        return min(without(view.legal, "alone"), key=lambda call: _call_flaws(view, call))
    if view.phase == CRACK:
        return "crack" if len(trump) >= 4 and queens >= 2 else "pass"
    if view.phase == RECRACK:
        return "recrack" if len(trump) == 6 and queens >= 2 else "pass"
    return f"play {_Turn(view).card()}"


def _trump(cards: Cards) -> Cards:
    return RANKING.sort(RANKING.of_suit(cards, TRUMP))


def _bury_merit(eight: Cards, bury: Cards) -> tuple[int, int, int]:
    kept = without(eight, *bury)
    voids = sum(not RANKING.of_suit(kept, suit) for suit in RANKING.plain_suits)
    power = sum(RANKING.power[card] for card in _trump(bury))
    return -len(_trump(bury)), points_in(bury) + 7 * voids - 2 * power, voids


def _call_flaws(view: SheepsheadView, call: Action) -> tuple[bool, bool, int, int]:
    called, *under = cards_of(call)
    length = len(RANKING.of_suit(view.holding, printed_suit(called)))
    spent = sum(POINTS[card] + 12 * RANKING.is_trump(card) for card in under)
    return called in view.holding + view.bury, not length, length, spent


class _Turn:
    def __init__(self, view: SheepsheadView) -> None:
        self.view = view
        self.ranking = after_call(
            RANKING, view.called, None if view.under == FACE_DOWN else view.under
        )
        # Best first, trump before fail.
        legal = self.ranking.sort(tuple(cards_of(action)[0] for action in view.legal))
        self.trump = self.ranking.of_suit(legal, TRUMP)
        self.fail = without(legal, *self.trump)
        tricks = [trick.plays for trick in view.tricks] + [view.trick]
        self.gone = {play.card for plays in tricks for play in plays}
        self.led = {self.suit(trick.plays[0].card) for trick in view.tricks}
        self.attacking = view.seat in (view.picker, view.partner)
        self.called_suit = (
            printed_suit(view.called) if view.called and rank_of(view.called) != "J" else None
        )

    def card(self) -> Card:
        if self.view.leaster:
            return self.duck()
        return self.follow() if self.view.trick else self.lead()

    def suit(self, card: Card) -> str:
        return self.ranking.suit[(self.view.called or card) if card == FACE_DOWN else card]

    def is_boss(self, card: Card) -> bool:
        suit = self.ranking.suits[self.suit(card)]
        seen = self.gone.union(self.view.holding, self.view.bury)
        return seen.issuperset(suit[: suit.index(card)])

    def is_friend(self, seat: int) -> bool:
        on_attack = seat in (self.view.picker, self.view.partner)
        return on_attack == self.attacking

    def winner(self) -> tuple[int, Card | None]:
        """Who has the trick, and with what; None while an under card is all there is to beat."""
        first = self.view.trick[0]
        live = tuple(
            play
            for play in self.view.trick
            if play.card != FACE_DOWN and self.suit(play.card) in (TRUMP, self.suit(first.card))
        )
        best = self.ranking.winning(live) if live else None
        return (best.seat, best.card) if best else (first.seat, None)

    def winners(self) -> Cards:
        best = self.winner()[1]
        led = self.suit(self.view.trick[0].card)
        cards = (card for card in self.trump + self.fail if self.suit(card) in (TRUMP, led))
        return tuple(card for card in cards if best is None or self.ranking.beats(card, best))

    def junk(self) -> Card:
        return min(
            reversed(self.fail or self.trump),
            key=lambda card: POINTS[card] + 4 * (rank_of(card) == "Q"),
        )

    def schmear(self) -> Card:
        counters = [card for card in self.fail + self.trump if rank_of(card) in "ATK"]
        return max(counters, key=POINTS.__getitem__) if counters else self.junk()

    def lead(self) -> Card:
        called = [card for card in self.fail if self.suit(card) == self.called_suit]
        aces = [card for card in self.fail if rank_of(card) == "A" and card not in called]
        if self.trump and (self.attacking or not self.fail):
            high = self.is_boss(self.trump[0]) or self.view.seat != self.view.picker
            small = [card for card in self.trump if POINTS[card] < 10] or self.trump
            return self.trump[0] if high else small[-1]
        if called and not self.attacking and self.called_suit not in self.led:
            return called[-1]
        return aces[0] if aces else self.junk()

    def follow(self) -> Card:
        view, (seat, best), winners = self.view, self.winner(), self.winners()
        assert view.seat is not None
        later = [(view.seat + step) % 5 for step in range(1, 5 - len(view.trick))]
        led = self.suit(view.trick[0].card)
        trumped = best is not None and self.suit(best) == TRUMP
        if led == self.called_suit and led not in self.led and not trumped:
            if self.attacking:
                return self.schmear()
            return max(reversed(self.trump), key=POINTS.__getitem__) if self.trump else self.junk()
        safe = all(map(self.is_friend, later))
        strong = best is not None and trumped and (self.is_boss(best) or rank_of(best) == "Q")
        if self.is_friend(seat) and (safe or strong):
            return self.schmear()
        if not winners:
            return self.junk()
        if safe:
            return max(reversed(winners), key=lambda card: POINTS[card] >= 10)
        pot = points_in(play.card for play in view.trick if play.card != FACE_DOWN)
        if self.is_boss(winners[0]) and (led == TRUMP or not self.trump or pot >= 20):
            return winners[0]
        if self.trump and (led != TRUMP or pot >= 10):
            return next((card for card in reversed(winners) if POINTS[card] < 10), winners[-1])
        return self.junk()

    def duck(self) -> Card:
        view = self.view
        assert view.seat is not None
        if not view.trick:
            return self.junk()
        winners = self.winners()
        pot = points_in(play.card for play in view.trick)
        if winners and not view.taken[view.seat] and (pot < 12 or len(view.tricks) > 2):
            return winners[0]
        losers = without(self.trump + self.fail, *winners)
        return max(losers, key=POINTS.__getitem__) if losers else self.junk()
