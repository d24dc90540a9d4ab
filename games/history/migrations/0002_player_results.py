from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("history", "0001_initial")]

    operations = [
        migrations.RenameModel("Part", "PlayerResult"),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    "PlayerResult",
                    "result",
                    models.ForeignKey(
                        "history.matchresult",
                        models.CASCADE,
                        related_name="player_results",
                        db_index=False,
                    ),
                ),
                migrations.AlterField(
                    "PlayerResult",
                    "player",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL,
                        models.CASCADE,
                        related_name="results",
                        db_index=False,
                    ),
                ),
            ]
        ),
        # The home app's first migration takes the table over, with its rows.
        migrations.SeparateDatabaseAndState(
            database_operations=[migrations.AlterModelTable("Announcement", "home_announcement")],
            state_operations=[migrations.DeleteModel("Announcement")],
        ),
    ]
