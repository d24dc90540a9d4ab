"""The admin site: its front page, its menu and its way in."""

from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path

from cardsite.admin import hosting, overview
from cardsite.admin.moderation import is_administrator
from games.accounts.guests import set_guest_aside

# In the order of the menu.
APPS = ("tables", "accounts", "clubs", "history", "home", "help", "auth")


class Site(admin.AdminSite):
    site_header = site_title = f"{settings.SITE_NAME} admin"
    index_title = "What is going on"
    index_template = "admin/front.html"
    login_template = "admin/way_in.html"

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        status = hosting.status() if is_administrator(request) else None
        return super().index(request, {**overview.shown_to(request), "hosting": status})

    def get_urls(self) -> list[URLResolver | URLPattern]:
        return [
            path("backup/", self.admin_view(hosting.download_backup), name="download_backup"),
            path("test-mail/", self.admin_view(hosting.test_mail), name="test_mail"),
            *super().get_urls(),
        ]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        places = {label: place for place, label in enumerate(APPS)}
        apps = super().get_app_list(request, app_label)
        for app in apps:
            if app["app_label"] == "auth":
                app["name"] = "Staff"
        return sorted(apps, key=lambda app: places.get(app["app_label"], len(APPS)))

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        # Otherwise the page tells a guest that their random username is not authorized.
        set_guest_aside(request)
        return super().login(request, extra_context)

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """The site's own page limits guesses at the old password, which Django's does not."""
        return redirect("account_change_password")
