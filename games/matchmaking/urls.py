from django.urls import path

from games.matchmaking import views

app_name = "matchmaking"
urlpatterns = [
    path("queue/", views.lobby, name="lobby"),
    path("queue/avoided/", views.avoided, name="avoided"),
    path("queue/<slug:game>/bots/", views.play_bots, name="bots"),
    path("queue/<slug:game>/", views.queue, name="queue"),
    path("queue/<slug:game>/cancel/", views.cancel, name="cancel"),
]
