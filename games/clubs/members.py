"""A club's members by name: the one way to find them, for nights, imports and phones alike."""

import hashlib
from collections.abc import Iterable, Sequence

from games.accounts.models import Player
from games.clubs import limits, names
from games.clubs.models import Club, Member, MemberName, TieRequest
from games.web.refused import Refused

ROSTER_FULL = f"A roster holds at most {limits.ROSTER:,} people."
# SQLite limits the values in one statement.
KEYS_A_QUERY = 10_000


def find(club: Club, wanted: Iterable[str], *, erased: bool = False) -> dict[str, Member]:
    """By the key of each wanted name that a member has, or once had.

    With `erased`, a name that went with its account finds the former player who had it.
    """
    keys = {names.key(name) for name in wanted}
    digests = {_digest(club, key): key for key in keys if erased}
    sought, rows = [*keys, *digests], list[MemberName]()
    for first in range(0, len(sought), KEYS_A_QUERY):
        some = sought[first : first + KEYS_A_QUERY]
        rows += club.names.filter(key__in=some).select_related("member")
    # A name in use comes last, and so wins.
    rows.sort(key=lambda row: row.key in keys)
    one_each = {row.member_id: row.member for row in rows}
    return {digests.get(row.key, row.key): one_each[row.member_id] for row in rows}


def named(club: Club, name: str) -> Member | None:
    return find(club, [name]).get(names.key(name))


def enrol(
    club: Club, wanted: Sequence[str], *, erased: bool = False, own: bool = False
) -> list[Member]:
    """The member for each name, put on the roster if need be. Under the club's lock."""
    known = find(club, wanted, erased=erased)
    new = {
        key: Member(club=club, name=name, key=key, active=not names.is_erased(name))
        for name in wanted
        if (key := names.key(name)) not in known
    }
    if new and club.members.count() + len(new) > limits.ROSTER:
        raise Refused(ROSTER_FULL, "invalid")
    Member.objects.bulk_create(new.values(), batch_size=500)
    MemberName.objects.bulk_create(
        (
            MemberName(club=club, member=one, name=one.name, key=k, own=own)
            for k, one in new.items()
        ),
        batch_size=500,
    )
    known |= new
    return [known[names.key(name)] for name in wanted]


def give_name(member: Member, name: str, *, own: bool = False) -> None:
    """They go by this from now on, and are still found by the last."""
    other = named(member.club, name)
    if other and other != member:
        if other.key == names.key(name):
            taken = f"{name} is already on the roster. Add an initial, or merge the two."
        else:
            taken = f"{name} is an earlier name of {other}. Add an initial, or have it forgotten."
        raise Refused(taken, "invalid")
    member.name, member.key = name, names.key(name)
    member.save(update_fields=["name", "key"])
    values = {"member": member, "name": name, "own": own}
    member.club.names.update_or_create(key=member.key, defaults=values)


def erase_own_names(member: Member) -> None:
    """They are left with a name that the club gave them, or else become a former player."""
    club = member.club
    for row in member.names.filter(own=True):
        digest = _digest(club, row.key)
        club.names.filter(key=digest).delete()
        club.names.filter(pk=row.pk).update(key=digest, name="", own=False)
    if member.names.filter(key=member.key).exists():
        return
    left = member.names.exclude(name="").order_by("pk").last()
    name = left.name if left else names.erased(set(club.names.values_list("key", flat=True)))
    give_name(member, name)
    if names.is_erased(name):
        club.members.filter(pk=member.pk).update(active=False)


def _digest(club: Club, key: str) -> str:
    """Enough to know a name when an old spreadsheet brings it, without keeping the name."""
    return "#" + hashlib.sha256(f"{club.code} {key}".encode()).hexdigest()


def set_player(member: Member, player: Player | None) -> None:
    """The names that an earlier player gave are now the club's."""
    if member.player != player:
        member.names.update(own=False)
        member.player = player
        member.save(update_fields=["player"])
    if player:
        TieRequest.objects.filter(player=player, member__club=member.club_id).delete()


def ask_for(member: Member, player: Player) -> None:
    """The owner is asked whether this player is the member. Their own word is enough."""
    club = member.club
    if club.members.filter(player=player).exists() or (member.player and member.player.has_account):
        return
    if club.owner_id == player.pk:
        set_player(member, player)
        return
    player.tie_requests.filter(member__club=club).exclude(member=member).delete()
    member.tie_requests.get_or_create(player=player)
    latest = member.tie_requests.order_by("-pk").values_list("pk", flat=True)
    member.tie_requests.exclude(pk__in=list(latest[: limits.TIE_REQUESTS])).delete()
