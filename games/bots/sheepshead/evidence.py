"""A position as the kernel takes it: the story so far, and where the unseen cards may lie."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from games.bots.kernel.chance import dice_from
from games.bots.kernel.jit import Ints
from games.bots.sheepshead.kernel.dealing import likely_deals
from games.bots.sheepshead.kernel.playout import endings
from games.bots.sheepshead.kernel.story import ASIDE, PILES, UNDECIDED, UNDER, Story
from games.bots.sheepshead.position import BIT, Position, called_bit, card_set
from games.bots.sheepshead.sense.cards import (
    CALLED_TENS,
    CLUBS,
    FAIL_ACES,
    HEARTS,
    PACK,
    SPADES,
    TRUMP,
    UNDER_CARDS,
    count,
)
from games.bots.sheepshead.sense.table import NOBODY, void_in
from games.engine.actions import Action, cards_of, verb_of
from games.engine.hand import PLAY
from games.engine.sheepshead.hand import BURY, CALL, CRACK, PICK


@dataclass(frozen=True, slots=True)
class Evidence:
    position: Position
    rules: Ints
    story: Story
    plays: Ints

    @classmethod
    def of(cls, position: Position) -> Self:
        rules, plays = np.array(position.house, np.int64), np.array(position.plays, np.int64)
        return cls(position, rules, _story(position), plays)

    def story_after(self, *actions: Action) -> Story:
        story = self.story
        for action in actions:
            story = self._after(story, action)
        return story

    def deals(self, walks: int, length: int, seed: int) -> Ints:
        told, layout = np.array(self.story, np.int64), np.array(_layout(self.position), np.int64)
        seat = self.position.seat
        return likely_deals(
            self.rules, told, self.plays, seat, layout, walks, length, dice_from(seed)
        )

    def endings(self, stories: list[Story], deals: Ints) -> Ints:
        return endings(self.rules, np.array(stories, np.int64), self.plays, deals)

    def true_deal(self) -> Ints:
        """From a view with open cards."""
        view = self.position.view
        assert view.exposed is not None
        deal = [*map(card_set, view.exposed.dealt), card_set(view.exposed.aside["Blind"]), 0]
        if view.picker is not None:
            bury, under = card_set(view.bury), self.position.under
            deal[view.picker] = (deal[view.picker] | deal[ASIDE]) & ~bury & ~under
            deal[ASIDE], deal[UNDER] = bury, under
        return np.array(deal, np.int64)

    def _after(self, story: Story, action: Action) -> Story:
        position, cards = self.position, cards_of(action)
        match verb_of(action):
            case "play":
                return story._replace(card=position.bit(cards[0]))
            case "pick":
                return story._replace(picker=position.seat)
            case "bury":
                return story._replace(bury=card_set(cards))
            case "call":
                return story._replace(called=called_bit(cards[0]), under=card_set(cards[1:]))
            case "alone":
                return story._replace(called=0)
            case "crack":
                return story._replace(cracker=position.seat)
            case "recrack":
                return story._replace(recracked=1)
        if position.view.phase == PICK:
            return story._replace(passes=story.passes + 1)
        if position.view.phase == CRACK:
            return story._replace(uncracked=story.uncracked + 1)
        return story._replace(recracked=0)


def _story(position: Position) -> Story:
    view = position.view
    said = [bid.action for bid in view.bids]
    passes = said.index("pick") if "pick" in said else len(said)
    before_crack = said[: said.index("crack")] if "crack" in said else said
    return Story(
        leader=(view.dealer + 1) % 5,
        passes=passes,
        picker=NOBODY if view.picker is None else view.picker,
        called=UNDECIDED if view.phase in (PICK, BURY, CALL) else position.called,
        bury=position.bury if view.phase == CALL else 0,
        under=0,
        uncracked=before_crack.count("pass") - passes,
        cracker=NOBODY if view.cracker is None else view.cracker,
        recracked=int("recrack" in said) if view.phase == PLAY else UNDECIDED,
        card=0,
    )


def _layout(position: Position) -> tuple[list[int], list[int], list[int]]:
    """For each pile: the cards known to be its, the unseen cards it may hold, and how many."""
    view, me = position.view, position.seat
    known, sizes = [0] * PILES, [6, 6, 6, 6, 6, 2, 0]
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        for play in plays:
            known[play.seat] |= BIT.get(play.card, 0)
    known[me] |= card_set(view.holding)
    known[ASIDE], known[UNDER] = position.bury, position.under
    if view.phase == BURY:
        sizes[me], sizes[ASIDE] = 8, 0
    if view.under and view.picker is not None:
        known[view.picker] &= ~position.under
        sizes[view.picker], sizes[UNDER] = 5, 1
    sizes = [size - count(cards) for size, cards in zip(sizes, known, strict=True)]
    unseen = PACK & ~sum(known)
    allowed = [unseen & ~cards for cards in _ruled_out(position)]
    return known, [cards if size else 0 for cards, size in zip(allowed, sizes, strict=True)], sizes


def _ruled_out(position: Position) -> list[int]:
    """What each pile cannot hold. The kernel's likelihood rules out whatever is subtler."""
    view, table = position.view, position.table
    out = [0] * PILES
    for seat in range(5):
        suits = (CLUBS, HEARTS, SPADES, TRUMP)
        out[seat] = sum(suit for suit in suits if void_in(table, suit) >> seat & 1)
    if view.picker is None or view.called is None:
        return out
    eight, called = (view.picker, ASIDE, UNDER), BIT[view.called]
    for pile in range(PILES):
        if pile in eight:
            out[pile] |= 0 if view.called == "JD" else called
            out[pile] |= table.terms.called_suit & ~UNDER_CARDS if view.under else 0
        else:
            out[pile] |= 0 if table.suspects >> pile & 1 else called
            out[pile] |= FAIL_ACES if position.called & CALLED_TENS else 0
    return out
