from django.urls import path

from games.practice.views import lessons, trying

app_name = "practice"
urlpatterns = [
    path("practice/", lessons.index, name="index"),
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
