"""Teaching Euchre."""

from games.engine.euchre import EUCHRE
from games.engine.euchre.trump import RANKINGS
from rules.exercises import WhatMayYouPlay, WhichWins, dealt
from rules.guides import Guide
from rules.lesson import GuidedHand, Step, say

HOUSE_RULES = {
    "target": "The first team at or past this score wins. Most tables play to 10; 5 and 7 make a "
    "quick match, and 11 is common too. Any number from 1 to 100 will do.",
    "hands": "Play a set number of hands, from 1 to 48, instead of to a score. A hand that is "
    "thrown in does not count. If the teams finish level, it is a tie.",
    "seats": "Three can play **cutthroat**, where everyone scores for themselves and the maker "
    "takes on the other two. The rules about loners and going under do not apply.",
    "stick_the_dealer": "When the second round comes back to the dealer, the dealer has to name "
    "one of the three open suits. No hand is ever thrown in.",
    "canadian_loner": "If you order the upcard into your own partner’s hand, you must go alone. "
    "The second round is as usual.",
    "loner_lead": "Normally the first player left of the dealer leads, loner or not. With “left "
    "of the loner”, the first player left of a lone maker leads instead.",
    "natural_trump": "To order or call a suit, you need a card with that suit printed on it "
    "already in your hand, so neither the left bower nor the upcard will do. A stuck dealer who "
    "has none of the three open suits is let off, and may name any of them.",
    "farmers_hand": "If you hold three or more cards of ten or lower, then at your turn in the "
    "first round you may swap three of them for the three beneath the upcard. You then bid as "
    "usual. Only one player may swap in a hand, and the others do not see the cards.",
    "defend_alone": "Facing a loner, you may send your own partner out too and play one against "
    "one, for 4 points if you euchre them. The offer comes once the dealer has discarded: first to "
    "the defender on the maker’s left, and if they decline, to the other.",
    "euchred_loner": "Euchring a lone maker normally scores 2 points, like any euchre. Some "
    "tables make it 4.",
    "low_card": "Play with 28 cards, down to the eights, or 32, down to the sevens. They rank "
    "below the nines. Everyone still gets five, so the kitty grows, and a bower is more often "
    "asleep in it.",
    "benny": "A joker, the [BY], joins the pack as the best trump of all, above the right bower. "
    "It belongs to whichever suit is trump: you must follow a trump lead with it if you have no "
    "other. It does not count as a natural trump.\n\n"
    "**If it is turned up,** nobody bids. The dealer names any of the four suits before looking "
    "at their cards, and is the maker. They take the Benny and discard, and may then go alone.",
    "no_trump": "In the second round you may call no-trump instead of a suit, with your partner "
    "or alone. There are no bowers, nobody can trump, and the best card of the suit led takes the "
    "trick. It scores as usual.\n\n"
    "**High** ranks each suit from the ace down, with the jack between queen and ten. **Low**, "
    "where it is played, turns that over: the lowest card of the suit led wins, and the ace is "
    "the worst. No-trump cannot be played with the Benny.",
    "partners_best": "When you go alone, your partner first hands you one card face down, and "
    "you discard any of your six. It comes after the dealer’s discard, and a lone defender gets "
    "no such help. If you ordered up your own partner, they take the upcard, and may give you "
    "that or any other.",
    "super_euchre": "If the makers take no trick at all, the defenders score 4 instead of 2. It "
    "never comes to more than 4, even against a loner.",
    "misdeal": "If anyone is dealt nothing higher than a ten, they show their cards before the "
    "bidding, and the hand is thrown in. It is not a choice. There is no misdeal when the Benny "
    "is turned up.",
}

EXERCISES = (
    WhichWins(
        "Spades are trump, and [QD] is led.",
        RANKINGS["S"],
        "QD AH KD 9D",
        "Nobody played trump, so the best diamond wins. An ace of another suit wins nothing.",
    ),
    WhichWins(
        "Hearts are trump, and [KH] is led.",
        RANKINGS["H"],
        "KH AH JD 9H",
        "[JD] is the left bower, the second-best trump. Only [JH] could beat it.",
    ),
    WhichWins(
        "Clubs are trump, and [AD] is led.",
        RANKINGS["C"],
        "AD JD 9C JH",
        "The smallest trump beats any other suit. With clubs trump, red jacks are plain jacks.",
    ),
    WhatMayYouPlay(
        "Hearts are trump, and [AD] is led.",
        dealt(EUCHRE, ["AD", "AS 9C JD TD QH", "", ""], "9H", dealer=3),
        ("order", "discard 9H", "play AD"),
        "You must follow diamonds, and [TD] is your only one: [JD] counts as a heart.",
    ),
    WhatMayYouPlay(
        "Spades are trump, and [JC] is led.",
        dealt(EUCHRE, ["JC", "AC TC KS QS AH", "", ""], "9S", dealer=3),
        ("order", "discard 9S", "play JC"),
        "[JC] is the left bower, so trump was led. You must play a spade, not a club.",
    ),
    WhatMayYouPlay(
        "Diamonds are trump, and [KH] is led.",
        dealt(EUCHRE, ["KH", "JH AS 9S QC TD", "", ""], "9D", dealer=3),
        ("order", "discard 9D", "play KH"),
        "[JH] is trump, so you have no hearts and may play anything. Trumping is never forced.",
    ),
)

LESSON = GuidedHand(
    deal=dealt(
        EUCHRE,
        ["JD KH AS TS 9C", "KD QD KS AH TC", "AD TD QC 9S TH", "JH 9D AC QS JC"],
        "QH",
        dealer=0,
    ),
    others=("Otto", "Mae", "Gus"),
    steps=(
        say(
            "Welcome! Mae, across the table, is your partner. Everyone plays one card to a trick, "
            "the best card takes it, and your team wants three of the five tricks."
        ),
        Step(
            "pass",
            "First, one suit becomes trump and beats the other three. You dealt and turned up "
            "[QH], so each player in turn may make hearts trump, or pass.",
        ),
        Step("pass"),
        Step(
            "pass",
            "If all four of you pass, the card is turned down, and there is a second round in "
            "which anyone may name another suit.",
        ),
        say(
            "Your turn to decide. With hearts trump, [JH] is the best card: the right bower. The "
            "other red jack, your [JD], turns into a heart and comes second: the left bower."
        ),
        Step(
            "order",
            "As dealer you would get [QH] too. Three trumps and an ace are plenty, though not "
            "enough to go alone, without Mae. Pick it up.",
            "Pick it up, and keep your partner in.",
        ),
        Step(
            "discard 9C",
            "See how [JD] has moved in with your hearts. Now choose [9C] and discard it. "
            "With no clubs left, you can trump a club.",
            "Discard the nine of clubs.",
        ),
        Step(
            "play KD",
            "Otto, on the dealer’s left, leads any card he likes. Everyone else must follow its "
            "suit if they can.",
        ),
        Step("play AD"),
        Step("play 9D"),
        Step(
            "play TS",
            "You have no diamonds, as [JD] is a heart now, so you may play anything. Mae’s ace is "
            "winning, so save your trumps and throw away [TS]. Tap it, then tap the table.",
            "Your partner has this trick. Play the ten of spades.",
        ),
        Step(
            "play TH",
            "One trick to your team. Whoever takes a trick leads to the next, and a good partner "
            "leads trump when you have made it.",
        ),
        Step("play JH"),
        Step(
            "play QH",
            "Trump was led, so you must play one. Nothing beats Gus’s right bower, so give up "
            "your smallest, [QH].",
            "You can’t win this one. Play the queen of hearts.",
        ),
        Step("play AH"),
        Step(
            "play AC",
            "One trick each. That was no disaster: it cost them [JH] and [AH], so you now hold "
            "the two best trumps left.",
        ),
        Step(
            "play KH",
            "Here is why you threw that club away. You can’t follow suit, and any trump beats an "
            "ace. Trump it with [KH].",
            "Trump it with the king of hearts.",
        ),
        Step("play TC"),
        Step("play QC"),
        Step(
            "play JD",
            "Two tricks, and your lead. Play the left bower, [JD]. It must win, and it draws out "
            "any trump that could spoil your ace.",
            "Trump first: lead the jack of diamonds.",
        ),
        Step("play QD"),
        Step("play 9S"),
        Step("play JC"),
        Step("play AS", "That’s three, so the hand is yours. Finish with [AS]."),
        Step("play KS"),
        Step("play TD"),
        Step("play QS"),
    ),
    farewell="Four tricks: 1 point. All five would score 2. With fewer than three you would be "
    "euchred, and they would score 2. First team to 10 wins. That’s Euchre!",
)

TERMS = {
    "Benny": "A house rule: a joker, which is the best trump. Also the best bower.",
    "Bower": "One of the two top trumps, both jacks. It rhymes with “flower”.",
    "Canadian loner": "A house rule: order up your partner, and you must go alone.",
    "Cutthroat": "Euchre for three. The maker plays alone against the other two.",
    "Defend alone": "A house rule: face a loner without your partner, for 4 points on a euchre.",
    "Euchred": "Made trump and took fewer than three tricks. The defenders score 2.",
    "Farmer’s hand": "Three or more cards of ten or lower. See going under.",
    "Going under": "A house rule: swap three cards of ten or lower for three from the kitty.",
    "Joker": "It is in the pack only by a house rule. See Benny.",
    "Kitty": "The cards left after the deal: usually four, or nine in cutthroat.",
    "Left bower": "The jack of the other suit of trump’s colour. It is the second-best trump.",
    "Maker": "The player who chose trump. Their team are the makers.",
    "March": "All five tricks: 2 points, or 4 alone.",
    "Match": "Hands played until a team wins, usually at 10 points.",
    "Natural trump": "A house rule: to make trump, you must hold a card printed in that suit.",
    "Next": "The other suit of the same colour as the card that was turned down.",
    "No-trump": "A house rule: a hand with no trump suit, won by high cards or else by low ones.",
    "Order up": "To make the upcard’s suit trump. The dealer takes the card and discards one.",
    "Partner’s best": "A house rule: a loner is given one card by their partner, and discards one.",
    "Pick it up": "What a dealer says to order up: they take the upcard and discard one.",
    "Right bower": "The jack of trump: the best card.",
    "Super euchre": "A house rule: makers who take no trick give the defenders 4 points.",
    "Turn down": "The dealer’s pass in the first round. That suit can no longer be trump.",
    "Upcard": "The top card of the kitty, turned up to propose a trump suit.",
}

GUIDE = Guide(
    blurb="Four players in two teams. Name trump, then take three of the five tricks.",
    emblem=("AH", "JD", "JH"),
    ranks=lambda options: options.ranking("H").suits,
    house_rules=HOUSE_RULES,
    first_asked=("stick_the_dealer",),
    terms=TERMS,
    exercises=EXERCISES,
    lesson=LESSON,
)
