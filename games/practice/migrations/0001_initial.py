import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    """Takes over a table that `daily` made."""

    dependencies = [("daily", "0002_practice_apart")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Practice",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("beginning", models.JSONField(null=True)),
                        (
                            "back",
                            models.CharField(
                                max_length=200, verbose_name="page it was opened from"
                            ),
                        ),
                        (
                            "table",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="practice",
                                to="tables.table",
                            ),
                        ),
                    ],
                )
            ]
        )
    ]
