from django.urls import path

from games.daily.views import days, lessons, trying

app_name = "daily"
urlpatterns = [
    path("daily/", days.index, name="index"),
    path("daily/<slug:game>/", days.play, name="play"),
    path("daily/<slug:game>/calendar/", days.calendar, name="calendar"),
    path("daily/<slug:game>/<slug:day>/", days.results, name="day"),
    path("daily/<slug:game>/<slug:day>/practice/", days.practise, name="past"),
    path("practice/", lessons.index, name="practice"),
    path("practice/<slug:game>/", lessons.course, name="course"),
    path("practice/<slug:game>/<slug:slug>/", lessons.lesson, name="lesson"),
    path("practice/<slug:game>/<slug:slug>/play/", lessons.positions, name="positions"),
    path("practice/<slug:game>/<slug:slug>/<int:number>/", lessons.answer, name="answer"),
    path("t/<slug:code>/take-back/", trying.take_back, name="take_back"),
    path("t/<slug:code>/again/", trying.again, name="again"),
    # One under each address of the replay viewer.
    path("t/<slug:code>/match/<int:number>/replay/try/", trying.from_here, name="try"),
    path("hand/<str:token>/try/", trying.from_here, name="try"),
    path("history/upload/<slug:key>/try/", trying.from_here, name="try"),
]
