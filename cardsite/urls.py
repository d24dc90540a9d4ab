from django.contrib import admin
from django.urls import include, path

from cardsite import health, outages

handler400, handler500 = outages.bad_request, outages.server_error

urlpatterns = [
    path("readyz", health.readyz),
    path("healthz", health.healthz),
    path("metrics", health.metrics),
    path("admin/", admin.site.urls),
    path("", include("games.home.urls")),
    path("", include("games.accounts.urls")),
    path("", include("games.accounts.preferences")),
    path("", include("games.notifications.urls")),
    path("", include("games.tables.urls")),
    path("", include("games.gathering.urls")),
    path("", include("games.matchmaking.urls")),
    path("", include("games.history.urls")),
    path("", include("games.practice.urls")),
    path("", include("games.daily.urls")),
    path("", include("games.clubs.urls")),
    path("", include("games.coaching.urls")),
    path("", include("rules.urls")),
    path("", include("help.urls")),
]
