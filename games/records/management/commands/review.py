"""`review`: grade one seat's decisions in a record."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.bots import review
from games.bots.judgement import BEST, CUSTOMARY, LEVEL, UNSURE
from games.bots.players import VERSION
from games.bots.review import Grade
from games.catalog import CATALOG
from games.engine.decisions import decisions
from games.engine.record import RecordError
from games.engine.result import counted
from games.records import files as record_files

CHOICES_SHOWN = 6
COSTLIEST_SHOWN = 3


class Command(BaseCommand):
    help = "Grades a seat's decisions by their expected loss, given only what it could see."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="A record or an EGN file; - is standard input.")
        parser.add_argument("--seat", type=int, required=True, help="Counting from 0.")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, file: str, seat: int, as_json: bool, **options: Any) -> None:
        try:
            reading = record_files.read_one(record_files.read_file(file))
        except RecordError as error:
            raise CommandError(str(error)) from None
        game = reading.game
        if not CATALOG[game.slug].expert:
            raise CommandError(f"{game.name} has no expert to review it.")
        if not 0 <= seat < game.seats:
            raise CommandError(f"--seat must be from 0 to {game.seats - 1} in {game.name}.")
        choices = list(decisions(reading.match, seat))
        grades = [
            review.ungraded(decision, reading.guessed[decision.hand])
            or review.grade(CATALOG[game.slug].bots, decision)
            for decision in tqdm(choices, "Reviewing", unit="decision", leave=False, disable=None)
        ]
        if as_json:
            told = {"version": VERSION, "decisions": [asdict(grade) for grade in grades]}
            self.stdout.write(json.dumps(told))
            return
        self.stdout.write(
            f"{reading.players[seat]}, {game.name}. Values are in {game.score_word}s."
        )
        for hand, of_hand in groupby(grades, lambda grade: grade.hand):
            guessed = " (the file left some cards open)" if reading.guessed[hand] else ""
            self.stdout.write(f"\nHand {hand}{guessed}")
            for grade in of_hand:
                self.stdout.write("\n".join(_told(grade)))
        self.stdout.write("\n".join(_summary(grades)))


def _told(grade: Grade) -> Iterator[str]:
    start = f"  {grade.action:>2}  {grade.played:<15} "
    verdict = grade.standings[grade.played]
    if grade.guessed:
        yield f"{start}not graded. {grade.why}"
    elif verdict == BEST:
        yield f"{start}best"
    elif verdict == LEVEL:
        yield f"{start}level with {grade.best}"
    elif verdict == CUSTOMARY:
        yield f"{start}customary. {grade.why}"
    elif verdict == UNSURE:
        yield f"{start}too close to call against {grade.best}"
    else:
        yield f"{start}loses {grade.loss:.2f}; better is {grade.best}"
        yield f"      {grade.why}"
        yield f"      {grade.why_worse}"
        if grade.kind_name:
            yield f"      The mistake: {grade.kind_name}."
        if layout := grade.layout:
            piles = {f"seat {seat}": cards for seat, cards in enumerate(layout.hands)}
            piles["out of play"] = layout.aside
            held = (f"{name} {' '.join(cards)}" for name, cards in piles.items() if cards)
            yield f"      A likely layout: {'; '.join(held)}. {layout.story}"
        shown = dict.fromkeys([*list(grade.values)[:CHOICES_SHOWN], grade.best, grade.played])
        for title, values in (("Expected", grade.values), ("With open cards", grade.hindsight)):
            yield f"      {title}: {', '.join(f'{one} {values[one]:+.2f}' for one in shown)}"


def _summary(grades: list[Grade]) -> Iterator[str]:
    mistakes = sorted((grade for grade in grades if grade.clear), key=lambda grade: -grade.loss)
    graded = sum(not grade.guessed for grade in grades)
    left = f" {len(grades) - graded} more could not be graded." if graded < len(grades) else ""
    yield f"\n{counted(graded, 'decision')}, {counted(len(mistakes), 'clear mistake')}.{left}"
    for grade in mistakes[:COSTLIEST_SHOWN]:
        yield f"  Hand {grade.hand}, action {grade.action}: {grade.played} loses {grade.loss:.2f}"
