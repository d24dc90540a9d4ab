from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0002_endings"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="parked",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="table",
            name="status",
            field=models.CharField(
                choices=[
                    ("waiting", "Waiting"),
                    ("playing", "Playing"),
                    ("finished", "Finished"),
                    ("closed", "Closed"),
                    ("parked", "Parked"),
                ],
                max_length=8,
            ),
        ),
    ]
