"""Par: what bots make of a secret's deals, choosing as a table's steady bots would."""

from collections.abc import Iterator

from games.bots import runner
from games.catalog import CATALOG
from games.engine import seal
from games.engine.actions import Action
from games.engine.game import Match
from games.tables.flow import play


def played_out(match: Match, secret: bytes, level: str) -> Iterator[Match]:
    """The match after each hand, with that level in every seat. The expert takes seconds."""
    bots = CATALOG[match.game.slug].bots

    def choose(seat: int) -> Action:
        view = play.for_points(match.view(seat))
        if level == "club":
            # By its rules alone, which never wait for the kernel to be compiled.
            return bots.club(view)
        if level == "expert" and bots.has_expert:
            runner.yield_to_tables(bots)
        return bots.choose(level, view, play.steady_seed(secret, match))

    while not match.winners:
        match = match.deal(seal.next_deal(match, secret))
        while match.to_act is not None:
            legal = match.legal()
            match = match.act(choose(match.to_act) if legal[1:] else legal[0])
        yield match
