"""Saying who you are at a night: joining, another device, a mistyped name or a wrong one."""

from collections.abc import Callable

from games.accounts.models import Player
from games.clubs import limits, members, names, roster, ties
from games.clubs.models import Contact, Entrant, Member, Night, SignUp, TieRequest
from games.clubs.nights import online, partners, people, signing_up
from games.clubs.nights.board import Board, changing, still_on
from games.clubs.nights.duplicate import seats as duplicate_seats
from games.clubs.nights.signing_up import Entry
from games.web.refused import Refused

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


def join(
    night: Night, player: int | None, name: str, sign_in: SignIn, same: bool | None, entry: Entry
) -> None:
    """`same` is their answer, once asked, to whether they are the one who has that name."""
    with changing(night):
        still_on(night)
        club = night.club
        if player and (known := night.entrants.filter(player=player).first()):
            _check_partner(night, entry.partner, known, known.member, known.name)
            return _come(known, known.player, entry)
        member = club.members.filter(player=player).first() if club and player else None
        known, member = _listed(night, name, member)
        holder = _holder(known, member, player)
        if holder and (same is None or (same and holder.has_account)):
            raise NameTaken(str(known or member), holder)
        if holder and not same:
            name = names.numbered(name, _keys_in_use(night))
            known = member = holder = None
        if not known and night.entrants.count() >= limits.PEOPLE:
            raise Refused(people.FULL, "invalid")
        if club and not (known or member) and club.members.count() >= limits.ROSTER:
            raise Refused(members.ROSTER_FULL, "invalid")
        _check_partner(night, entry.partner, known, member, name)
        # Nothing below refuses: a new guest's row must not be rolled back under their session.
        me = sign_in(str(known or member or name), bool(known or member))
        known = known or _arrive(night, name, member, None if holder else me)
        night.entrants.filter(claimant=me).update(claimant=None)
        if holder or _takes_a_duplicate_seat(known, me):
            known.claimant = me
            return known.save(update_fields=["claimant"])
        return _come(known, me, entry)


def _check_partner(
    night: Night, partner: str, me: Entrant | None, my_member: Member | None, name: str
) -> None:
    if not partner:
        return
    known, member = _listed(night, partner)
    if names.key(partner) == names.key(name) or (member and member == my_member):
        raise Refused("You and your partner have the same name. Add an initial.", "invalid")
    if known and known.partner not in (None, me):
        taken = f"{known} is already with {known.partner}. If you mean another, add an initial."
        raise Refused(taken, "invalid")
    if not known and night.entrants.count() + (me is None) >= limits.PEOPLE:
        raise Refused(people.FULL, "invalid")
    club = night.club
    if club and not member and club.members.count() + (my_member is None) >= limits.ROSTER:
        raise Refused(members.ROSTER_FULL, "invalid")


def _takes_a_duplicate_seat(one: Entrant, player: Player) -> bool:
    """Or anyone with the link could tap a listed name, and see cards that others are to hold."""
    on_the_roster = one.member is not None and one.member.player_id == player.pk
    return not on_the_roster and duplicate_seats.in_play(one) is not None


def _listed(
    night: Night, name: str, member: Member | None = None
) -> tuple[Entrant | None, Member | None]:
    """Whom a name means: here tonight, and on the roster."""
    if night.club is None:
        return next((one for one in night.entrants.all() if one.key == names.key(name)), None), None
    member = member or members.named(night.club, name)
    return night.entrants.filter(member=member).first() if member else None, member


def _holder(known: Entrant | None, member: Member | None, player: int | None) -> Player | None:
    """Whoever else has the name. The roster's word counts for more than tonight's."""
    if member and player and member.player_id == player:
        return None
    return known.player if known else member.player if member else None


def _keys_in_use(night: Night) -> set[str]:
    if night.club:
        return set(night.club.names.values_list("key", flat=True))
    return {one.key for one in night.entrants.all()}


def _arrive(night: Night, name: str, member: Member | None, me: Player | None) -> Entrant:
    """Not yet in the draw, since they may have to be let in."""
    if night.club and not member:
        (member,) = members.enrol(night.club, [name], own=True)
        night.club.members.filter(pk=member.pk).update(player=me)
        TieRequest.objects.filter(player=me, member__club=night.club).delete()
        member.player = me
    one = people.from_roster(night, member) if member else Entrant(night=night, name=name)
    one.present, one.self_joined, one.player = False, True, me or one.player
    one.status = SignUp.WITHDRAWN if night.sign_up else SignUp.ADMITTED
    if not me and night.entrants.filter(player=one.player_id or 0).exists():
        one.player = None
    one.save()
    partners.pair_as_usual(night, night.entrants.all())
    one.refresh_from_db()
    return one


def _come(one: Entrant, player: Player | None, entry: Entry) -> None:
    if one.player != player or not one.came:
        people.tie(one, player)
    signing_up.come(one, entry)
    if one.member and player:
        members.ask_for(one.member, player)


def note_arrival(night: Night, player: int | None) -> None:
    """A member who was ticked has opened an online night, and takes over from any bot."""
    expected = night.entrants.filter(player=player or 0, came=False)
    if player and night.online and not night.over and expected.exists():
        with changing(night):
            for one in expected:
                people.tie(one, one.player)


def answer_claim(night: Night, number: int | None, agreed: bool, *, for_good: bool) -> None:
    """With `for_good` the answer is the owner's, and holds for the roster too."""
    with changing(night):
        still_on(night)
        board = Board.read(night)
        one = board.person(number)
        if agreed and (player := one.claimant) and not board.playing_as(player.pk):
            table = duplicate_seats.in_play(one)
            duplicate_seats.refuse_a_second_table(table, player.pk, "That device")
            _come(one, player, Entry())
            if for_good and one.member and one.member.tie_requests.filter(player=player).exists():
                ties.tie(one.member, player)
        night.entrants.filter(pk=one.pk).update(claimant=None)


def follow_seat(night: Night, earlier: int, player: Player) -> None:
    """A table has agreed that this is the same person, and so the night does too."""
    with changing(night):
        board = Board.read(night)
        one, second = board.playing_as(earlier), board.playing_as(player.pk)
        if one is None:
            return
        if second:
            _withdraw(board, second)
        people.note_device(one, player)
        if one.member:
            members.ask_for(one.member, player)


def not_me(night: Night, player: int) -> None:
    """For someone who tapped the wrong name, mistyped their own, or asked for one that is taken."""
    with changing(night):
        still_on(night)
        night.entrants.filter(claimant=player).update(claimant=None)
        Contact.objects.filter(entrant__night=night, given_by=player).delete()
        board = Board.read(night)
        if me := board.playing_as(player):
            _withdraw(board, me, listed_too=False)
        if night.club:
            TieRequest.objects.filter(player=player, member__club=night.club).delete()
            if member := night.club.members.filter(player=player).first():
                members.set_player(member, None)


def _withdraw(board: Board, one: Entrant, *, listed_too: bool = True) -> None:
    """Undoes a joining. Someone who has paid or was drawn stays, and a bot has their seat."""
    if one.self_joined and not (one.paid or board.was_drawn(one.pk)):
        made_up = _is_new_to_the_club(one)
        one.delete()
        if one.member and made_up:
            one.member.delete()
        return
    if one.self_joined or listed_too:
        people.set_present(one, False)
    people.note_device(one, None)
    online.reseat(board.night, one)


def _is_new_to_the_club(one: Entrant) -> bool:
    member = one.member
    return bool(
        member
        and not member.names.filter(own=False).exists()
        and not member.entries.exclude(pk=one.pk).exists()
    )


def has_own_name(one: Entrant) -> bool:
    """Whether they typed it themselves, and so may correct it."""
    if one.member is None:
        return one.self_joined
    theirs = one.member.player_id == one.player_id
    return theirs and one.member.names.filter(key=one.member.key, own=True).exists()


def correct_name(night: Night, player: int, name: str, sign_in: SignIn) -> bool:
    """False if it is a name already listed: they have then left, so as to join under it."""
    with changing(night):
        still_on(night)
        board = Board.read(night)
        me = board.playing_as(player)
        if me is None or not has_own_name(me):
            raise Refused(
                "You did not type this name. Ask the organiser to change it.", "forbidden"
            )
        known, member = _listed(night, name)
        if known != me and (known or member):
            if board.was_drawn(me.pk) or (me.member and not _is_new_to_the_club(me)):
                raise Refused(
                    f"{known or member} is already listed. If that is you, ask the organiser to "
                    "merge the two. If not, add an initial.",
                    "invalid",
                )
            not_me(night, player)
            return False
        sign_in(name, False)
        if me.member is None:
            night.entrants.filter(pk=me.pk).update(name=name)
            return True
        roster.rename(me.member, name, own=True)
        if _is_new_to_the_club(me):
            # A slip of the finger is no name to be known by.
            me.member.names.exclude(key=me.member.key).delete()
        return True
