"""The words that players use."""

import re
from typing import NamedTuple


class Term(NamedTuple):
    word: str
    # The game it belongs to; empty when it belongs to all.
    game: str
    meaning: str


_SHARED = {
    "Alone": "Playing without a partner, for a bigger reward. Also a loner.",
    "Dealer": "The player who bids last. The deal moves one seat to the left after every hand.",
    "Defenders": "The players against whoever made trump or picked.",
    "Follow suit": "To play a card of the suit that was led. You must if you can.",
    "Hand": "One deal, played out and scored. Also the cards you hold.",
    "Lead": "The first card of a trick. Whoever takes a trick leads to the next.",
    "Renege": "To fail to follow suit when you could have. The table here will not let you.",
    "Sit out": "To miss a hand: a loner’s partner does, and so do some when six or seven play.",
    "Stick the dealer": "The dealer may not pass when everyone else has.",
    "Throw off": "To play a card that neither follows suit nor trumps. Also to slough.",
    "Thrown in": "A hand that everybody passed, and nobody plays. The deal moves on.",
    "Trick": "One card from each player. The best card takes it.",
    "Trump": "The suit that beats all the others. A trump never counts as its printed suit.",
    "Void": "Holding no card of a suit, and so free to trump it.",
}
_EUCHRE = {
    "Bower": "One of the two top trumps, both jacks. It rhymes with “flower”.",
    "Canadian loner": "A house rule: order up your partner, and you must go alone.",
    "Cutthroat": "Euchre for three. The maker plays alone against the other two.",
    "Defend alone": "A house rule: face a loner without your partner, for 4 points on a euchre.",
    "Euchred": "Made trump and took fewer than three tricks. The defenders score 2.",
    "Farmer’s hand": "Three or more nines and tens. See going under.",
    "Going under": "A house rule: swap three nines and tens for the kitty’s hidden cards.",
    "Kitty": "The cards left after the deal: four, or nine in cutthroat.",
    "Left bower": "The jack of the other suit of trump’s colour. It is the second-best trump.",
    "Maker": "The player who chose trump. Their team are the makers.",
    "March": "All five tricks: 2 points, or 4 alone.",
    "Match": "Hands played until a team wins, usually at 10 points.",
    "Natural trump": "A house rule: to make trump, you must hold a card printed in that suit.",
    "Next": "The other suit of the same colour as the card that was turned down.",
    "Order up": "To make the upcard’s suit trump. The dealer takes the card and discards one.",
    "Right bower": "The jack of trump: the best card.",
    "Turn down": "The dealer’s pass in the first round. That suit can no longer be trump.",
    "Upcard": "The top card of the kitty, turned up to propose a trump suit.",
}
_SHEEPSHEAD = {
    "Blind": "The cards dealt face down, usually two, which the picker takes.",
    "Blitz": "A house rule: show both black queens, or both red, to double the stake.",
    "Bump": "A loss by the picker’s side. Some tables pay double on it.",
    "Bury": "The cards that the picker puts away. Their points go to the picker’s side.",
    "Call up": "A house rule: a picker who has [JD] may call a higher jack as partner.",
    "Called ace": "The fail ace that the picker names. Whoever holds it is the partner.",
    "Crack": "A house rule: a defender who had no turn to pick doubles the stake.",
    "Doubler": "A house rule: when nobody picks, the next hand is for double stakes.",
    "Fail": "Any card that is not trump: clubs, spades and hearts, less their queens and jacks.",
    "Hold card": "Under the strict call, the card that the picker must keep for the called suit.",
    "Leaster": "A house rule: when nobody picks, the fewest points wins. You need a trick.",
    "Mauer": "Someone who passes a hand good enough to pick.",
    "No-tricker": "One side takes every trick. The stake is tripled.",
    "Partner": "Whoever holds the called card. They win or lose with the picker.",
    "Picker": "The player who takes the blind, and needs 61 points with their partner.",
    "Recrack": "The picker’s answer to a crack, which doubles the stake again.",
    "Schmear": "To put an ace or a ten on a trick that your side is winning.",
    "Schneider": "The losing side is held to 30 points or fewer. The stake is doubled.",
    "Session": "Hands played until someone wins, usually by leading with 10 chips.",
    "Stake": "The chips that each defender wins or pays on a hand. It is never money.",
    "Under card": "Under the strict call, a face-down card that stands in for the called suit.",
    "Walk": "An ace walks when it takes its trick without being trumped.",
}

TERMS = sorted(
    Term(word, game, meaning)
    for game, terms in {"": _SHARED, "Euchre": _EUCHRE, "Sheepshead": _SHEEPSHEAD}.items()
    for word, meaning in terms.items()
)


def terms_in(text: str) -> list[Term]:
    """The terms that a text mentions, as they stand or with an ending: "schmearing", "bowers"."""
    rest, found = _plain(text), []
    # The longest first, so that "left bower" is not also "bower".
    for term in sorted(TERMS, key=lambda term: -len(term.word)):
        rest, times = re.subn(rf"\b{_plain(term.word)}(s|ed|ing)?\b", "", rest)
        if times:
            found.append(term)
    return sorted(found)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))
