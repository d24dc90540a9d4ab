from django.db import migrations, models


class Migration(migrations.Migration):
    """Takes over a table that `home` made."""

    dependencies = [("home", "0003_sent_forms_to_web")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="SentForm",
                    fields=[
                        ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                        ("sent_at", models.DateTimeField(auto_now_add=True, db_index=True)),
                        ("location", models.TextField(blank=True)),
                        ("cookies", models.JSONField(default=list)),
                    ],
                    options={
                        "default_permissions": (),
                    },
                )
            ]
        )
    ]
