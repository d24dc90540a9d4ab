from django.urls import path

from games.gathering import views

app_name = "gathering"
urlpatterns = [
    path("t/<slug:code>/when/", views.when, name="when"),
    path("t/<slug:code>/when/board/", views.fresh_board, name="board"),
    path("t/<slug:code>/when/in/", views.can_play, name="in"),
    path("t/<slug:code>/when/out/", views.cannot_play, name="out"),
    path("t/<slug:code>/when/usual/", views.set_usual, name="usual"),
    path("t/<slug:code>/when/usual.ics", views.calendar, name="calendar"),
    path("t/<slug:code>/hidden/", views.page_hidden, name="hidden"),
]
