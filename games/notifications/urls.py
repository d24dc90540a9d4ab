from django.urls import path

from games.notifications import installing, views

app_name = "notifications"
urlpatterns = [
    path("notifications/", views.index, name="index"),
    path("notifications/key.json", views.key, name="key"),
    path("notifications/on/", views.turn_on, name="on"),
    path("notifications/off/", views.turn_off, name="off"),
    path("notifications/stop/<slug:token>/", views.stop, name="stop"),
    path("install/", installing.how_to_install, name="install"),
    path("no-signal/", installing.no_signal, name="no_signal"),
    # At the root, since a worker serves only the pages below its own address.
    path("service-worker.js", installing.service_worker, name="service_worker"),
]
