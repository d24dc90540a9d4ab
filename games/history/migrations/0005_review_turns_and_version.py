from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("history", "0004_recount_ratings"),
        ("tables", "0004_arrangements"),
    ]

    operations = [
        migrations.AddField(
            model_name="review",
            name="asked_by",
            field=models.CharField(max_length=64, null=True),
        ),
        migrations.AddField(
            model_name="review",
            name="place",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="review",
            name="version",
            field=models.PositiveSmallIntegerField(db_default=1),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(
                fields=("asked_by", "place"), name="one_review_a_place"
            ),
        ),
    ]
