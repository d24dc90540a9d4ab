"""Tables that count for nothing: opened at any moment of a hand.

A log is never rewritten, so going back starts the table's next match at the earlier moment.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from random import Random

from django.db import transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.catalog import CATALOG, GAMES
from games.engine import record
from games.engine.actions import Action
from games.engine.decisions import decisions
from games.engine.game import Match
from games.practice import redealing
from games.practice.models import Practice
from games.tables import forms, store
from games.tables.flow import kinds, play, seating
from games.tables.flow.deadlines import PACES
from games.tables.flow.plan import MatchPlan
from games.tables.flow.state import Setup, TableState
from games.tables.openers import opener
from games.web.refused import Refused


class PaceForm(Form):
    pace = forms.one_of("pace", PACES, "normal")


def pace_asked(request: HttpRequest) -> str:
    return str(forms.cleaned(PaceForm(request.POST))["pace"])


def open_at(
    request: HttpRequest,
    position: Match,
    seat: int,
    *,
    back: str,
    private_until: datetime | None = None,
    bot_names: Mapping[int, str] | None = None,
) -> HttpResponse:
    """Seats the visitor at that moment of the latest hand, and sends them to the table."""
    if position.to_act is None:
        raise Refused("That hand is over. Step back to a decision first.", "invalid")
    if position.hand.is_out(seat):
        raise Refused("That seat sits this hand out. Choose another.", "invalid")
    match, pace = last_hand_alone(position), pace_asked(request)
    setup, player = Setup(match.options.changed(), pace=pace, hints=True), opener(request)
    plan = replace(_plan(match), private_until=private_until, bot_names=bot_names)
    with transaction.atomic():
        table = store.open_table(
            GAMES[match.game.slug], kinds.PRACTICE, setup, {seat: player}, plan
        )
        Practice.objects.create(table_id=table.id, beginning=record.write(match), back=back)
    return redirect("tables:table", table.code)


def last_hand_alone(position: Match) -> Match:
    """A match that begins with the hand in play, at the same score and as far from its end."""
    options, hand = position.options, position.hand
    if options.hands:
        options = replace(options, hands=options.hands - position.hands_scored)
    carried = position.carried_into(len(position.hands) - 1)
    match = Match.new(
        position.game, options.changed(), hand.dealer, position.scores, carried=carried
    )
    match = match.deal(hand.deal)
    for turn in hand.turns:
        match = match.act(turn.action)
    return match


def take_back(table: TableState, seat: int) -> TableState:
    """To the seat's latest choice in this hand."""
    assert table.played is not None
    match = table.match
    turns = decisions(match, seat, len(match.hands) - 1)
    choices = [one for one in turns if one.action < table.played.turns_chosen]
    if not choices:
        raise Refused("You have nothing to take back in this hand.")
    *earlier, latest = _actions(match)
    actions = (*earlier, latest[: choices[-1].action])
    plan = replace(_plan(match), deals=table.played.deals, actions=actions)
    return _begin_again(table, seat, plan)


def start_again(table: TableState, seat: int, beginning: Match) -> TableState:
    return _begin_again(table, seat, _plan(beginning))


def beginning_of(practice: Practice, seat: int, *, afresh: bool) -> Match:
    if practice.beginning is None:
        raise Refused("A past day’s deals are played as they were dealt.")
    entry = CATALOG[practice.table.game]
    match = record.replay(entry.game, practice.beginning)
    return redealing.afresh(match, seat, entry.bots, Random()) if afresh else match


def _begin_again(table: TableState, seat: int, plan: MatchPlan) -> TableState:
    if table.closed:
        raise Refused("This table is closed.")
    assert table.played is not None
    plan = replace(plan, secret=table.played.secret, private_until=table.played.private_until)
    return play.start(seating.come_back(table, table.seats[seat].player), plan)


def _plan(match: Match) -> MatchPlan:
    deals = tuple(hand.deal for hand in match.hands)
    return MatchPlan(
        dealer=match.first_dealer,
        start=match.start,
        carried=match.carried,
        deals=deals,
        actions=_actions(match),
    )


def _actions(match: Match) -> tuple[tuple[Action, ...], ...]:
    return tuple(tuple(turn.action for turn in hand.turns) for hand in match.hands)
