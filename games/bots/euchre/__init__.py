from games.bots.players import Bots

BOTS = Bots()
