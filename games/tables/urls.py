from django.urls import path

from games.tables import views

app_name = "tables"
urlpatterns = [
    path("play/<slug:game>/", views.play_bots, name="play"),
    path("invite/<slug:game>/", views.invite, name="invite"),
    path("join/", views.join, name="join"),
    path("t/<slug:code>/", views.table_page, name="table"),
    path("t/<slug:code>/sit/", views.sit, name="sit"),
    path("t/<slug:code>/ask/", views.ask, name="ask"),
    path("t/<slug:code>/watch/", views.watch, name="watch"),
    path("t/<slug:code>/settings/", views.adjust, name="settings"),
    path("t/<slug:code>/setup/", views.set_up, name="setup"),
    path("t/<slug:code>/start/", views.start, name="start"),
    path("t/<slug:code>/leave/", views.leave, name="leave"),
    path("t/<slug:code>/record.json", views.record_json, name="record"),
    path("t/<slug:code>/qr.svg", views.qr_code, name="qr"),
]
