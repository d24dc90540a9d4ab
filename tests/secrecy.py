"""Another deal that one seat could not tell from this one, worked out without any view."""

import re

from games.engine import record
from games.engine.actions import cards_of


def reshuffled(match, seat, rng):
    """The same play with cards that `seat` has not seen moved about; None if none would move."""
    unseen = sorted(set(match.game.pack) - seen_by(match, seat))
    written = record.write(match)
    last = written["hands"][-1]
    for size in (len(unseen),) * 3 + (4, 4, 3, 3) + (2,) * 12:
        cards = rng.sample(unseen, min(size, len(unseen)))
        moved = dict(zip(cards, cards[1:] + cards[:1], strict=True))
        if len(moved) < 2:
            break
        written["hands"][-1] = {
            "deal": [[moved.get(card, card) for card in cards] for cards in last["deal"]],
            "rest": [moved.get(card, card) for card in last["rest"]],
            "actions": [_with_cards_moved(action, moved) for action in last["actions"]],
        }
        try:
            other = record.replay(match.game, written)
        except record.RecordError:
            continue  # The others could not have played as they did with those cards.
        # Who has a misdeal is no secret.
        if (other.hand.phase, other.to_act) == (match.hand.phase, match.to_act):
            return other
    return None


def seen_by(match, seat):
    hand = match.hand
    has_looked = seat is not None and (hand.phase, hand.dealer) != ("benny", seat)
    seen = set(hand.deal.hands[seat] if has_looked else ())
    if match.game.slug == "euchre":
        seen.add(hand.deal.rest[0])
    under = None
    for bid in hand.bids:
        if bid.seat == seat and bid.action.startswith(("swap", "pick")):
            seen.update(hand.deal.rest[:4])
        if bid.action.startswith("give") and seat == (bid.seat + 2) % 4:
            seen.update(cards_of(bid.action))
        if " blitz " in bid.action:
            seen.update(("QC", "QS") if bid.action.endswith("black") else ("QH", "QD"))
        if " under " in bid.action:
            under = bid.action[-2:]
    for turn in hand.turns:
        if turn.action.startswith("play") and turn.action[-2:] != under:
            seen.update(cards_of(turn.action))
    for trick in hand.tricks:
        if trick.winner == seat:
            seen.update(play.card for play in trick.plays)
    return seen


def _with_cards_moved(action, moved):
    # A called card is named, not shown: it keeps its name wherever it goes.
    return re.sub(
        r"(?<!call )\b([789TJQKA][CDHS]|BY)\b", lambda card: moved.get(card[0], card[0]), action
    )
