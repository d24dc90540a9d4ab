"""Choosing house rules on the home page."""

import pytest

from games.catalog import GAMES
from tests.browser.tapping import expect


def panel_for(page, name):
    page.goto("/")
    panel = page.get_by_role("region", name=name)
    panel.locator(".choices > summary").click()
    return panel


def radio(panel, name):
    return panel.get_by_role("radio", name=name, exact=True)


def options_of(code):
    from games.tables.models import Table

    return Table.objects.get(code=code).options


def opened_with(page, server, button):
    button.click()
    page.wait_for_url("/t/*/", wait_until="commit")
    return server.call(options_of, page.url.split("/")[-2])


@pytest.mark.parametrize(("slug", "key"), [("euchre", "canadian"), ("sheepshead", "tavern")])
def test_a_preset_is_one_tap_and_is_remembered(page, server, slug, key):
    game = GAMES[slug]
    preset, panel = game.presets[key], panel_for(page, game.name)
    radio(panel, preset.name).click()
    expect(panel.locator("select[name=preset]")).to_have_value(key)
    invite = panel.get_by_role("button", name="Invite friends")
    assert opened_with(page, server, invite) == preset.options.changed()
    expect(radio(panel_for(page, game.name), preset.name)).to_be_checked()


def test_presets_and_single_options_follow_each_other(page, server):
    panel = panel_for(page, "Euchre")
    panel.get_by_label("Stick the dealer").check()
    expect(radio(panel, "League")).to_be_checked()
    radio(panel, "7 points").click()
    radio(panel, "Canadian").click()
    panel.get_by_label("Stick the dealer").uncheck()
    expect(panel.locator("[name=preset]:checked")).to_have_count(0)
    summary = "Standard, except: Play to: 7. Canadian loner."
    expect(panel.locator(".chooser-summary")).to_have_text(summary)
    expect(panel.locator(".chosen")).to_have_text("Own rules · 7 points · Expert bots")
    play = page.get_by_role("button", name="Play Euchre")
    assert opened_with(page, server, play) == {"target": 7, "canadian_loner": True}


def test_options_that_do_not_apply_are_switched_off_and_not_sent(page, server):
    panel = panel_for(page, "Sheepshead")
    panel.get_by_text("House rules", exact=True).click()
    expect(panel.get_by_label("Call up")).to_be_disabled()
    expect(panel.get_by_text("Only with “Partner: jack of diamonds”.")).to_be_visible()
    panel.get_by_label("Strict call").check()
    panel.get_by_label("Partner", exact=True).select_option("jack")
    expect(panel.get_by_label("Strict call")).to_be_disabled()
    panel.get_by_label("Call up").check()
    radio(panel, "25 chips").click()
    panel.get_by_label("Number of hands").fill("12")
    expect(radio(panel, "25 chips")).to_be_hidden()
    expect(panel.locator(".chosen")).to_have_text("Own rules · 12 hands · Expert bots")
    deal = panel.get_by_role("button", name="Deal with these rules")
    assert opened_with(page, server, deal) == {"partner": "jack", "call_up": True, "hands": 12}


def test_a_size_hides_what_does_not_apply_and_a_preset_survives_it(page, server):
    panel = panel_for(page, "Sheepshead")
    panel.get_by_text("House rules", exact=True).click()
    radio(panel, "Jack of diamonds").click()
    radio(panel, "3 players").click()
    for gone in (panel.get_by_label("Call up"), radio(panel, "Jack of diamonds")):
        expect(gone).to_be_hidden()
    expect(radio(panel, "Tavern")).to_be_checked()
    radio(panel, "6 players").click()
    expect(radio(panel, "Jack of diamonds")).to_be_checked()
    radio(panel, "4 players").click()
    expect(panel.locator(".chosen")).to_have_text("Tavern · 4 players · 10 chips · Expert bots")
    opened = opened_with(page, server, panel.get_by_role("button", name="Invite friends"))
    assert opened == GAMES["sheepshead"].presets["tavern"].options.at_size(4).changed()


def test_a_rule_is_found_by_its_other_names_and_a_conflict_says_why(page, server):
    panel = panel_for(page, "Sheepshead")
    box = panel.get_by_role("searchbox")
    for words, found in [
        ("4 handed", "Four-handed"),
        ("Around the corner", "Partner's recrack"),
        ("showdown", "nobody picks"),
    ]:
        box.fill(words)
        expect(panel.locator(".option:visible > label")).to_contain_text([found])
    expect(panel.get_by_text("Schwanzer. A showdown")).to_be_visible()
    box.fill("kangaroo")
    expect(panel.get_by_text("No rule here goes by that name.")).to_be_visible()

    panel = panel_for(page, "Euchre")
    radio(panel, "British").click()
    expect(radio(panel, "11 points")).to_be_checked()
    panel.get_by_role("searchbox").fill("no trump")
    expect(panel.get_by_label("No-trump")).to_be_disabled()
    expect(panel.get_by_text("Not with “The Benny”. The Benny is a trump")).to_be_visible()
    radio(panel, "League").click()
    panel.get_by_label("No-trump").select_option("high")
    panel.get_by_role("searchbox").fill("jokers")
    panel.get_by_role("searchbox").press("Enter")
    expect(panel.get_by_label("The Benny")).to_be_disabled()
    expect(panel.locator(".chooser-summary")).to_have_text("League, except: No-trump: high.")
    opened = opened_with(page, server, panel.get_by_role("button", name="Invite friends"))
    assert opened == {"stick_the_dealer": True, "no_trump": "high"}


def test_rules_are_saved_picked_again_and_played_by_a_friend_with_the_link(page, new_page, server):
    panel = panel_for(page, "Sheepshead")
    panel.get_by_text("House rules", exact=True).click()
    panel.get_by_label("Blitz").check()
    panel.get_by_label("Number of hands").fill("12")
    panel.get_by_role("link", name="Save or share these rules").click()
    page.get_by_label("Save them under a name").fill("Friday")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Friday")
    friend, rules = new_page(), {"hands": 12, "blitz": True}
    friend.goto(page.get_by_label("Share them as a link").input_value())
    assert opened_with(friend, server, friend.get_by_role("button", name="Invite friends")) == rules
    panel = panel_for(page, "Sheepshead")
    panel.get_by_role("button", name="Friday").click()
    expect(panel.get_by_role("button", name="Friday")).to_have_attribute("aria-pressed", "true")
    assert opened_with(page, server, panel.get_by_role("button", name="Invite friends")) == rules
    # Now they are remembered as the last played, and Standard must undo their length too.
    panel = panel_for(page, "Sheepshead")
    radio(panel, "Standard").click()
    expect(panel.get_by_label("Number of hands")).to_have_value("")
    panel.get_by_role("button", name="Friday").click()
    expect(panel.get_by_label("Number of hands")).to_have_value("12")
    radio(panel, "Standard").click()
    assert opened_with(page, server, panel.get_by_role("button", name="Invite friends")) == {}


def test_a_number_out_of_range_is_pointed_at_even_in_a_closed_fold(page):
    panel = panel_for(page, "Euchre")
    fold, target = panel.get_by_text("House rules", exact=True), panel.locator("#euchre-target")
    fold.click()
    target.fill("101")
    fold.click()
    panel.locator(".choices > summary").click()
    panel.get_by_role("button", name="Play bots").click()
    expect(target).to_be_focused()
    assert "100" in target.evaluate("field => field.validationMessage")


def test_a_british_night_played_to_a_score_goes_to_eleven(page):
    page.goto("/night/euchre/")
    page.get_by_text("Rules and settings").click()
    target = page.locator("#round-target")
    expect(target).to_be_hidden()
    radio(page, "British").click()
    radio(page, "To a score").click()
    expect(target).to_have_value("11")
    page.get_by_role("button", name="Open it with these rules").click()
    page.wait_for_url("/n/*/")
    page.goto(f"{page.url}settings/")
    expect(target).to_have_value("11")
    expect(page.get_by_label("To a score")).to_be_checked()


def test_a_host_puts_house_rules_on_the_sheet(page):
    page.goto("/rules/sheepshead/sheet/")
    radio(page, "Tavern").click()
    page.get_by_role("button", name="Update the sheet").click()
    expect(page.locator(".sheet")).to_contain_text("If nobody picks: leaster.")
    expect(radio(page, "Tavern")).to_be_checked()
