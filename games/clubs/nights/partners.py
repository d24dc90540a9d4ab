"""Fixed partnerships: tonight's, and the usual ones that a club remembers."""

from collections.abc import Iterable

from games.clubs.models import Entrant, Member, Night
from games.web.refused import Refused


def set_partners(one: Entrant, other: Entrant | None, *, as_usual: bool) -> None:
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
