from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.catalog import GAMES
from games.tables.models import Table


@require_safe
@never_cache
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    player = request.user.pk
    unfinished = Table.objects.unfinished_for(player).order_by("-updated_at")[:3] if player else []
    return render(request, "home.html", {"games": list(GAMES.values()), "unfinished": unfinished})
