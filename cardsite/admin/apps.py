from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "cardsite.admin.site.Site"

    def ready(self) -> None:
        super().ready()
        from allauth.account.models import EmailAddress
        from django.contrib import admin

        from cardsite.admin import announcements, clubs, players, reports, results, tables  # noqa: F401

        # Whoever could change an address could take the account, by resetting its password.
        admin.site.unregister(EmailAddress)
