from django.urls import path

from games.daily import views

app_name = "daily"
urlpatterns = [
    path("daily/", views.index, name="index"),
    path("daily/<slug:game>/", views.play, name="play"),
    path("daily/<slug:game>/calendar/", views.calendar, name="calendar"),
    path("daily/<slug:game>/<slug:day>/", views.results, name="day"),
    path("daily/<slug:game>/<slug:day>/practice/", views.practise, name="past"),
]
