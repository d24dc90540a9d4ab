"""Who is at a night: arriving, leaving, partnerships, and keeping one person one."""

from collections.abc import Callable, Iterable

from games.accounts.models import Player
from games.clubs import limits, names
from games.clubs.models import Club, Entrant, Member, Night
from games.clubs.nights import online
from games.clubs.nights.board import Board, changing, still_on, store_totals
from games.engine.cards import listed
from games.web.refused import Refused

FULL = f"A night holds at most {limits.PEOPLE} people."
ROSTER_FULL = f"A roster holds at most {limits.ROSTER:,} people."

# Gives the player who is joining, under a name; True if the organiser chose that name.
SignIn = Callable[[str, bool], Player]


class NameTaken(Refused):
    """It may be the same person on another device, or a second of that name. Ask them."""

    def __init__(self, name: str, holder: Player) -> None:
        way = "log in" if holder.has_account else "ask the organiser to let this device in"
        super().__init__(
            f"{name} has already joined. If that is you, {way}. If not, add an initial.", "invalid"
        )
        self.name, self.has_account = name, holder.has_account


def join(night: Night, player: int | None, name: str, sign_in: SignIn, same: bool | None) -> None:
    """`same` is their answer, once asked, to whether they are the one who has that name."""
    with changing(night):
        still_on(night)
        here = {one.key: one for one in night.entrants.all()}
        roster = night.club.members.all() if night.club else Member.objects.none()
        known = next((one for one in here.values() if player and one.player_id == player), None)
        member = roster.filter(player=player).first() if player and not known else None
        if known:
            return set_present(known, True)
        if member is None:
            member = roster.filter(key=names.key(name)).first()
        known = here.get(member.key if member else names.key(name))
        holder = known.player if known else member and member.player
        if holder and holder.pk != player:
            if same is None or (same and holder.has_account):
                raise NameTaken(str(known or member), holder)
            if not same:
                name = names.numbered(name, {*here, *roster.values_list("key", flat=True)})
                known = member = holder = None
        if not known and len(here) >= limits.PEOPLE:
            raise Refused(FULL, "invalid")
        if not (known or member) and roster.count() >= limits.ROSTER:
            raise Refused(ROSTER_FULL, "invalid")
        # Nothing below refuses: a new guest's row must not be rolled back under their session.
        me = sign_in(str(known or member or name), bool(known or member))
        if not known:
            known = _arrive(night, name, member)
            known.present = False
        if holder and holder != me:
            known.claimant = me
            return known.save()
        night.entrants.filter(claimant=me).update(claimant=None)
        tie(known, me)
        return set_present(known, True)


def add(night: Night, text: str) -> list[str]:
    """People with no device. Gives the names that were here already."""
    groups = names.pasted(text, limits.PEOPLE, pairs=night.fixed_partners)
    with changing(night):
        still_on(night)
        here = {one.key: one for one in night.entrants.all()}
        wanted = {names.key(name): name for group in groups for name in group}
        if len(here.keys() | wanted.keys()) > limits.PEOPLE:
            raise Refused(FULL, "invalid")
        already = [here[key] for key in wanted if key in here]
        night.entrants.filter(pk__in=[one.pk for one in already]).update(present=True)
        new = [name for key, name in wanted.items() if key not in here]
        if night.club:
            taken = {one.player_id for one in here.values()}
            rows = [from_roster(night, one) for one in enrol(night.club, new)]
            for row in (row for row in rows if row.player_id in taken):
                row.player = None
        else:
            rows = [Entrant(night=night, name=name) for name in new]
        here |= {one.key: one for one in Entrant.objects.bulk_create(rows)}
        pair_as_usual(night, here.values())
        for first, second in (group for group in groups if len(group) == 2):
            set_partners(here[names.key(first)], here[names.key(second)])
    return [one.name for one in already]


def add_one(night: Night, text: str) -> Entrant:
    name = names.name(text)
    add(night, name)
    found = (one for one in night.entrants.all() if one.key == names.key(name))
    if one := next(found, None):
        return one
    raise Refused("Give one name.", "invalid")


def enrol(club: Club, wanted: list[str]) -> list[Member]:
    """The members of these names. Any that are not on the roster are put on it."""
    roster = {one.key: one for one in club.members.all()}
    new = [Member(club=club, name=n, key=k) for n in wanted if (k := names.key(n)) not in roster]
    if len(roster) + len(new) > limits.ROSTER:
        raise Refused(ROSTER_FULL, "invalid")
    if new:
        Member.objects.bulk_create(new, ignore_conflicts=True, batch_size=500)
        roster = {one.key: one for one in club.members.all()}
    return [roster[names.key(name)] for name in wanted]


def on_roster(club: Club, name: str, player: int | None) -> Member:
    member = club.members.filter(player=player).first() if player else None
    member = member or club.members.filter(key=names.key(name)).first() or enrol(club, [name])[0]
    if player and not member.player_id:
        member.player_id = player
        member.save(update_fields=["player"])
    return member


def from_roster(night: Night, member: Member) -> Entrant:
    return Entrant(
        night=night,
        member=member,
        name=member.name,
        player_id=member.player_id,
        kept_at=member.kept_at,
    )


def _arrive(night: Night, name: str, member: Member | None) -> Entrant:
    if night.club and not member:
        member = on_roster(night.club, name, None)
    one = from_roster(night, member) if member else Entrant(night=night, name=name)
    one.save()
    pair_as_usual(night, night.entrants.all())
    one.refresh_from_db()
    return one


def set_present(one: Entrant, present: bool) -> None:
    one.present = present
    one.save(update_fields=["present"])
    if not present:
        # A bye in a round drawn ahead would earn them points after they had gone.
        board = Board.read(one.night)
        for later in board.rounds[board.in_play.number if board.in_play else 0 :]:
            if one.pk in later.byes:
                later.byes.remove(one.pk)
                later.save(update_fields=["byes"])


def tie(one: Entrant, player: Player | None) -> None:
    """From now on this is their device: here, on the roster, and at a table in play."""
    note_device(one, player)
    online.reseat(one.night, one)


def note_device(one: Entrant, player: Player | None) -> None:
    was, one.player, one.claimant = one.player_id, player, None
    one.save(update_fields=["player", "claimant"])
    member = one.member
    if member and member.player_id in (None, was):
        elsewhere = player and member.club.members.filter(player=player).exists()
        if not elsewhere:
            member.player = player
            member.save(update_fields=["player"])


def answer_claim(night: Night, number: int | None, agreed: bool) -> None:
    with changing(night):
        board = Board.read(night)
        one = board.person(number)
        if agreed and one.claimant and not board.playing_as(one.claimant_id):
            tie(one, one.claimant)
            set_present(one, True)
        night.entrants.filter(pk=one.pk).update(claimant=None)


def rename(one: Entrant, text: str) -> None:
    name = names.name(text)
    if any(other.key == names.key(name) for other in one.night.entrants.exclude(pk=one.pk)):
        raise Refused(f"{name} is already here. Add an initial.", "invalid")
    one.name = name
    one.save(update_fields=["name"])


def keep_at(one: Entrant, table: int | None) -> None:
    others = one.night.entrants.filter(kept_at=table, present=True).exclude(pk=one.pk)
    if table and len(others) >= one.night.rules.seats:
        raise Refused(f"Table {table} is full: {listed([*map(str, others)])} stay there.")
    one.kept_at = table
    one.save(update_fields=["kept_at"])
    Member.objects.filter(pk=one.member_id or 0).update(kept_at=table)


def set_partners(one: Entrant, other: Entrant | None, *, as_usual: bool = True) -> None:
    """Whoever either was with is left without a partner. A club remembers the usual ones."""
    if other == one:
        raise Refused("Nobody can be their own partner.", "invalid")
    _link(Entrant, one.pk, other.pk if other else None)
    if as_usual and one.member_id:
        _link(Member, one.member_id, other.member_id if other else None)


def _link(kind: type[Entrant] | type[Member], one: int, other: int | None) -> None:
    kind.objects.filter(partner__in=[one, other or one]).update(partner=None)
    kind.objects.filter(pk=one).update(partner=other)
    kind.objects.filter(pk=other or 0).update(partner=one)


def pair_as_usual(night: Night, entrants: Iterable[Entrant]) -> None:
    """Members who have both come play with the partner they had last time."""
    if not (night.fixed_partners and night.club):
        return
    alone = {one.member_id: one for one in entrants if one.member_id and not one.partner_id}
    members = night.club.members.filter(pk__in=alone, partner__in=alone)
    usual = [(one.pk, one.partner_id) for one in members if one.partner_id]
    for member, partner in usual:
        alone[member].partner = alone[partner]
    Entrant.objects.bulk_update([alone[member] for member, _ in usual], ["partner"])


def pair_the_rest(night: Night) -> None:
    """In order of arrival, which is how couples come."""
    alone = list(night.entrants.filter(present=True, partner=None).order_by("pk"))
    for one, other in zip(alone[::2], alone[1::2], strict=False):
        one.partner, other.partner = other, one
    Entrant.objects.bulk_update(alone, ["partner"])


def remove(board: Board, one: Entrant) -> None:
    if board.was_drawn(one.pk):
        raise Refused(f"{one} has been drawn, and so stays in the standings. Mark them as away.")
    one.delete()


def merge(board: Board, kept: Entrant, gone: Entrant) -> None:
    """Two entries for one person become one. Inside `changing`."""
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
    # The later entry is the device that they have in their hand.
    newest_first = sorted((kept, gone), key=lambda one: -one.pk)
    player = next((one.player for one in newest_first if one.player), None)
    kept.present, kept.kept_at = kept.present or gone.present, kept.kept_at or gone.kept_at
    if kept.total is None:
        kept.total, kept.loners = gone.total, gone.loners
    kept.save(update_fields=["present", "kept_at", "total", "loners"])
    gone.delete()
    if player != kept.player or was_seated:
        tie(kept, player)
    if not night.imported:
        store_totals(night)
