from django.urls import path

from games.tables.views import lasting, table, watching

app_name = "tables"
urlpatterns = [
    path("play/<slug:game>/", table.play_bots, name="play"),
    path("invite/<slug:game>/", table.invite, name="invite"),
    path("join/", table.join, name="join"),
    path("t/<slug:code>/", table.table_page, name="table"),
    path("t/<slug:code>/sit/", table.sit, name="sit"),
    path("t/<slug:code>/ask/", table.ask, name="ask"),
    path("t/<slug:code>/watch/", watching.watch, name="watch"),
    path("t/<slug:code>/watchers/let-in/", watching.let_in, name="let_in"),
    path("t/<slug:code>/watchers/remove/", watching.remove, name="remove_watcher"),
    path("t/<slug:code>/mute/", watching.mute, name="mute"),
    path("t/<slug:code>/people/", lasting.people_page, name="people"),
    path("t/<slug:code>/people/merge/", lasting.merge, name="merge"),
    path("t/<slug:code>/people/separate/", lasting.separate, name="separate"),
    path("t/<slug:code>/people/readmit/", lasting.readmit, name="readmit"),
    path("t/<slug:code>/link/", lasting.change_link, name="link"),
    path("t/<slug:code>/retire/", lasting.retire, name="retire"),
    path("t/<slug:code>/settings/", table.adjust, name="settings"),
    path("t/<slug:code>/setup/", table.set_up, name="setup"),
    path("t/<slug:code>/start/", table.start, name="start"),
    path("t/<slug:code>/leave/", table.leave, name="leave"),
    path("t/<slug:code>/record.json", table.record_json, name="record"),
    path("t/<slug:code>/qr.svg", table.qr_code, name="qr"),
]
