"""Seeded random deals, options and matches, for any game."""

from games.catalog import GAMES
from games.engine.errors import Unreadable
from games.engine.game import Match

SIZED_GAMES = {
    f"{game.slug}-{seats}": game.sized(seats) for game in GAMES.values() for seats in game.sizes
}


def random_deal(game, rng, dealer=0):
    return game.deal_out(rng.sample(game.pack, len(game.pack)), dealer)


def random_options(game, rng, seats=None):
    """Any meaningful mix of house rules, for a short match. Given `seats`, with the blitz too."""
    while True:
        chosen = {"seats": seats} if seats else {}
        for name, rule in game.options.rules().items():
            if name == "seats" or (name == "blitz" and not seats):
                continue
            if not (rule.applies_at(seats or game.seats) or rule.also_with):
                continue
            if rule.span:
                chosen[name] = rng.choice([rule.default, rule.span[0], rule.span[0] + 2])
            else:
                chosen[name] = rng.choice(list(rule.choices or (True, False)))
        try:
            options = game.options.fitted(chosen)
        except Unreadable:
            continue
        return {name: value for name, value in chosen.items() if options.applies(name)}


def random_action(match, rng):
    """Passes often, so that late bids, leasters and thrown-in hands come up."""
    legal = match.legal()
    return "pass" if "pass" in legal and rng.random() < 0.55 else rng.choice(legal)


def play_through(game, rng, options=None, choose=random_action):
    """Every position of one match, from its first deal to its end."""
    match = Match.new(game, options, rng.randrange(game.options.read(options or {}).seats))
    while not match.winners:
        if match.needs_deal:
            match = match.deal(random_deal(match.game, rng, match.next_dealer))
        else:
            match = match.act(choose(match, rng))
        yield match


def finished_match(game, rng, options=None, choose=random_action):
    *_, match = play_through(game, rng, options, choose)
    return match
