import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("history", "0002_player_results"),
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="ChipValue",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="tables.table",
                    ),
                ),
                ("amount", models.DecimalField(decimal_places=2, max_digits=6)),
            ],
        ),
        migrations.AddField(
            model_name="matchresult",
            name="seal",
            field=models.CharField(db_index=True, default="", max_length=64),
        ),
        migrations.AddField(
            model_name="playerresult",
            name="mu",
            field=models.FloatField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="playerresult",
            name="sigma",
            field=models.FloatField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="tally",
            name="split",
            field=models.CharField(
                choices=[
                    ("all", "All"),
                    ("week", "Week"),
                    ("level", "Level"),
                    ("partner", "Partner"),
                    ("tag", "Tag"),
                    ("size", "Size"),
                ],
                max_length=8,
            ),
        ),
        migrations.CreateModel(
            name="KeptHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(null=True)),
                ("hand", models.PositiveIntegerField()),
                ("headline", models.TextField()),
                ("data", models.JSONField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="tables.table",
                    ),
                ),
                (
                    "upload",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="history.upload",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("table", "number", "hand"), name="one_kept_hand"
                    ),
                    models.UniqueConstraint(fields=("upload", "hand"), name="one_kept_upload_hand"),
                ],
            },
        ),
    ]
