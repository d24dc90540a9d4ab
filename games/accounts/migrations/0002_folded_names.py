from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.accounts.likeness import likeness


def fold_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Player = apps.get_model("accounts", "Player")
    rows = Player.objects.values_list("pk", "name", "username")
    folded = [(likeness(name or username), pk) for pk, name, username in rows]
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany("UPDATE accounts_player SET folded_name = %s WHERE id = %s", folded)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="folded_name",
            field=models.TextField(blank=True, db_default="", editable=False),
        ),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
    ]
