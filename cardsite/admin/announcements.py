"""The line at the top of every page."""

from django.contrib import admin

from cardsite.admin.lists import ModelAdmin
from games.history.models import Announcement


@admin.register(Announcement)
class AnnouncementAdmin(ModelAdmin):
    list_display = ("text", "shown", "until")
    list_editable = ("shown",)
    ordering = ("-pk",)
