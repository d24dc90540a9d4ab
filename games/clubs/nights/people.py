"""Who is at a night, as its organisers see to it: listing, leaving, and keeping one person one."""

from games.accounts.models import Player
from games.clubs import limits, members, names
from games.clubs.models import Entrant, Member, Night, SignUp
from games.clubs.nights import ahead, contacts, online, partners, waiting_list
from games.clubs.nights.board import Board, changing, still_on, store_totals
from games.clubs.nights.final import stages
from games.engine.cards import listed
from games.web.refused import Refused

FULL = f"A night holds at most {limits.PEOPLE} people."


def add(night: Night, text: str, *, as_usual: bool, later: bool = False) -> list[str]:
    """People with no device. Gives the names that were here already.

    With `as_usual`, a club remembers the partnerships among them. With `later`, or before
    the night's day, they are only signed up.
    """
    groups = names.pasted(text, limits.PEOPLE, pairs=night.fixed_partners or night.sign_up)
    with changing(night):
        before = set(night.entrants.values_list("pk", flat=True))
        to_come = night.is_to_come or (night.sign_up and later)
        here = put_on_list(night, [name for group in groups for name in group], to_come=to_come)
        for first, second in (group for group in groups if len(group) == 2):
            partners.set_partners(here[first], here[second], as_usual=as_usual)
        if to_come:
            waiting_list.join(night, here.values())
    return [one.name for one in here.values() if one.pk in before]


def put_on_list(night: Night, wanted: list[str], *, to_come: bool = False) -> dict[str, Entrant]:
    """Who each name is: now present, or with `to_come` ready to sign up. Inside `changing`."""
    still_on(night)
    here = {_identity(one): one for one in night.entrants.all()}
    if night.club:
        rows = [from_roster(night, one) for one in members.enrol(night.club, wanted)]
    else:
        rows = [Entrant(night=night, name=name) for name in wanted]
    new = {_identity(row): row for row in rows if _identity(row) not in here}
    if len(here) + len(new) > limits.PEOPLE:
        raise Refused(FULL, "invalid")
    taken = {one.player_id for one in here.values()}
    for row in (row for row in new.values() if row.player_id in taken):
        row.player = None
    if to_come:
        for row in new.values():
            row.present, row.status = False, SignUp.WITHDRAWN
    else:
        already = [here[key].pk for key in map(_identity, rows) if key in here]
        night.entrants.filter(pk__in=already).update(present=True, status=SignUp.ADMITTED)
    Entrant.objects.bulk_create(new.values())
    here |= new
    partners.pair_as_usual(night, here.values())
    return {name: here[_identity(row)] for name, row in zip(wanted, rows, strict=True)}


def _identity(one: Entrant) -> int | str:
    return one.member_id or one.key


def from_roster(night: Night, member: Member) -> Entrant:
    return Entrant(
        night=night,
        member=member,
        name=member.name,
        player_id=member.player_id,
        kept_at=member.kept_at,
    )


def set_present(one: Entrant, present: bool) -> None:
    one.present = present
    if present:
        one.status = SignUp.ADMITTED
    one.save(update_fields=["present", "status"] if present else ["present"])
    if not present:
        ahead.take_out(one.night, one.pk)


def tie(one: Entrant, player: Player | None, *, came: bool = True) -> None:
    """This is their device for the night, and at a table in play. The roster is not told."""
    note_device(one, player, came=came)
    online.reseat(one.night, one)


def note_device(one: Entrant, player: Player | None, *, came: bool = True) -> None:
    one.self_joined = one.self_joined and one.player == player
    one.player, one.claimant, one.came = player, None, came and player is not None
    one.save(update_fields=["player", "claimant", "self_joined", "came"])


def rename(one: Entrant, text: str) -> None:
    """At a night with no club. A member is renamed on the roster."""
    name = names.living(text)
    if any(other.key == names.key(name) for other in one.night.entrants.exclude(pk=one.pk)):
        raise Refused(f"{name} is already here. Add an initial.", "invalid")
    one.name = name
    one.save(update_fields=["name"])


def keep_at(one: Entrant, table: int | None, *, as_usual: bool) -> None:
    others = one.night.entrants.filter(kept_at=table, present=True).exclude(pk=one.pk)
    if table and len(others) >= one.night.smallest_table:
        raise Refused(f"Table {table} is full: {listed([*map(str, others)])} stay there.")
    one.kept_at = table
    one.save(update_fields=["kept_at"])
    if as_usual:
        Member.objects.filter(pk=one.member_id or 0).update(kept_at=table)


def remove(board: Board, one: Entrant) -> None:
    if board.was_drawn(one.pk):
        raise Refused(f"{one} has been drawn, and so stays in the standings. Mark them as away.")
    one.delete()


def merge(board: Board, kept: Entrant, gone: Entrant) -> None:
    """Two entries for one person become one. Inside `changing`; for members, `roster.merge`."""
    night = board.night
    if kept == gone:
        raise Refused("Choose two different entries.", "invalid")
    if night.imported and None not in (kept.total, gone.total):
        raise Refused(f"{kept} and {gone} each have a total for {night}. Remove one first.")
    was_seated = any(gone.pk in table.seats for table in board.unscored)
    for one in board.rounds:
        table, other = board.table_of(gone.pk, one), board.table_of(kept.pk, one)
        if table and other:
            raise Refused(f"{kept} and {gone} were both seated in round {one.number} of {night}.")
        had_a_bye = {kept.pk, gone.pk} & set(one.byes) and not (table or other)
        others = [person for person in one.byes if person not in (kept.pk, gone.pk)]
        one.byes = [*others, kept.pk] if had_a_bye else others
        one.save(update_fields=["byes"])
        if table:
            table.seats[table.seats.index(gone.pk)] = kept.pk
            table.save(update_fields=["seats"])
    stages.merge(board, kept, gone)
    # The later entry is the device that they have in their hand.
    newest_first = sorted((kept, gone), key=lambda one: -one.pk)
    player = next((one.player for one in newest_first if one.player), None)
    kept.present, kept.kept_at = kept.present or gone.present, kept.kept_at or gone.kept_at
    if kept.total is None:
        kept.total, kept.loners = gone.total, gone.loners
    first = min(kept, gone, key=_claim_to_a_place)
    kept.status, kept.signed_at, kept.paid = first.status, first.signed_at, kept.paid or gone.paid
    kept.save(
        update_fields=["present", "kept_at", "total", "loners", "status", "signed_at", "paid"]
    )
    contacts.merge(kept, gone)
    if gone.partner and gone.partner != kept and not kept.partner_id:
        partners.set_partners(kept, gone.partner, as_usual=False)
    gone.delete()
    if player != kept.player or was_seated:
        tie(kept, player, came=kept.came or gone.came)
    if not night.imported:
        store_totals(night)


def _claim_to_a_place(one: Entrant) -> tuple[int, float]:
    """The strongest is the least."""
    return SignUp.values.index(one.status), one.signed_at.timestamp() if one.signed_at else 0
