import json
from collections.abc import Sequence
from typing import Any

from django import template
from django.middleware.csrf import get_token

from games.notifications import wishes
from games.notifications.topics import Topic

register = template.Library()


@register.inclusion_tag("notifications/tell_me.html", takes_context=True)
def tell_me(context: template.Context, topics: Topic | Sequence[Topic]) -> dict[str, Any]:
    """A switch for each topic. It holds no form, so it may stand inside one."""
    request = context["request"]
    get_token(request)
    # One page may draw several of these.
    if not hasattr(request, "notifications"):
        request.notifications = wishes.standing(request)
    offered = [topics] if isinstance(topics, Topic) else topics
    return {
        "topics": [(topic, wishes.signed(topic)) for topic in offered],
        "asked": request.notifications["topics"],
        "standing": json.dumps(request.notifications),
    }
