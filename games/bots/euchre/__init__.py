from games.bots.players import Bots

BOTS = Bots(
    package=__name__,
    beginner=lambda view: view.legal[0],
    club=lambda view: view.legal[0],
    why=lambda view, action: "",
)
