"""Euchre Game Notation, in and out."""

import json
import random
from functools import cache
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import record
from games.engine.errors import RulesError
from games.engine.euchre import EUCHRE
from games.engine.euchre.egn import EGN
from games.engine.game import Match
from games.engine.record import RecordError
from games.records import files as record_files
from tests.bots.euchre.positions import SELDOM_IN_EUCHRE, seldom_hands
from tests.engine.mangling import mangled
from tests.playing import finished_match, random_options

# Other people's games and schema, read in place when they lie beside the checkout.
EXAMPLES = Path(__file__).parents[3] / "shared" / "egn"
needs_examples = pytest.mark.skipif(not EXAMPLES.is_dir(), reason="no EGN examples at hand")
GIFT = {"sender": 3, "receiver": 1, "cards": ["R"]}
NAMES = ["Ann", "Bo", "Cy", "Di"]


OURS = Path(__file__).parents[1] / "cases" / "egn"
few_or_many = pytest.mark.parametrize("count", [8, pytest.param(60, marks=pytest.mark.slow)])


@cache
def matches(count):
    rng = random.Random(5)
    mixes = (writable(random_options(EUCHRE, rng)) for _ in range(count))
    seldom = [hand[-1] for kind in SELDOM_IN_EUCHRE for hand in seldom_hands(kind, 32)]
    alike = [m for m in seldom if m.game.seats == 4 and m.hand.trump not in (None, "low")]
    return [finished_match(EUCHRE, rng, options) for options in mixes] + [
        replayed(one, writable(one.options.changed())) for one in alike[:: 1 + 20 // count]
    ]


def writable(options):
    no_trump = options.get("no_trump", "off").removesuffix("_low")
    return options | {"no_trump": no_trump, "super_euchre": False, "misdeal": False}


def replayed(match, options):
    return record.replay(EUCHRE, record.write(match) | {"options": options})


def tricks_only(document):
    for deal in document["deals"]:
        del deal["initialState"]["playerCards"]
        deal["phases"][0].pop("discard", None)
    return document


def one_deal(calls="Order", tricks="", ruleset=None, version="1.6", upcard="Nh", **bidding):
    """Seat 0 deals and turns up the nine of hearts, or `upcard`."""
    phases = [
        {"type": "EUCHRE_BIDDING", "calls": calls.split(), **bidding},
        {"type": "TRICK_PLAY", "tricks": [trick.split() for trick in tricks.split(",")]},
    ]
    return {
        "fileType": "Euchre Game Notation",
        "version": version,
        "metadata": {"players": [{"name": "Ann"}, "Bo", "Cy", "Di"], "ruleset": ruleset or {}},
        "deals": [{"initialState": {"dealer": 0, "upCard": upcard}, "phases": phases}],
    }


@needs_examples
@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [
        ("championship-final", (8, 10), (1, 3)),
        ("comeback", (11, 9), (0, 2)),
        ("joined-late", (10, 9), (0, 2)),
        ("version-1.0", (10, 3), (0, 2)),
        ("with-hands", (0, 1), ()),
        ("unfinished", (0, 0), ()),
    ],
)
def test_real_games(name, scores, winners):
    reading = record_files.read_one((EXAMPLES / f"{name}.egn").read_bytes())
    assert (reading.match.scores, reading.match.winners) == (scores * 2, winners)
    assert any(reading.guessed) == (name != "with-hands")


@needs_examples
def test_a_real_renege_is_refused_where_it_happened():
    with pytest.raises(RecordError, match="Hand 0, action 6: Seat 2 must follow clubs"):
        record_files.read_one((EXAMPLES / "renege.egn").read_bytes())


@needs_examples
def test_our_export_fits_the_schema():
    schema = jsonschema.Draft7Validator(json.loads((EXAMPLES / "schema.json").read_text()))
    for match in matches(12):
        schema.validate(EGN.write(match, ["x" * 100, *NAMES[1:]]))


@few_or_many
def test_our_export_reads_back_action_for_action(count):
    verbs = set()
    for match in matches(count):
        back = record_files.check(EGN.write(match, NAMES))
        assert [hand.turns for hand in back.match.hands] == [hand.turns for hand in match.hands]
        assert (back.match.scores, back.match.winners) == (match.scores, match.winners)
        assert not any(back.guessed)
        verbs |= {turn.action.split()[0] for hand in match.hands for turn in hand.turns}
    assert verbs == EUCHRE.verbs - {"misdeal"}


@few_or_many
def test_from_tricks_alone_every_card_not_marked_as_a_guess_is_where_it_was_dealt(count):
    for match in matches(count):
        back = record_files.check(tricks_only(EGN.write(match, NAMES)))
        assert back.match.scores == match.scores
        for real, rebuilt, guessed in zip(match.hands, back.match.hands, back.guessed, strict=True):
            for dealt, given_back in zip(real.deal.hands, rebuilt.deal.hands, strict=True):
                assert set(given_back) - set(guessed) <= set(dealt)


@few_or_many
def test_a_discard_that_is_left_open_is_guessed_to_be_a_low_card_outside_trump(count):
    checked = 0
    for match in matches(count):
        for hand in record_files.check(tricks_only(EGN.write(match, NAMES))).match.hands:
            if hand.discard not in (None, hand.upcard) and hand.farmer is None:
                unseen = (hand.discard, *hand.deal.rest[1:])
                plain = [card for card in unseen if not hand.ranking.is_trump(card)]
                if plain and len(hand.tricks) == 5:
                    assert hand.discard == min(plain, key=lambda card: "789TJQKA".index(card[0]))
                    checked += 1
    assert checked


@few_or_many
def test_a_hand_cut_off_anywhere_is_rebuilt_without_a_renege(count):
    rng = random.Random(2)
    for match in matches(count):
        document = tricks_only(EGN.write(match, NAMES))
        phases = document["deals"][-1]["phases"]
        del phases[1]["tricks"][rng.randrange(1, 5) :]
        cut = record_files.check(document).match.hand
        assert cut.tricks == match.hand.tricks[: len(phases[1]["tricks"])]


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [("joined-late", (10, 9), (0, 2)), ("version-1.0", (0, 4), ()), ("by-place", (0, 2), ())],
)
def test_games_of_our_own(name, scores, winners):
    reading = record_files.read_one((OURS / f"{name}.egn").read_bytes())
    assert (reading.match.scores, reading.match.winners) == (scores * 2, winners)


def test_a_renege_of_our_own_is_refused_where_it_happened():
    with pytest.raises(RecordError, match="Hand 0, action 4: Seat 3 must follow spades"):
        record_files.read_one((OURS / "renege.egn").read_bytes())


def with_trump_left_open(match):
    """Each hand as a file of its own: an ordered upcard by its place, and every call as "x"."""
    for hand, deal in zip(match.hands, EGN.write(match, NAMES)["deals"], strict=True):
        if hand.tricks:
            deal["phases"][0]["calls"] = ["x"] * len(deal["phases"][0]["calls"])
            if hand.trump == hand.upcard[1]:
                deal["initialState"]["upCard"] = hand.upcard[0] + "t"
            yield hand, EGN.write(match, NAMES) | {"deals": [deal]}


@few_or_many
def test_trump_that_is_left_open_is_read_truly_marked_as_a_guess_or_refused(count):
    settled, refusals = 0, []
    for match in matches(count):
        for hand, document in with_trump_left_open(match):
            try:
                reading = record_files.check(document)
            except RecordError as error:
                refusals.append(error.message)
            else:
                back = reading.match.hand
                truly = (back.turns, back.upcard) == (hand.turns, hand.upcard)
                assert truly or back.upcard in reading.guessed[0]
                settled += truly
    assert all("does not say what was trump, and the cards fit" in one for one in refusals)
    assert settled > 3 * len(refusals)


@pytest.mark.parametrize(
    ("calls", "upcard", "bids"),
    [
        ("x x Order", "9h", ["pass", "pass", "order"]),
        ("Pass h", "9h", ["pass", "order"]),
        ("Pass x", "9h", ["pass"]),
        ("Order", "R", ["order"]),
        ("p p p p c", "Jn", [*["pass"] * 4, "call C"]),
        ("Pass", "Tt", ["pass"]),
    ],
)
def test_other_ways_to_write_the_bidding(calls, upcard, bids):
    hand = record_files.check(one_deal(calls, upcard=upcard)).match.hand
    assert [bid.action for bid in hand.bids] == bids


@pytest.mark.parametrize("calls", ["s", "p p p s"])
def test_the_dealer_calls_on_a_joker_that_is_turned_up(calls):
    document = one_deal(calls, "Ad 9d Td B", {"joker": True}, upcard="B", discard="9c")
    hand = record_files.check(document).match.hand
    assert [bid.action for bid in hand.bids] == ["call S", "discard 9C", "pass"]
    assert hand.tricks[0].winner == 0


def test_a_gift_is_read_with_or_without_the_card_that_was_put_down():
    def bids(**bidding):
        rules = {"partners_best": True, "min_rank": 7}
        reading = record_files.check(one_deal("p p p p d", "Ac", rules, isAlone=True, **bidding))
        return [bid.action for bid in reading.match.hand.bids[5:]], reading.guessed[0]

    (gift, discard), guessed = bids(cardExchanges=[GIFT])
    assert gift == "give JD"
    assert discard[-2:] in guessed
    back = {"sender": 1, "receiver": 3, "cards": ["7s"]}
    for written in ({"cardExchanges": [GIFT, back]}, {"cardExchanges": [GIFT], "discard": "7s"}):
        said, guessed = bids(**written)
        assert said == ["give JD", "discard 7S"]
        assert not {"JD", "7S", "AC"} & {*guessed}
        assert "8C" in guessed
    assert "AC" in bids()[1]


@few_or_many
def test_a_gift_that_the_file_leaves_out_is_found_from_the_hands(count):
    lone = [match for match in matches(count) if len(match.hands) == 1 and match.hand.gift]
    assert lone
    for match in (one for one in lone if one.hand.farmer is None):
        document = EGN.write(match, NAMES)
        del document["deals"][0]["phases"][0]["cardExchanges"]
        back = record_files.check(document)
        assert back.match.hand.tricks == match.hand.tricks
        assert back.match.hand.gift in (match.hand.gift, *back.guessed[0])


@pytest.mark.parametrize(
    "rule", [{"no_trump": "high_low"}, {"super_euchre": True}, {"misdeal": True}], ids=str
)
def test_a_rule_that_egn_cannot_hold_is_refused_by_name(rule):
    with pytest.raises(RulesError, match=f'EGN has no word for "{next(iter(rule))}"'):
        EGN.write(Match.new(EUCHRE, rule), NAMES)


def test_an_unknown_upcard_is_a_guess():
    reading = record_files.check(one_deal("p p p p s", "As Ks Qs Ts", upcard="Xx"))
    assert reading.match.hand.upcard in reading.guessed[0]


def test_the_first_four_of_more_names_are_seated():
    document = one_deal()
    document["metadata"] |= {"players": [*NAMES, "Ed", "Flo"], "initialScore": [3]}
    reading = record_files.check(document)
    assert (reading.players, reading.match.start) == (tuple(NAMES), (3, 0, 3, 0))


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b'{"fileType": "Euchre Match Notation", "games": []}', r"\(\.emn\) is not read. Save its"),
        *(
            (kind + b"\n\x14Euchre Game Notation\x12\x031.4\x1a\x02" + end, r"\.egnb.* save it as")
            for kind in (b"\0", b"\1", b"")
            for end in (b"", b"\x08", b"\x81\xd8\xff")
        ),
    ],
)
def test_a_match_file_or_a_binary_one_is_named_with_what_to_do(data, advice):
    with pytest.raises(RecordError, match=advice):
        record_files.read_one(data)


def test_bowers_shorthand_and_unknown_cards():
    tricks = "R Xx Xt, L Xx Xx, Ah Xx Xx, Kh Xx Xx, As Xx Xx"
    reading = record_files.check(one_deal("o", tricks, isAlone=True))
    assert reading.match.scores == (0, 4, 0, 4)
    assert set(reading.match.hand.deal.hands[1]) == {"JH", "JD", "AH", "KH", "AS"}
    assert len(reading.guessed[0]) >= 18
    assert reading.players[0] == "Ann"


@pytest.mark.parametrize("version", [*(f"1.{minor}" for minor in range(7)), "1.2.3", 1.0])
def test_every_version_is_read_with_whole_numbers_spelled_either_way(version):
    reading = record_files.check(one_deal(ruleset={"winning_score": 7.0}, version=version))
    assert (reading.match.options.target, reading.match.hand.maker) == (7, 1)


def test_the_dealer_is_stuck_unless_the_file_says_otherwise():
    assert record_files.check(one_deal("p " * 8, ruleset={"std": False})).match.hand.result
    with pytest.raises(RecordError, match="action 7"):
        record_files.check(one_deal("p " * 8))


@pytest.mark.parametrize(
    "rule",
    [
        {"joker": True, "allow_no_trump": True},
        {"min_rank": 6},
        {"loner_march_score": 5},
        {"loner_euchred_score": 3},
        {"num_players": 3},
        {"fast_break": True},
        {"four_trick_tokens": True},
        {"a_new_rule": True},
        {"winning_score": 5, "num_deals": 8},
    ],
    ids=lambda rule: next(iter(rule)),
)
def test_a_rule_we_do_not_play_is_refused_by_name(rule):
    with pytest.raises(RecordError, match=f'"{next(iter(rule))}"'):
        record_files.check(one_deal(ruleset=rule))


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (one_deal(version="1.7"), "1.0 to 1.6"),
        (one_deal() | {"fileType": "EGN"}, 'needs "fileType"'),
        (one_deal(ruleset={"winning_score": "10"}), '"winning_score" must be a whole number'),
        (one_deal(ruleset={"std": "no"}), '"std" must be true or false'),
        (one_deal(tricks="As Ks 9c Qs, Ad Kd Qd Td, Js Th Ts Tc"), "Seat 3 must follow spades"),
        (one_deal(tricks="As Ks As Qs"), "ace of spades without holding it"),
        (one_deal(tricks="As Ks Qs, Ad"), "Trick 1 has 3 cards"),
        (one_deal(tricks="7s"), '"7s" is not a card'),
        (one_deal(tricks="B"), "joker"),
        (one_deal("p p p p x", "As Ks Qs Ts"), "the cards fit spades, diamonds or clubs"),
        (one_deal("p p p p n"), "no trump"),
        (one_deal("p h", upcard="B", ruleset={"joker": True}), "only the dealer calls"),
        (one_deal(isAlone=True, cardExchanges=[GIFT]), 'with "partners_best", one card each way'),
        (one_deal("p p p p h"), 'cannot "call H"'),
        (one_deal() | {"deals": ["AAAA"]}, "bit-packed"),
        (one_deal() | {"deals": one_deal()["deals"] * 2}, "Hand 1: It is seat 1's deal"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_game_is_refused_with_its_cause(document, cause):
    with pytest.raises(RecordError, match=cause):
        record_files.check(document)


SAMPLES = [EGN.write(match, NAMES) for match in matches(8) if len(match.hands) < 3]


@pytest.mark.slow
@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from([*SAMPLES, one_deal(tricks="R Xx Xx Xx, As Xs")]).flatmap(mangled))
def test_a_mangled_game_is_read_or_refused_and_never_crashes(data):
    for reading in record_files.read_all(data):
        if isinstance(reading, RecordError):
            assert str(reading).encode()
        else:
            assert record_files.check(reading.record) == reading
