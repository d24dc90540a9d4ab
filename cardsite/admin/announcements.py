"""The line at the top of every page."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.db import models
from django.http import HttpRequest

from cardsite.admin.lists import ModelAdmin
from games.home.models import Announcement


@admin.register(Announcement)
class AnnouncementAdmin(ModelAdmin):
    list_display = ("text", "shown", "until")
    ordering = ("-pk",)
    actions = ("hide",)
    formfield_overrides = {
        models.CharField: {
            "widget": forms.Textarea({"rows": 3, "class": "vLargeTextField"}),
            "help_text": "Plain text. If several are shown, visitors see the newest.",
        },
        models.DateTimeField: {
            "form_class": forms.DateTimeField,
            "widget": forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
            "label": f"Until ({settings.TIME_ZONE} time)",
        },
    }

    @admin.action(description="Hide", permissions=["change"])
    def hide(self, request: HttpRequest, announcements: models.QuerySet[Any]) -> None:
        announcements.update(shown=False)
        self.message_user(request, "Hidden.")
