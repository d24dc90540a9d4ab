from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("clubs", "0003_fill_roles_and_names")]

    operations = [migrations.RemoveField(model_name="member", name="former_keys")]
