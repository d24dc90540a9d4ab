"""Players who ask for their past hands to be graded, so that a site always has some to do."""

from tests.rig.processes import Site
from tests.rig.visitor import Visitor

GAMES = ["euchre", "sheepshead"]
# More than a site gets through, and no more a player than it will grade.
HANDS_A_SECOND = 10
MOST_HANDS = 200


class Grading:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.players: list[tuple[Visitor, str]] = []

    def keep_busy_for(self, seconds: float) -> None:
        """Their hands are stored from outside the site, before anything is measured."""
        while (short := round(seconds * HANDS_A_SECOND) - self._count()[1]) > 0:
            hands, seed = min(short, MOST_HANDS), len(self.players)
            seeding = "benchmarks.load.seeding:players_with_a_past"
            cookies = self.site.inside(seeding, GAMES, hands, seed)
            for game, cookie in zip(GAMES, cookies, strict=True):
                visitor = Visitor(self.site.url)
                visitor.cookies.update([cookie.split("=")])
                visitor.post(f"/history/progress/{game}/grade/")
                self.players.append((visitor, game))

    def hands_done(self) -> int:
        done, waiting = self._count()
        if not waiting:
            raise RuntimeError("The grading ran out of hands. Raise HANDS_A_SECOND.")
        return done

    def _count(self) -> tuple[int, int]:
        """Hands graded, and hands waiting."""
        answers = [
            visitor.post(f"/history/progress/{game}/grading.json").json()
            for visitor, game in self.players
        ]
        done = sum(answer["done"] for answer in answers)
        return done, sum(answer["total"] for answer in answers) - done
