"""What is said of a choice is true: each claim is checked against the real cards."""

import pytest

from games.bots.sheepshead import BOTS
from games.engine.actions import cards_of
from games.engine.cards import TRUMP, without
from games.engine.hand import MISDEAL
from games.engine.sheepshead.all_pass import schwanzer_count
from games.engine.sheepshead.trump import POINTS, after_call, points_in
from tests.bots.claims import NUMBERS, SUIT, Truth, hear
from tests.bots.sheepshead.positions import after, every_kind_of_hand


class SheepsheadTruth(Truth):
    plain_order = "789KTA"

    @property
    def by_face(self):
        return after_call(self.hand.options.ranking, self.hand.called, None)

    def with_picker(self, seat=None):
        return (self.seat if seat is None else seat) in (self.hand.picker, self.hand.partner)

    def is_friend(self, seat):
        return self.with_picker(seat) == self.with_picker()

    def is_equal(self, other):
        return super().is_equal(other) and POINTS[other] == POINTS[self.card]

    def has_every_trick(self, seat):
        return self.hand.taken[seat] == len(self.hand.tricks) > 0

    def pot(self):
        return points_in([self.card, *(play.card for play in self.hand.trick)])

    def called_is_out(self):
        return any(self.hand.called in held for held in self.hand.held if held != self.held)

    def forces_out(self, card):
        return self.called_is_out() and self.ranking.suit[card] == self.hand.called[1]

    def cannot_win_with(self, card):
        return all(play.seat != self.seat for play in self.endings(card))

    def had(self, suit):
        return len(self.hand.options.ranking.of_suit(self.held + self.hand.bury, SUIT[suit]))

    def kept(self, suit, action=None):
        return len(
            self.hand.options.ranking.of_suit(
                without(self.held, *cards_of(action or self.action)), suit
            )
        )

    def empties(self, suits):
        return not any(self.kept(SUIT[name]) for name in SUIT if name in suits)

    def is_alone(self, action):
        return not without(cards_of(action)[:1], *self.held, *self.hand.bury)


def number(word):
    return 0 if word in ("no", "none") else int(word)


CLAIMS = {
    r"(?:it|the \w\w) takes the trick|you play last|nobody holds a card that|nobody can beat": (
        Truth.mine
    ),
    r"may beat the (\w\w)": Truth.may_be_beaten,
    r"sure of this trick|the trick is your side's": Truth.ours,
    r"your side's with either": lambda truth: truth.ours(truth.other),
    r"your side is winning|your side's card": Truth.friend_is_winning,
    r"the picker's side leads": SheepsheadTruth.with_picker,
    r"which a defender may be able|trumps it": lambda truth: not truth.with_picker(),
    r"forces out the called|must fall on": SheepsheadTruth.called_is_out,
    r"the (\w\w) forces out .* and (?:leading )?the (\w\w)": lambda truth, card, other: (
        truth.forces_out(card) and not truth.forces_out(other)
    ),
    r"is on this trick": lambda truth: truth.hand.called in [one.card for one in truth.hand.trick],
    r"have not been led": lambda truth: all(
        truth.ranking.suit[trick.plays[0].card] != truth.card[1] for trick in truth.hand.tricks
    ),
    r"best card left|nobody holds a trump": Truth.is_top,
    r"you have only trump": lambda truth: all(map(truth.ranking.is_trump, truth.held)),
    r"has trump use one up": lambda truth: truth.ranking.is_trump(truth.card),
    r"you cannot follow suit": lambda truth: (
        not truth.ranking.of_suit(truth.held, truth.ranking.suit[truth.hand.trick[0].card])
    ),
    r"does not take this|hands \d+ to someone|ducks the trick": lambda truth: not truth.takes(),
    r"ducks the trick, while": lambda truth: truth.takes(truth.other),
    r"is then winning|the best card so far|may have to beat|may have to take": Truth.takes,
    r"the (\w\w) cannot win": SheepsheadTruth.cannot_win_with,
    r"the trick is somebody else's": lambda truth: not truth.takes(),
    r"the only card you may play|no card you may call|cannot (?:re)?crack": lambda truth: (
        truth.match.legal() == (truth.action,)
    ),
    r"must pick": lambda truth: "pass" not in truth.match.legal(),
    r"your under card": lambda truth: truth.card == truth.hand.under,
    r"(\d) players? before you": lambda truth, n: int(n) == len(truth.hand.bids),
    r"you cannot take this trick": Truth.cannot_win,
    r"gives it fewer points": lambda truth: all(
        POINTS[one] >= POINTS[truth.card] for one in without(truth.playable, truth.hand.under)
    ),
    r"your last": lambda truth: truth.length(truth.card) == 1,
    r"you need one trick": lambda truth: not truth.hand.taken[truth.seat],
    r"(?:adds|risks|risks only|hands|puts|gives up) (\d+|no)": lambda truth, n: (
        number(n) == POINTS[truth.card]
    ),
    r"where the (\w\w) puts (\d+|none)": lambda truth, card, n: n == str(POINTS[card] or "none"),
    r"(?:be lost|be yours), and .* where": lambda truth: POINTS[truth.card] < POINTS[truth.other],
    r"(?:your side|else's).*, and .* where": lambda truth: POINTS[truth.card] > POINTS[truth.other],
    r"(?:takes|winning) a trick of (\d+)": lambda truth, n: int(n) == truth.pot(),
    r"a trick of at least (\d+)": lambda truth, n: int(n) <= truth.pot(),
    r"counts (\d+)": lambda truth, n: int(n) == points_in(cards_of(truth.action)),
    r"puts away (\d+) more": lambda truth, n: (
        int(n) == points_in(cards_of(truth.action)) - points_in(cards_of(truth.worse))
    ),
    r"keeps (\d+|no) trump": lambda truth, n: number(n) == truth.kept(TRUMP),
    r"keeps (\d+) more trump": lambda truth, n: (
        int(n) == truth.kept(TRUMP) - truth.kept(TRUMP, truth.worse)
    ),
    r"(?:leaves you no|empties) ((?:clubs|diamonds|hearts|spades|, | or | and )+)": (
        SheepsheadTruth.empties
    ),
    r"leaves you a card to call": lambda truth: (
        truth.match.act(truth.worse).legal() == ("alone",) != truth.match.act(truth.action).legal()
    ),
    r"you hold (?:only )?(\d+|no) trump": lambda truth, n: (
        number(n) == len(truth.ranking.of_suit(truth.held, TRUMP))
    ),
    r"no double on the bump": lambda truth: not truth.hand.options.double_on_the_bump,
    r"loses pays double": lambda truth: truth.hand.options.double_on_the_bump,
    r"with no partner you would": lambda truth: truth.is_alone(truth.worse),
    r"a partner would take|alone in secret|either way you play alone": lambda truth: truth.is_alone(
        truth.action
    ),
    r"you had (\w+) of the (\w+) and (\d) of the (\w+)": lambda truth, few, suit, more, other: (
        number(few) == truth.had(suit) < truth.had(other) == int(more)
    ),
    r"you had only one card in (\w+)": lambda truth, suit: truth.had(suit) == 1,
    r"you hold no (clubs|diamonds|hearts|spades)": lambda truth, suit: (
        not truth.hand.options.ranking.of_suit(truth.held, SUIT[suit])
    ),
    r"your partner will have|whoever has the": lambda truth: not truth.is_alone(truth.action),
    r"the fewest points wins, and|win a leaster": lambda truth: truth.hand.leaster,
    r"the most points pays, and|wins a moster": lambda truth: truth.hand.moster,
    r"you have had every trick": lambda truth: truth.has_every_trick(truth.seat),
    r"one rival has had every trick": lambda truth: any(
        truth.has_every_trick(seat) for seat in truth.hand.playing if seat != truth.seat
    ),
    r"may take this[.;]": Truth.takes,
    r"if you pass the hand is a (\w+)": lambda truth, name: truth.hand.options.all_pass == name,
    r"if you pass the hand is thrown in": lambda truth: (
        not truth.match.act("pass").hand.result.scored
    ),
    r"and yours is (\d+)": lambda truth, n: int(n) == schwanzer_count(truth.held, truth.ranking),
    r"all (\w+) opponents": lambda truth, n: NUMBERS.index(n) == len(truth.hand.playing) - 1,
    r"you are the (?:picker's )?partner|shows your side": lambda truth: (
        truth.seat == truth.hand.partner
    ),
    r"you are not the picker's partner": lambda truth: truth.seat != truth.hand.partner,
    r"shows who your partner is": lambda truth: not truth.hand.sides_are_shown,
    r"which your partner holds": lambda truth: truth.seat == truth.hand.picker,
    r"goes face down": lambda truth: "under" in truth.action,
}


@pytest.mark.slow
def test_whatever_is_said_of_an_action_or_of_two_is_true():
    turns = [match for positions in every_kind_of_hand() for match in positions[:-1]]
    turns = [match for match in turns if match.hand.phase != MISDEAL]
    heard = hear(turns, SheepsheadTruth, CLAIMS)
    assert heard["sentences"] > 5000
    assert CLAIMS.keys() <= heard.keys()


def test_an_ace_is_not_blamed_for_the_points_of_a_ten():
    cards = {0: "QC TC KC", 1: "7D", 2: "AS TS AH 7C 8S 9S"}
    view = after("pick, bury KC TC, call AH, QC, 7D", cards)
    assert BOTS.compare(view, "play TS", "play AS") is None
    assert BOTS.compare(view, "play AS", "play TS") == (
        "Your side is sure of this trick, and the ace of spades puts 11 points in the trick, "
        "where the ten of spades puts 10."
    )


def test_a_schmear_is_called_one():
    cards = {0: "QC TC TS", 1: "7D", 2: "AD 8D AH 7C 8S 9S"}
    assert BOTS.why(after("pick, bury TC TS, call AH, QC, 7D", cards), "play AD") == (
        "Your side is sure of this trick, so give it points (schmear): the ace of diamonds adds 11."
    )


def test_a_misdeal_is_explained():
    view = after("", {2: "7C 8C 9C TS 7H 8H"}, misdeal=True)
    assert BOTS.hint("expert", view, 0).why == (
        "You were dealt no ace, no face card and no trump, so the hand is thrown in."
    )


def test_a_queen_that_was_shown_is_no_threat_once_its_holder_has_played():
    cards = {0: "QC QS QH TC TS", 1: "7D", 2: "AD 8D AH 7C 8S 9S"}
    said = "bury TC TS, call AH, QH, 7D"
    assert "sure of this trick" not in BOTS.why(after(f"pick, {said}", cards), "play AD")
    shown = after(f"pick blitz black, {said}", cards, blitz=True)
    assert "sure of this trick" in BOTS.why(shown, "play AD")
