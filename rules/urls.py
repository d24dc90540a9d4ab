from django.urls import path

from rules import views

app_name = "rules"
urlpatterns = [
    path("rules/", views.index, name="index"),
    path("rules/glossary/", views.glossary, name="glossary"),
    path("rules/<slug:game>/", views.how_to_play, name="game"),
    path("rules/<slug:game>/learn/", views.learn, name="learn"),
    path("rules/<slug:game>/sheet/", views.sheet, name="sheet"),
    path("rules/<slug:game>/house/", views.house, name="house"),
    path("rules/<slug:game>/house/save/", views.save, name="save"),
    path("rules/<slug:game>/house/delete/", views.delete, name="delete"),
]
