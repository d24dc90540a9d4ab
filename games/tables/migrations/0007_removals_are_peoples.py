from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tables", "0006_people_of_stored_tables")]

    operations = [migrations.RemoveField(model_name="table", name="removed")]
