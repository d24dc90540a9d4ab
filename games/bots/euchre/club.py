"""`club`: a regular's rules of thumb, with the cards counted."""

from games.bots.euchre.facts import EuchreFacts
from games.bots.euchre.heuristics import bidding
from games.bots.euchre.heuristics.play import card_to_play
from games.engine.actions import Action
from games.engine.euchre.hand import ALONE, BLIND_CALL, DEFEND, DISCARD, GIVE
from games.engine.euchre.view import EuchreView
from games.engine.hand import MISDEAL, PLAY


def choose(view: EuchreView) -> Action:
    if view.phase == PLAY:
        return f"play {card_to_play(EuchreFacts(view))}"
    if view.phase == DISCARD:
        assert view.trump is not None
        return f"discard {bidding.discard(view.options, view.holding, view.trump)}"
    if view.phase == GIVE:
        return f"give {max(view.holding, key=EuchreFacts(view).height)}"
    if view.phase in (MISDEAL, BLIND_CALL):
        return bidding.with_nothing_to_go_on(view)
    if view.phase == ALONE:
        return bidding.alone_with_the_benny(view)
    return bidding.defend(view) if view.phase == DEFEND else bidding.bid(view)
