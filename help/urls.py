from django.urls import path
from django.views.generic import TemplateView

page = TemplateView.as_view(template_name="base.html")

app_name = "help"
urlpatterns = [
    path("help/", page, name="index"),
    path("help/contact/", page, name="contact"),
    path("help/<slug:slug>/", page, name="article"),
]
