from django.urls import path
from django.views.generic import TemplateView

page = TemplateView.as_view(template_name="base.html")

app_name = "rules"
urlpatterns = [
    path("rules/", page, name="index"),
    path("rules/glossary/", page, name="glossary"),
    path("rules/<slug:game>/", page, name="game"),
    path("rules/<slug:game>/learn/", page, name="learn"),
    path("rules/<slug:game>/sheet/", page, name="sheet"),
]
