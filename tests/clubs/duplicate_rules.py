"""Duplicate nights, in a club's year."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from tests.clubs.duplicate import played
from tests.clubs.ledger import Evening
from tests.clubs.nights import Visitor


class TwoTables:
    """A round in the ledger, at which each side scores its lead less that of the other table's."""

    def __init__(self, seats, places, made):
        # Each person's table and seat are in `places`, and each table's own scores in `made`.
        self.seats, self.places, self.made, self.byes = seats, places, made, set()

    @property
    def scores(self):
        def lead(table, seat):
            return self.made[table][seat] - self.made[table][(seat + 1) % 4]

        return [lead(table, seat) - lead(1 - table, seat) for table, seat in self.places]

    @scores.setter
    def scores(self, of_table_1):
        self.made[0] = of_table_1


def is_due(year):
    """Once a year, since its tables cost more than a hall's. Other rules then work on it."""
    rounds = (one for evening in year.books.evenings for one in evening.rounds)
    if any(isinstance(one, TwoTables) for one in rounds):
        return False
    return len(year.books.evenings) < 28 and len(year.living()) >= 5


class DuplicateRules:
    @precondition(is_due)
    @rule(chance=st.randoms(use_true_random=True))
    def a_night_of_duplicate(self, chance):
        came, day = chance.sample(self.living(), 5), f"2026-03-{len(self.books.evenings) + 1:02}"
        url = self.owner.do("night/", came=[*map(self.number, came)], date=day, where="online")
        self.books.seasons[-1].evenings.append(evening := Evening(url, {*came}, over=True))
        self.owner.do(f"{url}settings/", duplicate="true", hands=1, level="club")
        self.owner.do(f"{url}draw/")
        who, tables = {n: one for one, n in self.ids(evening).items()}, Visitor(url).tables
        made = [
            played(one, chance.random(), thrown_in=[0] * (chance.random() < 0.3)).match.scores
            for one in tables
        ]
        self.owner.do(f"{url}finish/")
        places = {
            who[person]: (table, seat)
            for table, one in enumerate(tables)
            for seat, person in enumerate(one["seats"])
            if person
        }
        evening.rounds.append(TwoTables([*places], [*places.values()], made))
