"""Takes the place of Django's `{% csrf_token %}`, so that no form can be drawn without `once`."""

import secrets

from django import template
from django.utils.html import format_html

from games.web import once

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="{}" value="{}">',
        context.get("csrf_token", ""),
        once.FIELD,
        secrets.token_hex(12),
    )
