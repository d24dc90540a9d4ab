from django.apps import AppConfig
from django.db.models.signals import post_migrate


class HelpConfig(AppConfig):
    name = "help"

    def ready(self) -> None:
        from help import privacy, shipped  # noqa: F401 (privacy connects its receivers)

        post_migrate.connect(shipped.install, sender=self)
