from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("home", "0002_sent_forms")]

    operations = [
        migrations.AlterModelTable("SentForm", "web_sentform"),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("SentForm")]),
    ]
