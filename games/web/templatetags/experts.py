"""For pages that need the expert, which may still be compiling or may have failed to."""

from typing import Any

from django import template

from games.web import experts

register = template.Library()


@register.inclusion_tag("web/expert_notice.html")
def expert_notice(game: Any = None) -> dict[str, Any]:
    """About that game's expert, or else any game's. Nothing once they are ready."""
    return {"words": experts.notice(game and game.slug)}
