from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models


def in_the_sites_zone(apps: Apps, _: object) -> None:
    """Until now everybody's day was the site's."""
    apps.get_model("daily", "Attempt").objects.update(zone=settings.TIME_ZONE)


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0002_practice_apart"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="zone",
            field=models.CharField(default="", max_length=64),
        ),
        migrations.RunPython(in_the_sites_zone, migrations.RunPython.noop),
    ]
