"""One deal played twice, so that the luck of the cards cancels."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from benchmarks.arena.players import Forfeit, Player
from games.engine.errors import RulesError
from games.engine.game import Game, Match
from games.engine.hand import PLAY


@dataclass
class Contestant:
    name: str
    player: Player
    clock: Callable[[], float]
    # The seconds that each choice took. Forced actions are nobody's choice, and are not asked for.
    cards: list[float] = field(default_factory=list)
    bids: list[float] = field(default_factory=list)

    def act(self, match: Match, seed: int) -> Match:
        if len(legal := match.legal()) == 1:
            return match.act(legal[0])
        began = self.clock()
        action = self.player(match, seed)
        (self.cards if match.hand.phase == PLAY else self.bids).append(self.clock() - began)
        try:
            return match.act(action)
        except RulesError as error:
            raise Forfeit(f'{self.name} answered "{action[:200]}". {error}') from None


def paired_gain(
    game: Game, options: Mapping[str, Any], player: Contestant, rival: Contestant, seed: str
) -> float:
    """What `player` gains a hand on one deal.

    Two teams swap cards, and the gain is the mean of the two margins. Otherwise `player` takes
    one seat among rivals, and the gain is over what a rival makes in that same seat.
    """
    rng = random.Random(seed)
    deal = game.deal_out(rng.sample(game.pack, len(game.pack)))
    dealt = Match.new(game, options, rng.randrange(game.seats)).deal(deal)
    team, luck = rng.choice(game.teams), rng.getrandbits(48)

    def scores(players_seats: tuple[int, ...]) -> tuple[int, ...]:
        match, turn = dealt, 0
        while match.to_act is not None:
            match = (player if match.to_act in players_seats else rival).act(match, luck + turn)
            turn += 1
        return match.scores

    if len(game.teams) != 2:
        return scores(team)[team[0]] - scores(())[team[0]]
    first, second = game.teams
    one_way, other_way = scores(first), scores(second)
    return (one_way[first[0]] - one_way[second[0]] + other_way[second[0]] - other_way[first[0]]) / 2
