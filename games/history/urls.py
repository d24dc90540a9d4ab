from django.urls import path
from django.views.generic import TemplateView

app_name = "history"
urlpatterns = [
    path("history/", TemplateView.as_view(template_name="history/index.html"), name="index"),
    path(
        "leaderboard/",
        TemplateView.as_view(template_name="history/leaderboard.html"),
        name="leaderboard",
    ),
]
