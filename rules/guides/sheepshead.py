"""Teaching Sheepshead."""

from games.engine.sheepshead import SHEEPSHEAD
from games.engine.sheepshead.trump import RANKING
from rules.exercises import WhatMayYouPlay, WhichWins, dealt
from rules.guides import Guide
from rules.lesson import GuidedHand, Step, say

HOUSE_RULES = {
    "target": "The session ends when one player leads alone with at least this many chips, from "
    "5 to 100. Level leaders play on.",
    "hands": "Play a set number of hands, from 1 to 100, instead of to a target. A hand that is "
    "thrown in does not count. The most chips wins, and level leaders all win.",
    "seats": "From three to seven can play. With three, and usually with four, the picker is "
    "alone, and the rules about partners do not apply. With six or seven, five play each hand.",
    "four_handed": "Four can play two against two. [7S] and [7C] leave the pack, or [7S] and [7D] "
    "when clubs are trump. Everyone gets seven cards, the blind and the bury are two, and the "
    "picker calls as with five players. Picker and partner each win or pay one stake, and a "
    "picker who is alone, three.",
    "trump_suit": "With clubs as trump, the plain clubs take the diamonds’ place below the jacks, "
    "and diamonds become a fail suit, so [AD] can be called. Queens and jacks keep their order, "
    "and a jack partner is still [JD].",
    "misdeal": "If anyone is dealt no ace, no face card and no trump, they show their cards "
    "before the picking, and the hand is thrown in. It is not a choice, and doubles nothing.",
    "partner": "Instead of calling an ace, the picker takes whoever holds [JD] as secret partner, "
    "or goes alone. Nothing forces the jack out. A picker who has or buried it may still call it, "
    "and is then secretly alone and paid as alone. The others go on guessing until the jack falls "
    "or, if it was buried, until the scoring.",
    "call_up": "Only with the jack of diamonds as partner. If you pick and find [JD] among your "
    "eight cards, you can still have a partner: call [JH]. If you had that too, call [JS], and "
    "failing that [JC].",
    "strict_call": "Only with a called ace. Your eight cards, before the bury, decide which one "
    "of three calls is open. You may always go alone.\n\n"
    "**An ace.** If you lack the ace of a fail suit that you hold, you call such an ace, and must "
    "still have a card of its suit after the bury. Your last card of that suit is the hold card."
    "\n\n**An ace under.** If you hold no card in any suit whose ace you lack, call one of those "
    "aces and lay any card face down as the under card. It is your hold card, and plays as the "
    "weakest of the called suit, whatever it really is. Whoever takes it gets its points, and "
    "nobody else is shown it.\n\n"
    "**A ten.** With all three fail aces, call a ten that you did not have, and keep its ace as "
    "your hold card. The ten beats that ace and acts as the called card. When the suit first "
    "comes out, whoever leads it, you must play the ace.\n\n"
    "The partner saves the called card, and the picker the hold card, for the first trick of "
    "that suit. Either card may be led, but before that trick it can’t be thrown on another suit "
    "while its owner has anything else to play.",
    "all_pass": "Normally the dealer is stuck, and must pick. The other ways let the dealer "
    "pass.\n\n**Leaster.** There are no partners, and the aim is to take as few points as you can. "
    "You need at least one trick to win, and the last trick brings the blind with it. The winner "
    "collects a chip from everyone else; a tie for fewest costs nobody anything.\n\n"
    "**Doubler.** The hand is thrown in, and the next hand played is for double stakes. Two "
    "doublers in a row make two doubled hands, not one at four times.\n\n"
    "**Redeal.** The hand is thrown in, and nothing is doubled.\n\n"
    "**Schwanzer,** or showdown. No card is played. Everyone counts 3 for a queen, 2 for a jack "
    "and 1 for any other trump, and the highest count pays each other player a chip. Of level "
    "counts, the one with the best trump pays.\n\n"
    "**Moster.** It is played like a leaster, but whoever takes the most points pays each other "
    "player a chip. Take every trick, and they pay you instead. A tie for most costs nobody "
    "anything.",
    "schneider_at": "At 91, defenders who scrape together 30 points pay only a single stake. "
    "The picker’s side, as always, needs 31 to escape paying double.",
    "double_on_the_bump": "Lose as picker or partner, and you pay twice over, on top of anything "
    "else. Schneidered and bumped is four times the stake.",
    "picker_pays_all": "If picker and partner never take a trick, the partner is let off, and the "
    "whole loss falls on the picker.",
    "cracking": "Did someone pick before your turn came? Once they have called or gone alone, you "
    "may crack, to play the hand for double. The question goes clockwise from the picker until "
    "somebody does, and the picker may then recrack, for four times. A partner is asked too, so "
    "as not to stand out, but has to pass.",
    "partner_recrack": "Only with cracking, and often called “around the corner”. If the picker "
    "has called a partner and lets a crack stand, the partner may recrack instead, which shows "
    "everyone who they are. All but the cracker are asked in turn, so that a partner who says no "
    "stays secret.",
    "max_double": "A doubler, blitzes, the crack and the recrack together may not multiply the "
    "stake by more than 2, 4 or 8. Whatever would pass the cap is not offered. Schneider and the "
    "bump do not count towards it.",
    "blitz": "If you were dealt both black queens, [QC] and [QS], or both red ones, [QH] and [QD], "
    "you may show them as you pick or crack. That doubles the stake, win or lose. A queen from "
    "the blind does not count, and with all four you show one pair. Afterwards they are played, "
    "or buried, like any other card.",
}

# Seat 0 picks, buries the blind, calls the ace of clubs and leads; the learner plays second.
_CALLS_CLUBS = ("pick", "bury 7H 8H", "call AC")

EXERCISES = (
    WhichWins(
        "[KS] is led.",
        RANKING,
        "KS 9S TS AH 7S",
        "Nobody played trump, so the best spade wins, and a ten outranks a king.",
    ),
    WhichWins(
        "[AC] is led.",
        RANKING,
        "AC TC 7D KC AS",
        "Every diamond is trump, and the smallest trump beats any fail card.",
    ),
    WhichWins(
        "[AD] is led.",
        RANKING,
        "AD JC QD QH JS",
        "Queens beat jacks, and they rank clubs, spades, hearts, diamonds.",
    ),
    WhatMayYouPlay(
        "[AC] has been called, and [AS] is led.",
        dealt(SHEEPSHEAD, ["AS", "QS JS 9S KH TD 8C", "AC", "", ""], "7H 8H", dealer=4),
        (*_CALLS_CLUBS, "play AS"),
        "You must follow spades, and [9S] is your only one. Queens and jacks are always trump.",
    ),
    WhatMayYouPlay(
        "[AC] has been called, and [QC] is led.",
        dealt(SHEEPSHEAD, ["QC", "TC 9C JH AH 8D KS", "AC", "", ""], "7H 8H", dealer=4),
        (*_CALLS_CLUBS, "play QC"),
        "[QC] is trump, not a club, so you must play a queen, a jack or a diamond.",
    ),
    WhatMayYouPlay(
        "[AC] has been called, and [9C] is led.",
        dealt(SHEEPSHEAD, ["9C", "AC KC 7C QD TS 9H", "", "", ""], "7H 8H", dealer=4),
        (*_CALLS_CLUBS, "play 9C"),
        "You are the partner, and must play the called ace when its suit is led.",
    ),
)

LESSON = GuidedHand(
    deal=dealt(
        SHEEPSHEAD,
        [
            "QC QH JD 9D AS 8C",
            "QS 7D KC AH 9S 7H",
            "JH KD AC TS 8S 9H",
            "8D TD TC KS 8H 7S",
            "QD JC AD 9C 7C KH",
        ],
        "JS TH",
        dealer=3,
    ),
    others=("Otto", "Mae", "Gus", "Lena"),
    steps=(
        say(
            "Welcome! Everyone plays one card to a trick, and the best card takes it. What counts "
            "is the points inside: ace 11, ten 10, king 4, queen 3, jack 2. It takes 61 to win."
        ),
        Step(
            "pass",
            "Every queen, jack and diamond is trump, in that order, and beats the other suits. "
            "Each player in turn may pick up the blind, two spare cards, and take on the table.",
        ),
        Step(
            "pick",
            "You have four trumps, and [QC] is the best card in the pack. That is a hand to play. "
            "Pick.",
            "This hand is too good to pass. Pick.",
        ),
        Step(
            "bury AS TH",
            "The blind gave you [JS] and [TH]. Now bury two cards, whose points are yours to "
            "keep. Choose [AS] and [TH] for a safe 21, and confirm.",
            "Bury the ace of spades and the ten of hearts.",
        ),
        Step(
            "call AC",
            "Now call an ace. Whoever holds it is your secret partner. You have a small club to "
            "follow with, so call [AC].",
            "Call the ace of clubs.",
        ),
        Step(
            "play 9C",
            "It is two against three, and only your partner knows who is who. Lena, on the "
            "dealer’s left, leads. Everyone must follow her suit if they can.",
        ),
        Step(
            "play 8C",
            "Clubs were led. Your [QC] is trump, not a club, so you must play [8C]. Watch for the "
            "called ace: it has to come out now.",
        ),
        Step("play KC"),
        Step("play AC"),
        Step("play TC"),
        Step(
            "play JH",
            "Mae is your partner! Her ace took 25 points, which makes 46 with your bury. She "
            "leads next, and the picker’s side likes to lead trump.",
        ),
        Step("play 8D"),
        Step("play QD"),
        Step(
            "play QC",
            "Queens rank clubs, spades, hearts, diamonds. Otto plays after you and might have "
            "[QS], so make sure of it with [QC].",
            "Make sure of this trick with the queen of clubs.",
        ),
        Step("play 7D"),
        Step(
            "play 9D",
            "That’s 54. Keep leading trump until the defenders run out. Lead your little [9D], to "
            "draw out [QS] cheaply.",
            "Lead the nine of diamonds.",
        ),
        Step("play QS"),
        Step("play KD"),
        Step("play TD"),
        Step("play AD"),
        Step(
            "play AH",
            "Otto’s queen was sure to win, so Lena piled an ace on it. That is a schmear. They "
            "have 28, but your [QH] is now the best trump left.",
        ),
        Step("play 9H"),
        Step("play 8H"),
        Step("play KH"),
        Step(
            "play JD",
            "You buried your only heart, so you may play anything. You are last, so your smallest "
            "trump will do. Take it with [JD].",
            "Your smallest trump is enough: the jack of diamonds.",
        ),
        Step(
            "play QH",
            "That’s 71: you have won the hand. Reach 90 and you win double. Lead [QH], and see "
            "whether Mae schmears.",
            "Lead the best trump, the queen of hearts.",
        ),
        Step("play 7H"),
        Step("play TS"),
        Step("play 7S"),
        Step("play JC"),
        Step("play JS", "She gave you a ten, for 86. [JS] is the last trump. Play it."),
        Step("play 9S"),
        Step("play 8S"),
        Step("play KS"),
        Step("play 7C"),
    ),
    farewell="92 points is a schneider, which doubles the stake. Each defender pays 2 chips: 4 to "
    "you and 2 to Mae. A lead with 10 chips wins the session. That’s Sheepshead!",
)

TERMS = {
    "Around the corner": "A house rule: the partner may recrack when the picker does not.",
    "Blind": "The cards dealt face down, usually two, which the picker takes.",
    "Blitz": "A house rule: show both black queens, or both red, to double the stake.",
    "Bump": "A loss by the picker’s side. Some tables pay double on it.",
    "Bury": "The cards that the picker puts away. Their points go to the picker’s side.",
    "Call up": "A house rule: a picker who has [JD] may call a higher jack as partner.",
    "Called ace": "The fail ace that the picker names. Whoever holds it is the partner.",
    "Cap": "A house rule: the most that doublers, blitzes and cracks may multiply the stake by.",
    "Crack": "A house rule: a defender who had no turn to pick doubles the stake.",
    "Doubler": "A house rule: when nobody picks, the next hand is for double stakes.",
    "Fail": "Any card that is not trump: usually clubs, spades and hearts, less queens and jacks.",
    "Hold card": "Under the strict call, the card that the picker must keep for the called suit.",
    "Leaster": "A house rule: when nobody picks, the fewest points wins. You need a trick.",
    "Mauer": "Someone who passes a hand good enough to pick.",
    "Moster": "A house rule: when nobody picks, whoever takes the most points pays.",
    "No-tricker": "One side takes every trick. The stake is tripled.",
    "Partner": "Whoever holds the called card. They win or lose with the picker.",
    "Picker": "The player who takes the blind, and needs 61 points with their partner.",
    "Recrack": "The picker’s answer to a crack, which doubles the stake again.",
    "Redeal": "A house rule: when nobody picks, the hand is thrown in and nothing is doubled.",
    "Schmear": "To put an ace or a ten on a trick that your side is winning.",
    "Schneider": "The losing side is held to 30 points or fewer. The stake is doubled.",
    "Schwanzer": "A house rule: when nobody picks, the hand with the most in trump pays, unplayed.",
    "Session": "Hands played until someone wins, usually by leading with 10 chips.",
    "Showdown": "Another name for a schwanzer.",
    "Stake": "The chips that each defender wins or pays on a hand. It is never money.",
    "Under card": "Under the strict call, a face-down card that stands in for the called suit.",
    "Walk": "An ace walks when it takes its trick without being trumped.",
}

GUIDE = Guide(
    blurb="Five players and a secret partner. Pick up the blind, then take 61 points.",
    emblem=("JD", "QS", "QC"),
    ranks=lambda options: options.ranking.suits,
    house_rules=HOUSE_RULES,
    first_asked=("four_handed", "all_pass"),
    terms=TERMS,
    exercises=EXERCISES,
    lesson=LESSON,
)
