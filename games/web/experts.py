"""What players are told when a game's expert is not ready."""

from games.bots import runner
from games.catalog import CATALOG

PREPARING = (
    "The expert is getting ready, which takes a few minutes after the site is installed or "
    "upgraded. Today’s deals and reviews wait for it."
)
FAILED = (
    "The {} expert is not working on this site just now, and today’s deals and reviews need it. "
    "Please tell whoever runs the site."
)


def failure(slug: str) -> str:
    entry = CATALOG[slug]
    return FAILED.format(entry.game.name) if runner.readiness(entry.bots) == "failed" else ""


def notice(slug: str | None) -> str:
    slugs = [slug] if slug else list(CATALOG)
    preparing = any(runner.readiness(CATALOG[one].bots) == "preparing" for one in slugs)
    return next(filter(None, map(failure, slugs)), PREPARING if preparing else "")
