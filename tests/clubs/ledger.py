"""A club's books as a secretary would keep them on paper. It knows nothing of the site's code."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(eq=False)
class Person:
    name: str
    # Every name that has meant them, and of those the ones that they typed themselves.
    names: list[str]
    own: set[str] = field(default_factory=set)
    # Gone with their account, though an old spreadsheet still has them.
    erased: list[str] = field(default_factory=list)
    device: object = None

    @property
    def former(self):
        return self.name.startswith("Former player")

    def tie_to(self, device):
        if device is not self.device:
            self.device, self.own = device, set()


@dataclass(eq=False)
class Round:
    seats: list[Person]
    scores: list[int]
    byes: set[Person]


@dataclass(eq=False)
class Evening:
    url: str
    # Who is on its list.
    listed: set[Person]
    rounds: list[Round] = field(default_factory=list)
    helper: object = None
    over: bool = False
    ties_by_wins: bool = False
    finalists: list[Person] = field(default_factory=list)

    def totals(self):
        made = {}
        for one in self.rounds:
            for person, score in zip(one.seats, one.scores, strict=True):
                made.setdefault(person, []).append(score)
        byes = Counter(person for one in self.rounds for person in one.byes)
        return {
            person: round(sum(own) + byes[person] * sum(own) / len(own), 2)
            for person, own in made.items()
        }


@dataclass(eq=False)
class Season:
    url: str
    evenings: list[Evening] = field(default_factory=list)
    # The spreadsheet: everyone who has a row in it, and a column of totals for each date.
    rows: list[Person] = field(default_factory=list)
    columns: dict[str, dict[Person, int]] = field(default_factory=dict)

    def table(self):
        """Each name's total, and nights played."""
        nights = [*(one.totals() for one in self.evenings), *self.columns.values()]
        people = {person for night in nights for person in night}
        played = {one: [night[one] for night in nights if one in night] for one in people}
        return {one.name: (round(sum(each), 2), len(each)) for one, each in played.items()}


@dataclass
class Ledger:
    seasons: list[Season]
    people: list[Person] = field(default_factory=list)

    @property
    def evenings(self):
        return [one for season in self.seasons for one in season.evenings]

    def enter(self, name):
        self.people.append(person := Person(name, [name]))
        return person

    def played_at_once(self, a, b):
        together = [one.seats for evening in self.evenings for one in evening.rounds]
        together += [evening.finalists for evening in self.evenings]
        together += [column for season in self.seasons for column in season.columns.values()]
        return any(a in some and b in some for some in together)

    def merge(self, kept, gone, device):
        def one(person):
            return kept if person is gone else person

        for person in (kept, gone):
            person.tie_to(device)
        kept.names, kept.own = kept.names + gone.names, kept.own | gone.own
        kept.erased += gone.erased
        self.people.remove(gone)
        for evening in self.evenings:
            evening.listed = {*map(one, evening.listed)}
            evening.finalists = [*map(one, evening.finalists)]
            for each in evening.rounds:
                each.seats = [*map(one, each.seats)]
                each.byes = {*map(one, each.byes)} - {*each.seats}
        for season in self.seasons:
            season.rows = [*dict.fromkeys(map(one, season.rows))]
            for day, column in season.columns.items():
                season.columns[day] = {one(person): total for person, total in column.items()}
