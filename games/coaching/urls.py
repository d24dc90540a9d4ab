from django.urls import path

from games.coaching.views import progress, puzzles

app_name = "coaching"
urlpatterns = [
    path("history/progress/", progress.latest_game, name="index"),
    path("history/progress/<slug:game>/", progress.page, name="progress"),
    path("history/progress/<slug:game>/grade/", progress.grade, name="grade"),
    path("history/progress/<slug:game>/grading.json", progress.how_far, name="how_far"),
    path("history/progress/<slug:game>/stop/", progress.stop, name="stop"),
    path("history/mistakes/<slug:game>/", puzzles.page, name="mistakes"),
    path("history/mistakes/<slug:game>/<int:pk>/", puzzles.answer, name="answer"),
]
