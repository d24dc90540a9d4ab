"""A club's year, in any order, beside a ledger. Nobody without the right changes the season."""

import csv
import io
import re
from itertools import count

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from games.accounts import player_data
from games.clubs import roster
from games.clubs.models import TieRequest
from tests.clubs.duplicate_rules import DuplicateRules
from tests.clubs.final_rules import FinalRules
from tests.clubs.ledger import Evening, Ledger, Round, Season
from tests.clubs.nights import Visitor, member_page, said, start_club
from tests.clubs.sign_up_rules import SignUpRules

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("seeded_deals")]
CHANCE = st.randoms(use_true_random=True)


def tonight(year):
    return next((one for one in year.books.evenings if not one.over), None)


class Year(DuplicateRules, FinalRules, SignUpRules, RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.undoing = transaction.atomic()
        self.undoing.__enter__()
        self.numbers = count(1)
        self.owner = start_club()
        self.club, self.url = self.owner.club, self.owner.url
        self.books = Ledger([Season(self.club.current_season().get_absolute_url())])
        # Everyone who has had anything to do with the club, and those of them with an account.
        self.devices, self.accounts = [self.owner], {self.owner}

    def teardown(self):
        transaction.set_rollback(True)
        self.undoing.__exit__(None, None, None)

    def fresh(self, kind):
        return f"{kind} {next(self.numbers)}"

    def device(self, account):
        self.devices.append(one := Visitor(self.url))
        one.club = self.club
        if account:
            one.log_in(self.fresh("Account"))
            self.accounts.add(one)
        return one

    def living(self):
        return [one for one in self.books.people if not one.former]

    def typed(self, person, chance):
        """Any name that they have had, as anyone might type it."""
        name = chance.choice([one for one in person.names if not one.startswith("Former")])
        return chance.choice([name, name.upper(), f" {name.lower()}. "])

    def page(self, person):
        return member_page(self.owner, person.name)

    def number(self, person):
        return self.club.members.get(name=person.name).pk

    def ids(self, evening):
        ids = Visitor(evening.url).ids
        assert sorted(ids) == sorted(one.name for one in evening.listed)
        return {one: ids[one.name] for one in evening.listed}

    def organiser(self, evening, chance):
        return chance.choice([self.owner, evening.helper or self.owner])

    @initialize(chance=CHANCE)
    def begin(self, chance):
        for _ in range(5):
            self.add_a_member()
        self.play_a_round(chance)

    @rule()
    def add_a_member(self):
        self.owner.do("roster/", names=self.books.enter(self.fresh("Member")).name)

    def open_a_night(self, chance):
        came = chance.sample(self.living(), min(3, len(self.living())))
        day = f"2026-03-{len(self.books.evenings) + 1:02}"
        url = self.owner.do("night/", came=[*map(self.number, came)], date=day)
        self.books.seasons[-1].evenings.append(evening := Evening(url, {*came}))
        if chance.random() < 0.5:
            self.owner.do(f"{url}settings/", tie_break="wins", draw="standings")
            evening.ties_by_wins = True
        if chance.random() < 0.6:
            link = re.search(r"/n/\w+/organise/\w+/", self.owner.get(f"{url}settings/").text)[0]
            evening.helper = self.device(account=False)
            evening.helper.do(link)
        return evening

    @precondition(lambda self: len(self.books.evenings) < 28)
    @rule(chance=CHANCE)
    def play_a_round(self, chance):
        evening = tonight(self) or self.open_a_night(chance)
        organiser, url = self.organiser(evening, chance), evening.url
        playing = chance.sample(self.living(), min(chance.choice([4, 5]), len(self.living())))
        playing += [self.books.enter(self.fresh("Latecomer")) for _ in range(4 - len(playing))]
        organiser.do(f"{url}add/", names="\n".join(self.typed(one, chance) for one in playing))
        evening.listed |= {*playing}
        ids = self.ids(evening)
        for person in sorted(evening.listed - {*playing}, key=ids.get):
            organiser.do(f"{url}presence/", away=ids[person])
        organiser.do(f"{url}draw/")
        drawn, who = Visitor(url).night["rounds"][-1], {n: one for one, n in ids.items()}
        (table,) = drawn["tables"]
        seats, byes = [who[n] for n in table["seats"]], {who[n] for n in drawn["byes"]}
        assert {*seats, *byes} == {*playing}
        evening.rounds.append(Round(seats, [], byes))
        self.score(evening, len(evening.rounds), chance)

    def score(self, evening, number, chance):
        scores = [chance.randint(0, 16), chance.randint(0, 16)] * 2
        fields = {"round": number, "table": 1, "scores": ",".join(map(str, scores))}
        self.organiser(evening, chance).do(f"{evening.url}score/", **fields)
        evening.rounds[number - 1].scores = scores

    @rule(chance=CHANCE)
    def correct_a_score(self, chance):
        evening = chance.choice(self.books.evenings)
        self.score(evening, chance.randint(1, len(evening.rounds)), chance)

    @precondition(tonight)
    @rule(chance=CHANCE)
    def end_the_night(self, chance):
        evening = tonight(self)
        self.organiser(evening, chance).do(f"{evening.url}finish/")
        evening.over = True

    @precondition(tonight)
    @rule(account=st.booleans(), chance=CHANCE)
    def a_newcomer_joins(self, account, chance):
        person, device = self.books.enter(self.fresh("Newcomer")), self.device(account)
        mistyped = chance.random() < 0.3
        device.do(f"{tonight(self).url}join/", name=self.fresh("Slip") if mistyped else person.name)
        if mistyped:
            device.do(f"{tonight(self).url}my-name/", name=person.name)
        person.device, person.own = device, {person.name}
        tonight(self).listed.add(person)

    @rule(account=st.booleans(), answer=st.sampled_from(["yes", "no", None]), chance=CHANCE)
    def a_new_device_says_it_is_a_member(self, account, answer, chance):
        free = [one for one in self.living() if one.device not in self.accounts]
        evening = tonight(self)
        if not free or not (account or evening):
            return
        person, device = chance.choice(free), self.device(account)
        if account and not (evening and chance.random() < 0.5):
            device.do(self.page(person), do="tie")
        else:
            joined = device.post(
                f"{evening.url}join/", name=self.typed(person, chance), same="true"
            )
            if joined.status_code != 302:
                assert "That’s me: log in" in joined.text
                self.devices.remove(device)
                return
            evening.listed.add(person)
            if "Waiting for the organiser" in device.get(evening.url).text:
                organiser = self.organiser(evening, chance)
                organiser.do(f"{evening.url}claim/", yes=self.ids(evening)[person])
                if organiser is self.owner:
                    person.tie_to(device)
                    return
        if answer:
            self.owner.do("ties/", **{answer: TieRequest.objects.get(player=device.player).pk})
        if answer == "yes":
            person.tie_to(device)

    @rule(chance=CHANCE)
    def a_guest_logs_in(self, chance):
        if guests := [one for one in self.devices if one not in self.accounts]:
            device = chance.choice(guests)
            guest = device.player
            device.cookies.clear()
            player_data.merge(guest, device.log_in(self.fresh("Account")))
            self.accounts.add(device)

    @rule(chance=CHANCE)
    def an_account_is_deleted(self, chance):
        device = chance.choice([one for one in self.devices if one in self.accounts])
        player_data.erase(device.player)
        self.devices.remove(device)
        for evening in (one for one in self.books.evenings if one.helper is device):
            evening.helper = None
        for person in (one for one in self.books.people if one.device is device):
            person.erased += sorted(person.own)
            person.names = [one for one in person.names if one not in person.own]
            if person.name in person.own:
                person.name = self.name_left_to(person)
            person.tie_to(None)
        if device is self.owner:
            self.pass_to(self.device(account=True))
            roster.hand_over(self.club, self.owner.player)

    def name_left_to(self, person):
        """Any that the club gave them will do, and else any former player's that is free."""
        others = {one.name for one in self.books.people if one is not person}
        (name,) = {*self.club.members.values_list("name", flat=True)} - others
        assert name in person.names if person.names else name.startswith("Former player")
        person.names = person.names or [name]
        return name

    def pass_to(self, heir):
        for evening in self.books.evenings:
            if evening.over or evening.helper is self.owner:
                evening.helper = None
        self.owner = heir

    @rule(chance=CHANCE)
    def the_club_is_handed_over(self, chance):
        heirs = [one for one in self.books.people if one.device in self.accounts - {self.owner}]
        if heirs:
            heir = chance.choice(heirs)
            self.owner.do("hand-over/", member=self.number(heir))
            self.pass_to(heir.device)

    def at_a_night_or_on_the_roster(self, chance, *people):
        """The page of the first, and the number of the last."""
        evenings = [one for one in self.books.evenings if {*people} <= one.listed]
        if not evenings or chance.random() < 0.5:
            return self.page(people[0]), self.number(people[-1])
        ids = self.ids(evening := chance.choice(evenings))
        return f"{evening.url}people/{ids[people[0]]}/", ids[people[-1]]

    @rule(chance=CHANCE)
    def rename(self, chance):
        person, name = chance.choice(self.books.people), self.fresh("Renamed")
        page, _ = self.at_a_night_or_on_the_roster(chance, person)
        self.owner.do(page, do="rename", name=name)
        person.name = name
        person.names.append(name)

    @precondition(lambda self: len(self.books.people) > 4 and self.living())
    @rule(chance=CHANCE)
    def merge(self, chance):
        kept = chance.choice(self.living())
        gone = chance.choice([one for one in self.books.people if one is not kept])
        page, other = self.at_a_night_or_on_the_roster(chance, kept, gone)
        devices = [one.device for one in (kept, gone) if one.device]
        answer = self.owner.post(page, do="merge", other=other)
        if self.books.played_at_once(kept, gone) or len({*devices} & self.accounts) == 2:
            assert answer.status_code == 409
            return
        assert answer.status_code == 302, said(answer)
        newest = max(devices, key=lambda one: (one in self.accounts, one.player.pk), default=None)
        self.books.merge(kept, gone, newest)

    @rule(chance=CHANCE)
    def the_spreadsheet_is_changed_and_brought_in(self, chance):
        season = chance.choice(self.books.seasons)
        season.rows = [*dict.fromkeys([*season.rows, *chance.sample(self.books.people, 2)])]
        if chance.random() < 0.3:
            season.rows.append(self.books.enter(self.fresh("Listed")))
        if not season.columns or (len(season.columns) < 9 and chance.random() < 0.4):
            season.columns[f"2025-01-{len(season.columns) + 13}"] = {}
        for column in season.columns.values():
            if column:
                del column[chance.choice([*column])]
            column[chance.choice(season.rows)] = chance.randint(1, 70)
        lines = [["Name", *season.columns]]
        for person in season.rows:
            cells = (str(column.get(person, "")) for column in season.columns.values())
            lines.append([chance.choice(person.names + person.erased), *cells])
        self.owner.do(f"{season.url}import/", text="\n".join(map(",".join, lines)), store=1)

    @rule(chance=CHANCE)
    def our_own_export_is_brought_in(self, chance):
        season = chance.choice(self.books.seasons)
        if season.table():
            text = self.owner.get(f"{season.url}season.csv").text
            self.owner.do(f"{season.url}import/", text=text, store=1)

    @precondition(lambda self: len(self.books.seasons) < 2)
    @rule()
    def a_new_season(self):
        url = self.owner.do(f"{self.books.seasons[-1].url}settings/", new=1, title="Next")
        self.books.seasons.append(Season(url))

    @rule(chance=CHANCE)
    def someone_without_the_right_tries(self, chance):
        evening = chance.choice(self.books.evenings)
        others = [one for one in self.devices if one is not self.owner]
        for meddler in (evening.helper, chance.choice([Visitor(), *others])):
            if meddler and meddler is not self.owner:
                self.meddle(meddler, evening, chance)

    def meddle(self, meddler, evening, chance):
        season, ids = chance.choice(self.books.seasons), self.ids(evening)
        person, other = chance.sample(evening.rounds[0].seats, 2)
        page = f"{evening.url}people/{ids[person]}/"
        tries = [
            *((one, {"do": "rename", "name": "Meddled"}) for one in (page, self.page(person))),
            (page, {"do": "merge", "other": ids[other]}),
            (f"{self.url}ties/", {"yes": [*TieRequest.objects.values_list("pk", flat=True)]}),
            (f"{self.url}hand-over/", {"member": self.number(person)}),
            (f"{season.url}import/", {"text": f"Name,2025-01-13\n{person.name},9", "store": 1}),
            (f"{evening.url}delete/", {}),
        ]
        for path, fields in tries:
            assert meddler.post(path, **fields).status_code == 403, path
        if meddler is not evening.helper:
            fields = {"round": 1, "table": 1, "scores": "20,20,20,20"}
            refused = meddler.post(f"{evening.url}score/", **fields)
            assert refused.status_code in ((403,) if evening.over else (403, 409))
            if refused.status_code == 409:
                self.score(evening, 1, chance)

    @invariant()
    def the_season_equals_the_ledger(self):
        for season in self.books.seasons:
            text = Visitor().get(f"{season.url}season.csv").text.lstrip("\ufeff")
            _, *rows = csv.reader(io.StringIO(text))
            table = [(name, (float(total), int(nights))) for _, name, total, nights, *_ in rows]
            assert sorted(row for row in table if row[1][1]) == sorted(season.table().items())

    @invariant()
    def the_roster_has_each_person_once_with_their_own_device(self):
        expected = [(one.name, one.device and one.device.player.pk) for one in self.books.people]
        assert sorted(self.club.members.values_list("name", "player")) == sorted(expected)


@pytest.mark.parametrize("years", [3, pytest.param(12, marks=pytest.mark.slow)])
def test_a_clubs_year(years):
    trials = settings(
        max_examples=years,
        stateful_step_count=50,
        deadline=None,
        derandomize=True,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Year, settings=trials)
