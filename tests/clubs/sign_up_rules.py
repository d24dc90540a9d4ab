"""A night that is signed up for while the rest of a club's year goes on, and then played."""

from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from games.clubs.models import Contact, Entrant
from tests.clubs.ledger import Evening, Round
from tests.clubs.nights import Visitor
from tests.clubs.test_running_a_round import boxes, run_out, typed
from tests.clubs.test_signing_up import day

CHANCE = st.randoms(use_true_random=True)
MOST = 4


class SignUpRules:
    # The night's address, and the season that it counts for.
    planned = planned_for = None

    def signed_up(self):
        return Entrant.objects.filter(night__code=self.planned.split("/")[2])

    @rule(chance=CHANCE)
    def people_sign_up_and_withdraw(self, chance):
        if not self.planned:
            came = [*map(self.number, chance.sample(self.living(), min(3, len(self.living()))))]
            plan = {"date": day(9), "most": MOST, "asks_contact": "true"}
            self.planned = self.owner.do("night/", came=came, title=self.fresh("Cup"), **plan)
            self.planned_for = self.books.seasons[-1]
        taken = {*self.signed_up().exclude(partner=None).values_list("name", flat=True)}
        partner = chance.choice(["", *(one.name for one in self.living() if one.name not in taken)])
        person, device = self.books.enter(self.fresh("Entrant")), self.device(chance.random() < 0.5)
        device.do(f"{self.planned}join/", name=person.name, partner=partner, contact="555 0142")
        person.device, person.own = device, {person.name}
        if chance.random() < 0.5:
            leaver = chance.choice(self.signed_up().order_by("pk"))
            self.owner.do(f"{self.planned}cannot-come/", person=leaver.pk, both=1)

    @invariant()
    def no_place_is_free_that_someone_waits_for(self):
        if not self.planned:
            return
        people = {one.pk: one for one in self.signed_up()}
        room = MOST - sum(one.status == "signed" for one in people.values())
        line = [one for one in people.values() if one.status == "waiting"]
        assert room >= 0
        assert all(room < 1 + (people.get(one.partner_id) in line) for one in line)
        assert not any(one.present for one in people.values())
        assert not Contact.objects.filter(given_by__is_deleted=True).exists()

    @precondition(lambda self: self.planned and len(self.living()) >= 4)
    @precondition(lambda self: len(self.books.evenings) < 28)
    @rule(chance=CHANCE)
    def its_day_comes(self, chance):
        desk = Visitor(self.planned)
        desk.cookies, date = self.owner.cookies, f"2026-03-{len(self.books.evenings) + 1:02}"
        desk.do("settings/", date=date, minutes=20, planned_rounds=1)
        came = chance.sample(self.living(), 4)
        desk.do("add/", names="\n".join(one.name for one in came), later=1)
        ids = desk.ids
        for person in came:
            desk.do("list/", here=ids[person.name])
        desk.do("draw/")
        desk.do("timer/")
        run_out()
        scores = [chance.randint(0, 16), chance.randint(0, 16)]
        desk.do("scores/", **boxes(desk.get("scores/")) | typed(1, *scores))
        desk.do("finish/")

        who = {ids[one.name]: one for one in self.books.people if one.name in ids}
        (table,) = desk.tables
        played = Round([who[one] for one in table["seats"]], scores * 2, set())
        assert {*played.seats} == {*came}
        self.planned_for.evenings.append(Evening(desk.url, {*who.values()}, [played], over=True))
        self.planned = None
