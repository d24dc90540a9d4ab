from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial")]

    operations = [
        migrations.AlterModelTable("Practice", "practice_practice"),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("Practice")]),
    ]
