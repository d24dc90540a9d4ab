"""What a table tells those who have asked."""

from datetime import timedelta

from django.utils import timezone

from games.engine.cards import listed
from games.gathering import evenings, wording
from games.gathering.evenings import Evening
from games.gathering.group import Group
from games.gathering.models import HiddenPage
from games.notifications.topics import Topic, tell, wished
from games.tables.flow.entries import ACT, DEAL
from games.tables.flow.state import TableState
from games.tables.models import Move, Seat, Table

TURN = Topic("turn", "It is my turn, and the page is hidden", "Any table", by_mail=False)
# A match that follows the last card sooner is part of the same sitting.
BETWEEN_SITTINGS = timedelta(hours=1)
# A lease is renewed a moment after its person changes seats.
GONE_AFTER = timedelta(seconds=5)


def topics_of(table: Table) -> tuple[Topic, Topic]:
    enough, start = keys_of(table.pk)
    name = _name(table)
    return Topic(enough, "Enough people can play", name), Topic(start, "A game starts", name)


def keys_of(table_id: int) -> tuple[str, str]:
    return f"enough:{table_id}", f"start:{table_id}"


def tell_of_enough(group: Group, evening: Evening, but: int) -> None:
    table = group.table
    tell(
        keys_of(table.pk)[0],
        event=evening.day.isoformat(),
        title=f"Enough to play: {table.title or table.game_name}",
        body=lambda: f"{wording.when(evening)}. {wording.who_is_in(evening)}",
        url=table.get_absolute_url(),
        good_for=evenings.end_of(evening.day, group.zone) - timezone.now(),
        but={but, *group.barred},
    )


def tell_of_start(state: TableState) -> None:
    """Only of a sitting's first match, and not to those who are looking at it."""
    topic = keys_of(state.id)[1]
    if not wished(topic):
        return
    now = state.moment.now
    cards = Move.objects.filter(table=state.id, seq__lt=state.match_seq, kind__in=(ACT, DEAL))
    last_card = cards.order_by("-seq").values_list("at", flat=True).first()
    if last_card and now - last_card < BETWEEN_SITTINGS:
        return
    table = Table.objects.get(pk=state.id)
    here = Seat.objects.filter(table=table, present_until__gt=now - GONE_AFTER).exclude(player=None)
    hidden = HiddenPage.current().filter(table=table).values("player")
    looking = here.exclude(player__in=hidden).values_list("player", flat=True)
    names = [state.seats[seat].name for seat in state.people]
    tell(
        topic,
        event=str(state.match_seq),
        title=f"The game has started: {table.title or table.game_name}",
        body=f"At the table: {listed(names, 'and')}.",
        url=table.get_absolute_url(),
        good_for=BETWEEN_SITTINGS,
        but={*looking, *Group(table).barred},
    )


def tell_of_turn(state: TableState, table: Table, player: int) -> None:
    assert state.played is not None
    tell(
        TURN.key,
        event=f"{state.id} {state.played.number} {state.played.at.timestamp()}",
        title="Your turn",
        body=table.title_for(player),
        url=table.get_absolute_url(),
        good_for=timedelta(seconds=state.clock) if state.clock else timedelta(minutes=15),
        only=[player],
        by_mail=False,
    )


def _name(table: Table) -> str:
    return table.title or table.title_for(None)
