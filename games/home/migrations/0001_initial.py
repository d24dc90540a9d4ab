"""Announcements come over from history, which has already renamed their table."""

from functools import partial
from typing import Any

from django.db import migrations, models


def move_content_type(apps: Any, schema_editor: Any, *, old: str, new: str) -> None:
    """Staff permissions and the admin's log hang on it."""
    types = apps.get_model("contenttypes", "ContentType").objects
    found = types.using(schema_editor.connection.alias).filter(app_label=old, model="announcement")
    found.update(app_label=new)


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("history", "0002_player_results"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    "Announcement",
                    [
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("text", models.CharField(max_length=300)),
                        ("shown", models.BooleanField(default=True)),
                        (
                            "until",
                            models.DateTimeField(
                                blank=True, help_text="Empty: until you hide it.", null=True
                            ),
                        ),
                    ],
                )
            ]
        ),
        migrations.RunPython(
            partial(move_content_type, old="history", new="home"),
            partial(move_content_type, old="home", new="history"),
        ),
    ]
