from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("history", "0007_count_ties_and_evenings"),
    ]

    operations = [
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
                    ("pack", "Pack"),
                ],
                max_length=8,
            ),
        ),
    ]
