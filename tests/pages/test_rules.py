"""The rules pages, the sheet and the glossary."""

import pytest

from games.catalog import GAMES
from rules.glossary import terms_in
from rules.guides import guide_to
from tests.pages.reading import read

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_every_option_and_preset_is_explained(client, game):
    page = read(client, f"/rules/{game.slug}/")
    assert set(guide_to(game).house_rules) == set(game.options.rules())
    assert {f"rule-{name}" for name in game.options.rules()} <= set(page.values("id"))
    for preset in game.presets.values():
        assert preset.name + preset.about in page.text
    assert "In force" not in page.text
    assert not set("[]*") & set(page.text)


def test_opened_from_a_table_the_page_says_which_rules_are_in_force(client):
    page = read(client, "/rules/sheepshead/?fragment=1&partner=jack&call_up=true&hands=&target=10")
    assert page.values("href", "a") == ["#rule-partner", "#rule-call_up"]
    assert "Partner: jack of diamonds In force" in page.text
    assert page.find("h1") == page.find("script") == []


def test_a_target_is_not_in_force_beside_a_number_of_hands(client):
    page = read(client, "/rules/euchre/?fragment=1&target=7&hands=8")
    assert page.values("href", "a") == ["#rule-hands"]


@pytest.mark.parametrize("page", ["", "sheet/"])
@pytest.mark.parametrize(
    ("query", "named"),
    [("call_up=true", "call_up"), ("target=4", "target"), ("preset=pub", "preset")],
)
def test_rules_that_mean_nothing_are_refused_by_name(client, page, query, named):
    assert named in read(client, f"/rules/sheepshead/{page}?{query}", 400).text


def test_a_tracking_field_on_a_shared_link_is_ignored(client):
    assert "In force" in read(client, "/rules/euchre/?preset=league&utm_source=club").text


def test_the_sheet_carries_a_club_s_house_rules(client):
    assert "Our house rules" not in read(client, "/rules/euchre/sheet/").text
    text = read(client, "/rules/euchre/sheet/?preset=league&target=7").text
    ours = text[text.index("Our house rules") : text.index("Practise at")]
    assert "Play to: 7." in ours
    assert "Stick the dealer. If everyone else passes" in ours


@pytest.mark.parametrize(
    ("query", "said", "not_said"),
    [
        ("euchre/sheet/?seats=3", "3 to the maker", "Partners sit opposite"),
        ("sheepshead/sheet/?seats=3&preset=tavern", "Deal ten each, and two", "secret partner"),
        ("sheepshead/sheet/?seats=4", "Bury any four", "called ace must"),
        ("sheepshead/sheet/?seats=6", "The dealer sits out", "Our house rules"),
        ("sheepshead/sheet/?seats=7&blitz=true", "Blitz. Dealt both black queens", "dealer must"),
        ("euchre/sheet/?preset=british&low_card=7", "Seven to ace and a joker, 33", "10 points"),
        ("euchre/sheet/?super_euchre=1&preset=league", "a super euchre4", "next player deals"),
        ("sheepshead/sheet/?seats=4&four_handed=partners", "Bury any two", "always alone"),
        ("sheepshead/sheet/?trump_suit=c&all_pass=moster", "jacks, then clubs", "must pick"),
        ("sheepshead/sheet/?preset=jack", "91 or more", "called ace must"),
        ("sheepshead/?fragment=1&trump_suit=c", "every jack and every club", "every diamond"),
        ("euchre/?fragment=1&preset=british", "The pack has 25 cards", "The four left over"),
        ("euchre/?fragment=1&preset=british", "first team to 11 points", "10 points"),
        ("euchre/?fragment=1&hands=8", "ends after 8 hands", "first team to"),
        ("euchre/?fragment=1&partners_best=1", "gives you a card", "does not take the upcard"),
        ("sheepshead/?fragment=1&all_pass=moster&target=25", "on 25 or", "first four pass"),
        ("euchre/?fragment=1&seats=3", "2 to each defender", "Facing a loner"),
        ("sheepshead/?fragment=1&seats=4", "a blind of four", "Three get ten"),
        ("sheepshead/?fragment=1&seats=7", "the dealer’s right sit out", "With six, the"),
    ],
)
def test_the_sheet_and_the_rules_at_a_table_are_for_its_size_and_rules(
    client, query, said, not_said
):
    text = read(client, f"/rules/{query}").text.partition("Practise at")[0]
    assert said in text
    assert not_said not in text


def test_the_glossary_can_be_kept_to_one_game(client):
    def words(query):
        return {"bower", "schmear", "trick"} & set(read(client, query).values("id"))

    assert words("/rules/glossary/?game=euchre") == {"bower", "trick"}
    assert words("/rules/glossary/") == words("/rules/glossary/?game=poker")
    assert len(words("/rules/glossary/")) == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("What is SCHMEARING?", ["Schmear"]),
        ("farmer's hand", ["Farmer’s hand"]),
        ("the left bower", ["Left bower"]),
        ("no tricker", ["No-tricker"]),
        ("leaderboard", []),
        ("", []),
    ],
)
def test_terms_are_found_in_a_question(text, words):
    assert [term.word for term in terms_in(text)] == words
