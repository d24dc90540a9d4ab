"""One deal played twice, so that the luck of the cards cancels."""

import random
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks.arena.players import Forfeit, Player
from games.engine.actions import Turn
from games.engine.errors import RulesError
from games.engine.game import Game, Match
from games.engine.hand import PLAY


class Entrant(NamedTuple):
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


class PairedDeal(NamedTuple):
    gain: float
    # The seconds that each choice took: the player's, then the rival's.
    cards: Sequence[list[float]]
    bids: Sequence[list[float]]


def play_deal(
    game: Game, options: Mapping[str, Any], both: Sequence[Entrant], seed: str, every_seat: bool
) -> PairedDeal:
    """What the first of `both` gains a hand on one deal.

    Two teams swap cards, and the gain is the mean of the two margins. Otherwise the player takes
    one seat among rivals, and the gain is over what a rival makes in that same seat; or it takes
    every seat in turn. A seat makes what it scores beyond the mean of the table.
    """
    rng, game = random.Random(seed), game.for_options(game.options.read(options))
    shuffled, dealer = rng.sample(game.pack, len(game.pack)), rng.randrange(game.seats)
    dealt = Match.new(game, options, dealer).deal(game.deal_out(shuffled, dealer))
    seats = sorted(game.dealt_in(dealer))
    seat, luck = rng.choice(seats), rng.getrandbits(48)
    cards: list[list[float]] = [[], []]
    bids: list[list[float]] = [[], []]
    # Nobody is asked the same thing twice, which saves time and keeps the playings alike.
    answered: dict[tuple[int, tuple[Turn, ...]], Match] = {}

    def made(players_seats: tuple[int, ...]) -> list[float]:
        match = dealt
        while match.to_act is not None:
            side, turns = int(match.to_act not in players_seats), match.hand.turns
            if (side, turns) not in answered:
                seconds = cards if match.hand.phase == PLAY else bids
                answered[side, turns] = both[side].act(match, luck + len(turns), seconds[side])
            match = answered[side, turns]
        return [score - fmean(match.scores) for score in match.scores]

    if len(game.teams) == 2:
        gain = sum(made(team)[team[0]] for team in game.teams)
    elif every_seat:
        # What the rivals would make in all the seats adds up to nothing.
        gain = fmean(made((seat,))[seat] for seat in seats)
    else:
        gain = made((seat,))[seat] - made(())[seat]
    return PairedDeal(gain, cards, bids)
