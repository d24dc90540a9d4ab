"""What the templates of nights and clubs need, and the home page."""

from datetime import timedelta
from typing import Any

from django import template
from django.db.models import Q
from django.utils import timezone

from games.bots.players import LEVELS
from games.clubs import roles, wording
from games.clubs.models import Entrant, HouseRules, Night, SignUp
from games.clubs.roles import Right
from games.clubs.wording import TableCard
from games.engine.options import LENGTH_AND_SIZE
from games.engine.result import counted

register = template.Library()

STILL_ON_FOR = timedelta(hours=12)

register.filter(wording.total)
register.filter(wording.tie_break)


@register.filter
def spaced(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]} {code[half:]}"


@register.filter
def waited(seconds: int) -> str:
    """Roughly, so that the line does not change under the organiser's finger."""
    return counted(seconds // 60, "minute") if seconds >= 60 else "a while"


@register.filter
def runs(player: int | None, night: Night) -> bool:
    return roles.may(player, Right.RUN_NIGHT, night)


@register.simple_tag
def nights_in_play(player: int | None) -> list[Night]:
    if not player:
        return []
    playing = Night.objects.filter(entrants__player=player, entrants__present=True).values("pk")
    running = Night.run_by(player).values("pk")
    signed_up = Entrant.objects.filter(player=player, status=SignUp.SIGNED_UP).values("night")
    lately = Q(updated_at__gt=timezone.now() - STILL_ON_FOR)
    today = Q(pk__in=signed_up, date=timezone.localdate())
    theirs = (Q(pk__in=playing) | Q(pk__in=running)) & lately | today
    return list(Night.objects.filter(theirs, over=False).order_by("-pk")[:2])


@register.inclusion_tag("clubs/score_fields.html", takes_context=True)
def score_fields(context: template.Context, card: TableCard) -> dict[str, Any]:
    """A box for each side, holding what was just typed or else what is stored."""
    night, table, posted = context["night"], card.table, context["request"].POST
    in_chips = not (night.has_partners or night.gives_points)
    shown = abs if in_chips else int
    sides = [
        {
            "side": side,
            "seat": (seat := side.seats[0]),
            "value": posted.get(f"score-{seat}", "" if side.score is None else shown(side.score)),
            "lost": posted.get(f"sign-{seat}", "-" if (side.score or 0) < 0 else "+") == "-",
        }
        for side in card.sides
    ]
    made = table.loners or [0] * len(card.names)
    loners = [
        (seat, name, posted.get(f"loners-{seat}", made[seat] or ""))
        for seat, name in enumerate(card.names)
    ]
    return {
        "night": night,
        "table": table,
        "sides": sides,
        "in_chips": in_chips,
        "loners": loners if night.loners else [],
        "any_loners": any(value for *_, value in loners),
    }


@register.inclusion_tag("clubs/rule_fields.html", takes_context=True)
def rule_fields(context: template.Context, rules: HouseRules) -> dict[str, Any]:
    """Goes inside a form: everything but where it is played."""
    game, hands = rules.rules, rules.options.get("hands")
    usual = [game.seats * turns for turns in (1, 2, 3)]
    options = game.options.fitted(rules.options)
    preset = game.preset_of(options)
    # Rounds of so many hands keep no target, so the preset's is offered.
    target = (preset.options if hands and preset else options).target
    return {
        "rules": rules,
        "user": context.get("user"),
        "style": {name: one for name, one in rules.options.items() if name not in LENGTH_AND_SIZE},
        "lengths": sorted({*usual, hands or usual[0]}),
        "hands": hands,
        "target": target,
        "targets": sorted({*options.rules()["target"].offered, target}),
        "clocks": sorted({30, 60, rules.clock or 30}),
        "levels": LEVELS,
    }
