import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("tables", "0004_arrangements"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Coaching",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("asked_at", models.DateTimeField(auto_now_add=True)),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="coaching",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GradedHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="match")),
                ("hand", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                ("started_at", models.DateTimeField()),
                ("version", models.PositiveSmallIntegerField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("counted", "Counted"),
                            ("skipped", "Skipped"),
                            ("failed", "Failed"),
                        ],
                        max_length=8,
                    ),
                ),
                ("size", models.PositiveSmallIntegerField(null=True)),
                ("figures", models.JSONField(null=True)),
                (
                    "coaching",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="coaching.coaching",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Mistake",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("action", models.PositiveSmallIntegerField()),
                ("kind", models.CharField(blank=True, max_length=32)),
                ("loss", models.FloatField()),
                ("played", models.CharField(max_length=32)),
                ("answers", models.JSONField()),
                ("why", models.TextField()),
                ("why_worse", models.TextField(blank=True)),
                ("missed_on", models.DateField()),
                ("right_on", models.DateField(null=True)),
                (
                    "hand",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mistakes",
                        to="coaching.gradedhand",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="coaching",
            constraint=models.UniqueConstraint(fields=("player", "game"), name="one_coaching"),
        ),
        migrations.AddIndex(
            model_name="gradedhand",
            index=models.Index(fields=["coaching", "started_at"], name="graded_hand_latest"),
        ),
        migrations.AddConstraint(
            model_name="gradedhand",
            constraint=models.UniqueConstraint(
                fields=("coaching", "table", "number", "hand"), name="one_graded_hand"
            ),
        ),
        migrations.AddConstraint(
            model_name="mistake",
            constraint=models.UniqueConstraint(fields=("hand", "action"), name="one_mistake"),
        ),
    ]
