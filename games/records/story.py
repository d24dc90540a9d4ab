"""A match in words."""

from collections.abc import Iterator, Sequence

from games.engine import seal_check
from games.engine.cards import Cards, listed
from games.engine.errors import Unreadable
from games.engine.game import Game, Match
from games.engine.hand import Hand
from games.engine.result import Result, is_tie
from games.records.files import CheckedRecord


def explained(result: Result, names: Sequence[str]) -> list[str]:
    return [line.format(*names) for line in result.lines]


def sides(game: Game, names: Sequence[str]) -> list[str]:
    return [listed([names[seat] for seat in team]) for team in game.teams]


def by_side(game: Game, names: Sequence[str], scores: Sequence[int]) -> list[tuple[str, int]]:
    return list(zip(sides(game, names), (scores[team[0]] for team in game.teams), strict=True))


def standing(game: Game, names: Sequence[str], scores: Sequence[int]) -> str:
    return ", ".join(f"{side} {score}" for side, score in by_side(game, names, scores))


def tell(reading: CheckedRecord) -> Iterator[str]:
    """The lines that `replay` prints."""
    match, names, game = reading.match, reading.players, reading.game
    yield f"{game.name}: {', '.join(names)}"
    yield f"Rules: {'; '.join(match.options.in_force().values()) or 'Standard'}"
    scores = match.start
    if any(scores):
        yield f"Starting from: {standing(game, names, scores)}"
    for number, (hand, guessed) in enumerate(zip(match.hands, reading.guessed, strict=True), 1):
        yield ""
        yield f"Hand {number}, dealt by {names[hand.dealer]}{' (? is a guess)' if guessed else ''}"
        yield from (f"  {line}" for line in _hand(hand, names, guessed))
        if hand.result:
            scores = tuple(a + b for a, b in zip(scores, hand.result.changes, strict=True))
            yield f"  Score: {standing(game, names, scores)}"
    yield ""
    yield _ending(match, names)
    if reading.seal or reading.secret:
        yield from _seal(reading)


def _seal(reading: CheckedRecord) -> Iterator[str]:
    try:
        findings = seal_check.check(reading.match, reading.secret, reading.seal)
    except Unreadable as error:
        yield f"The seal was not checked. {error}"
        return
    yield "Checked against the file's own seal:"
    yield from (f"  {'ok    ' if one.passed else 'FAILED'} {one.text}" for one in findings)
    yield seal_check.NOT_CHECKED


def _hand(hand: Hand, names: Sequence[str], guessed: Cards) -> Iterator[str]:
    def shown(*cards: str) -> str:
        return " ".join(f"{card}?" if card in guessed else card for card in cards)

    width = max(map(len, (*names, "Left over")))
    for name, cards in zip(names, hand.deal.hands, strict=True):
        yield f"{name:<{width}}  {shown(*hand.ranking.sort(cards)) or 'sits out'}"
    yield f"{'Left over':<{width}}  {shown(*hand.deal.rest)}"
    if hand.bids:
        yield "Bidding: " + "; ".join(f"{names[bid.seat]}: {bid.action}" for bid in hand.bids)
    tricks = [(trick.plays, f". Taken by {names[trick.winner]}.") for trick in hand.tricks]
    for number, (plays, taken) in enumerate([*tricks, (hand.trick, "")], 1):
        if plays:
            played = ", ".join(f"{names[play.seat]} {shown(play.card)}" for play in plays)
            yield f"Trick {number}: {played}{taken}"
    if hand.result:
        yield " ".join([f"{hand.result.headline}.", *explained(hand.result, names)])


def _ending(match: Match, names: Sequence[str]) -> str:
    score = standing(match.game, names, match.scores)
    if is_tie(match.winners, match.scores):
        return f"The {match.game.match_word} is tied. Final score: {score}."
    if match.winners:
        winners = listed([names[seat] for seat in match.winners])
        return f"{winners} won the {match.game.match_word}. Final score: {score}."
    if match.to_act is None:
        return f"Unfinished, at {score}. {names[match.next_dealer]} is to deal."
    return f"Unfinished, at {score}. {names[match.to_act]} may: {', '.join(match.legal())}."
