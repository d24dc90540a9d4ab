from django.urls import path

from help import views

app_name = "help"
urlpatterns = [
    path("help/", views.index, name="index"),
    path("help/contact/", views.contact, name="contact"),
    path("help/<slug:slug>/", views.article, name="article"),
]
