"""Each lesson's rule of thumb: the actions that it allows, or none where it has nothing to say."""

from games.bots.euchre.facts import EuchreFacts
from games.bots.sheepshead.cards import ACES, TENS, TRUMP, beating, lowest, points
from games.bots.sheepshead.facts import SheepsheadFacts
from games.bots.sheepshead.heuristics.position import SeatPosition
from games.engine import cards
from games.engine.actions import cards_of
from games.engine.euchre.trump import NEXT, RANKINGS, left_bower, right_bower
from games.engine.sheepshead.trump import RANKING, points_in

RULES = {}


def rule(game, lesson, *phases):
    def keep(allows):
        RULES[game, lesson] = lambda view: (view.phase in phases and allows(view)) or []
        return allows

    return keep


def playing(chosen):
    return [f"play {card}" for card in chosen]


def trumps_and_rest(held, suit):
    trumps = RANKINGS[suit].of_suit(held, cards.TRUMP)
    return trumps, cards.without(held, *trumps)


def aces(held):
    return [card for card in held if card[0] == "A"]


def is_a_loner(held, suit):
    """Top trumps, and no more than one loser."""
    trumps, rest = trumps_and_rest(held, suit)
    top = right_bower(suit) in trumps and {left_bower(suit), f"A{suit}"} & set(trumps)
    return top and len(trumps) >= 3 and len(trumps) + len(aces(rest)) >= 4


def with_upcard(view):
    return view.holding + (view.upcard,) * (view.seat == view.dealer)


@rule("euchre", "ordering-up", "order")
def ordering_up(view):
    suit, ours = view.upcard[1], (view.dealer - view.seat) % 2 == 0
    trumps, rest = trumps_and_rest(with_upcard(view), suit)
    if ours:
        needed = 3 if view.seat == view.dealer and len(aces(rest)) < 2 else 2
        sound = len(trumps) >= needed
    else:
        sound = len(trumps) >= 3 and len(trumps) + len(aces(rest)) >= 4 and view.upcard[0] != "J"
    return ["order", "order alone"] if sound else ["pass"]


@rule("euchre", "calling-next", "call")
def calling_next(view):
    down, place = view.upcard[1], view.dealt_in.index(view.seat)
    suits = {0: [NEXT[down]], 1: cards.without(cards.SUITS, down, NEXT[down])}.get(place, [])
    held = {suit: trumps_and_rest(view.holding, suit) for suit in suits}
    sound = [
        suit
        for suit, (trumps, rest) in held.items()
        if len(trumps) >= 3 or (right_bower(suit) in trumps and trumps[1:] and aces(rest))
    ]
    return [f"call {suit}{alone}" for suit in sound for alone in ("", " alone")]


@rule("euchre", "going-alone", "order", "call")
def going_alone(view):
    if view.phase == "order":
        ours = (view.dealer - view.seat) % 2 == 0
        return ours and is_a_loner(with_upcard(view), view.upcard[1]) and ["order alone"]
    suits = cards.without(cards.SUITS, view.upcard[1])
    return [f"call {suit} alone" for suit in suits if is_a_loner(view.holding, suit)]


@rule("euchre", "discarding", "discard")
def discarding(view):
    facts = EuchreFacts(view)
    spare = cards.without(view.holding, *facts.trumps, *aces(view.holding))
    return [f"discard {card}" for card in spare if facts.length(card) == 1]


@rule("euchre", "leading-trump", "play")
def leading_trump_in_euchre(view):
    facts = EuchreFacts(view)
    if view.trick or view.tricks or not facts.makers:
        return []
    bowers = [card for card in facts.trumps if card[0] == "J"]
    from_the_top = view.maker == facts.partner or right_bower(view.trump) in bowers
    return from_the_top and playing(bowers)


@rule("euchre", "leading-on-defence", "play")
def leading_on_defence(view):
    facts = EuchreFacts(view)
    opening = not (view.trick or view.tricks or facts.makers or view.alone)
    side_aces = aces(cards.without(view.holding, *facts.trumps))
    if facts.trumps and len(side_aces) > 1 and view.maker == (view.seat + 1) % 4:
        return []
    side_aces = cards.without(side_aces, f"A{NEXT[view.trump]}")
    return opening and len(facts.trumps) < 2 and playing(side_aces)


@rule("euchre", "helping-partner", "play")
def helping_partner(view):
    facts = EuchreFacts(view)
    if not view.trick:
        return []
    best = facts.winning
    winners = [card for card in facts.playable if facts.ranking.beats(card, best.card)]
    if best.seat != facts.partner:
        return playing(winners)
    likely = facts.is_boss(best.card) or facts.is_sure(best.card)
    return likely and winners and playing(cards.without(facts.playable, *winners))


@rule("euchre", "defending-a-loner", "play")
def defending_a_loner(view):
    facts = EuchreFacts(view)
    if not view.alone or facts.makers or facts.ours or not view.trick:
        return []
    if any(facts.ranking.beats(card, facts.winning.card) for card in facts.playable):
        return []
    stopper = max(view.holding, key=facts.height)
    return playing(cards.without(facts.playable, stopper))


@rule("sheepshead", "picking", "pick")
def picking(view):
    trumps = RANKING.of_suit(view.holding, cards.TRUMP)
    if {"AC", "AH", "AS"} <= set(view.holding):
        return []
    has_queen = any(card[0] == "Q" for card in trumps)
    needed = 4 if view.options.double_on_the_bump and not has_queen else 3
    return ["pick" if len(trumps) >= needed or {"QC", "QS"} <= set(trumps) else "pass"]


@rule("sheepshead", "burying", "bury")
def burying(view):
    def suits_left(bury):
        kept = cards.without(view.holding, *cards_of(bury))
        return len({RANKING.suit[card] for card in kept} - {cards.TRUMP})

    plain = [bury for bury in view.legal if not RANKING.of_suit(cards_of(bury), cards.TRUMP)]
    plain = cards.without(plain, *view.lonely_buries)
    trumps = RANKING.of_suit(view.holding, cards.TRUMP)
    if (
        len(trumps) >= 5
        and sum(card[0] == "Q" for card in trumps) >= 2
        and {"QC", "QS"} & {*trumps}
    ):
        plain = [bury for bury in plain if not aces(cards_of(bury))] or plain
    if not plain:
        return []
    fattest = max(plain, key=lambda bury: (points_in(cards_of(bury)), -suits_left(bury)))
    return [fattest, min(plain, key=lambda bury: (suits_left(bury), -points_in(cards_of(bury))))]


@rule("sheepshead", "calling-an-ace", "call")
def calling_an_ace(view):
    def length(call):
        return len(RANKING.of_suit(view.holding + view.bury, call[-1]))

    calls = cards.without(view.legal, "alone")
    fail = [card for card in view.holding if not RANKING.is_trump(card)]
    if {"QC", "QS"} <= set(view.holding) and fail == aces(fail):
        return ["alone"]
    return [call for call in calls if length(call) == min(map(length, calls))]


def card_rule(lesson):
    """For a rule that is given the facts and the legal cards as bits, and returns a set of them."""

    def keep(allows):
        @rule("sheepshead", lesson, "play")
        def actions(view):
            position = SeatPosition.of(view)
            bits = {action: position.bit(action[-2:]) for action in view.legal}
            allowed = allows(SheepsheadFacts.of(position), sum(bits.values()), view)
            return [action for action, bit in bits.items() if bit & allowed]

    return keep


@card_rule("leading-trump")
def leading_trump(facts, legal, view):
    return legal & TRUMP if facts.with_picker and not view.trick and not view.tricks else 0


@card_rule("finding-the-partner")
def finding_the_partner(facts, legal, view):
    if facts.with_picker:
        return 0
    if view.trick:
        return legal & TRUMP if facts.called_suit_is_led and not facts.table.best & TRUMP else 0
    suit = legal & facts.table.terms.called_suit
    return suit if suit and facts.calls_out(lowest(suit)) else 0


@card_rule("schmearing")
def schmearing(facts, legal, view):
    if facts.friend_is_sure:
        return legal & (ACES | TENS)
    lost = (
        facts.foe_is_winning
        and facts.stands(facts.table.best)
        and not legal & beating(facts.table.best)
    )
    return sum(bit for n in range(38) if (bit := legal & 1 << n) and not points(bit)) if lost else 0


@card_rule("trumping-in")
def trumping_in(facts, legal, view):
    fat = facts.foe_is_winning and facts.table.pot >= 15 and not legal & facts.table.led
    winners = sum(bit for n in range(38) if (bit := legal & TRUMP & 1 << n) and facts.takes(bit))
    if not fat or facts.later:
        return winners if fat else 0
    return winners & (ACES | TENS) or lowest(winners)


@card_rule("counting-points")
def counting_points(facts, legal, view):
    if facts.later or not facts.foe_is_winning:
        return 0
    side = facts.friends | 1 << facts.table.seat
    taken = sum(view.points[seat] for n, seat in enumerate(view.dealt_in) if side >> n & 1)
    short = (61 if facts.with_picker else 60) - taken - points_in(view.bury)
    winners = (bit for n in range(38) if (bit := legal & 1 << n) and facts.takes(bit))
    return sum(bit for bit in winners if 0 < short <= facts.table.pot + points(bit))
