"""One deal played twice, so that the luck of the cards cancels."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from benchmarks.arena.players import Forfeit, Player
from games.engine.errors import RulesError
from games.engine.game import Game, Match
from games.engine.hand import PLAY


class Contestant(NamedTuple):
    name: str
    player: Player
    clock: Callable[[], float]

    def act(self, match: Match, seed: int, seconds: list[float]) -> Match:
        """A forced action is nobody's choice, so it is neither asked for nor timed."""
        if len(legal := match.legal()) == 1:
            return match.act(legal[0])
        began = self.clock()
        action = self.player(match, seed)
        seconds.append(round(self.clock() - began, 6))
        try:
            return match.act(action)
        except RulesError as error:
            raise Forfeit(f'{self.name} answered "{action[:200]}". {error}') from None


class Outcome(NamedTuple):
    gain: float
    # The seconds that each choice took: the player's, then the rival's.
    cards: Sequence[list[float]]
    bids: Sequence[list[float]]


def play_deal(
    game: Game, options: Mapping[str, Any], both: Sequence[Contestant], seed: str
) -> Outcome:
    """What the first of `both` gains a hand on one deal.

    Two teams swap cards, and the gain is the mean of the two margins. Otherwise the player takes
    one seat among rivals, and the gain is over what a rival makes in that same seat.
    """
    rng = random.Random(seed)
    deal = game.deal_out(rng.sample(game.pack, len(game.pack)))
    dealt = Match.new(game, options, rng.randrange(game.seats)).deal(deal)
    team, luck = rng.choice(game.teams), rng.getrandbits(48)
    cards: list[list[float]] = [[], []]
    bids: list[list[float]] = [[], []]

    def scores(players_seats: tuple[int, ...]) -> tuple[int, ...]:
        match, turn = dealt, 0
        while match.to_act is not None:
            side = int(match.to_act not in players_seats)
            seconds = cards if match.hand.phase == PLAY else bids
            match = both[side].act(match, luck + turn, seconds[side])
            turn += 1
        return match.scores

    if len(game.teams) != 2:
        return Outcome(scores(team)[team[0]] - scores(())[team[0]], cards, bids)
    first, second = game.teams
    one_way, other_way = scores(first), scores(second)
    margins = one_way[first[0]] - one_way[second[0]] + other_way[second[0]] - other_way[first[0]]
    return Outcome(margins / 2, cards, bids)
