"""Measures the rule bots as a player's progress is measured, for the page that shows both.

A beginner, a club player and experts share each table, in seats drawn afresh for each hand.
"""

import argparse
import random
from statistics import fmean

import msgspec
from tqdm import trange

from games.bots import review
from games.bots.judgement import MISTAKE
from games.bots.mistakes import SKILLS, skill_of
from games.bots.players import LEVELS, VERSION
from games.catalog import CATALOG, Entry
from games.coaching import levels
from games.coaching.figures import Graded, HandFigures, Mean
from games.engine.decisions import decisions
from games.engine.game import Match


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.levels", description=__doc__)
    parser.add_argument("--hands", type=int, default=200, help="of each game")
    parser.add_argument("--seed", type=int, default=80001)
    asked = parser.parse_args()
    if asked.hands < 2:
        parser.error("--hands must be at least 2.")
    games = {slug: measure(entry, asked.hands, asked.seed) for slug, entry in CATALOG.items()}
    encoded = msgspec.json.encode(levels.Measurements(VERSION, asked.seed, games))
    levels.FILE.write_bytes(msgspec.json.format(encoded) + b"\n")
    for slug, measured in games.items():
        for name, level in measured.levels.items():
            print(f"{slug:11}{name:9} loses {level.total.value:.3f} ± {level.total.margin:.3f}")
        print(f"{slug:11}{measured.expert}")


def measure(entry: Entry, hands: int, seed: int) -> levels.Measured:
    rng, seats = random.Random(seed), entry.game.seats
    graded: dict[str, list[HandFigures]] = {level: [] for level in levels.COMPARED}
    experts: list[HandFigures] = []
    for _ in trange(hands, desc=entry.game.name, unit="hand", leave=False, disable=None):
        seated = rng.sample([*LEVELS, *["expert"] * (seats - len(LEVELS))], seats)
        match = _play(entry, seated, rng)
        assert match.hand.result is not None
        for level in levels.COMPARED:
            seat = rng.choice([seat for seat in range(seats) if seated[seat] == level])
            graded[level].append(_graded(entry, match, seat))
        experts += [
            HandFigures.of([], match.hand.result, seat)
            for seat in range(seats)
            if seated[seat] == "expert"
        ]
    return levels.Measured(
        hands,
        {level: _level(figures) for level, figures in graded.items()},
        levels.Bidding(
            hands=len(experts),
            maker=sum(one.maker for one in experts),
            made=sum(one.made for one in experts),
            alone=sum(one.alone for one in experts),
        ),
    )


def _play(entry: Entry, seated: list[str], rng: random.Random) -> Match:
    match = Match.new(entry.game)
    match = match.deal(match.deal_out(rng.sample(entry.game.pack, len(entry.game.pack))))
    while (seat := match.to_act) is not None:
        match = match.act(entry.bots.choose(seated[seat], match.view(seat), rng.getrandbits(48)))
    return match


def _graded(entry: Entry, match: Match, seat: int) -> HandFigures:
    grades = []
    for decision in decisions(match, seat):
        judged, _ = review.judge(entry.bots, decision.view, decision.played)
        loss = judged.loss(decision.played) if judged.verdict == MISTAKE else 0
        grades.append((decision, Graded(skill_of(decision.view), loss, judged.played, judged.best)))
    assert match.hand.result is not None
    return HandFigures.of(grades, match.hand.result, seat)


def _level(hands: list[HandFigures]) -> levels.Level:
    total = Mean.of([hand.loss() for hand in hands])
    return levels.Level(
        Mean(round(total.value, 3), round(total.margin, 3)),
        {skill: round(fmean(hand.loss(skill) for hand in hands), 3) for skill in SKILLS},
    )


if __name__ == "__main__":
    main()
