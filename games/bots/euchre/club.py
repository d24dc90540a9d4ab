"""`club`: a regular's rules of thumb, with the cards counted."""

from games.bots.euchre.facts import EuchreFacts
from games.bots.euchre.heuristics import bidding
from games.bots.euchre.heuristics.play import card_to_play
from games.engine.actions import Action
from games.engine.cards import printed_suit
from games.engine.euchre.hand import DEFEND, DISCARD
from games.engine.euchre.view import EuchreView
from games.engine.hand import PLAY


def choose(view: EuchreView) -> Action:
    if view.phase == PLAY:
        return f"play {card_to_play(EuchreFacts(view))}"
    if view.phase == DISCARD:
        return f"discard {bidding.discard(view.holding, printed_suit(view.upcard))}"
    return bidding.defend(view) if view.phase == DEFEND else bidding.bid(view)
