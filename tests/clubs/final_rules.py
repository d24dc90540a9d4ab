"""Tie-breaks and finals, in a club's year. None of it may move the season."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from tests.clubs.finals import answer, question
from tests.clubs.nights import Visitor

CHANCE = st.randoms(use_true_random=True)


def in_play(year):
    return next((one for one in year.books.evenings if one.rounds and not one.over), None)


def wins(evening, person):
    return sum(
        one.scores[seat] > one.scores[seat - 1]
        for one in evening.rounds
        for seat, sitting in enumerate(one.seats)
        if sitting is person
    )


class FinalRules:
    @precondition(in_play)
    @rule(chance=CHANCE)
    def ties_go_as_was_chosen_beforehand(self, chance):
        evening = in_play(self)
        late = self.organiser(evening, chance).post(f"{evening.url}settings/", tie_break="loners")
        assert late.status_code == 409
        merit = {
            one: (total, evening.ties_by_wins and wins(evening, one))
            for one, total in evening.totals().items()
        }
        place = {row["player"]: row["place"] for row in Visitor(evening.url).night["standings"]}
        for person, number in self.ids(evening).items():
            above = person in merit and sum(other > merit[person] for other in merit.values())
            assert place[number] == (1 + above if person in merit else None)

    @precondition(in_play)
    @rule(chance=CHANCE)
    def the_night_ends_with_a_final(self, chance):
        evening = in_play(self)
        organiser, ids = Visitor(evening.url), self.ids(evening)
        organiser.cookies = self.organiser(evening, chance).cookies
        here = {one["id"] for one in organiser.night["players"] if one["present"]}
        totals = {ids[one]: total for one, total in evening.totals().items() if ids[one] in here}
        if len(totals) < 4:
            assert organiser.post("final/", sides=2).status_code == 409
            return
        best = [row["player"] for row in organiser.night["standings"] if row["player"] in totals]
        organiser.do("final/", sides=2, through=best[:4])
        self.score(evening, chance.randint(1, len(evening.rounds)), chance)
        if question(organiser)[0]:
            answer(organiser)
        totals = {ids[one]: total for one, total in evening.totals().items() if ids[one] in here}
        (table,) = organiser.tables
        assert sorted(map(totals.get, table["seats"])) == sorted(totals.values())[-4:]
        organiser.do("score/", round=len(evening.rounds) + 1, table=1, scores="12,3,12,3")
        organiser.do("finish/")
        evening.finalists = [one for one, number in ids.items() if number in table["seats"]]
        evening.over = True
