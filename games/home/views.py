from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.accounts.zones import shows_no_times
from games.catalog import GAMES
from games.home import announcements
from games.tables.models import Table


@require_safe
@never_cache
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    player = request.user.pk
    tables = Table.objects.unfinished_for(player) if player else Table.objects.none()
    latest = tables.order_by("-updated_at").prefetch_related("seats", "people__player")[:3]
    unfinished = [(table, table.title_for(player)) for table in latest]
    return render(
        request, "home/home.html", {"games": list(GAMES.values()), "unfinished": unfinished}
    )


@shows_no_times
@require_safe
@never_cache
def announcement(request: HttpRequest) -> HttpResponse:
    return JsonResponse(announcements.message(announcements.recent()))
