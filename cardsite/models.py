from django.db import models
from django.utils import timezone


class Job(models.Model):
    """Something that the site does by itself, and how it last went. Every process reads this."""

    class Name(models.TextChoices):
        BACKUP = "backup"
        PRUNE = "prune"
        MAIL = "mail"

    name = models.CharField(max_length=20, primary_key=True, choices=Name)
    # For the daily ones. The process that moves it on is the one that does the job.
    due_at = models.DateTimeField(null=True)
    tried_at = models.DateTimeField(null=True)
    succeeded_at = models.DateTimeField(null=True)
    # In words for the operator. Empty if the last try succeeded.
    problem = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    @classmethod
    def record(cls, name: str, problem: str = "") -> None:
        now = timezone.now()
        outcome = {"tried_at": now, "problem": problem} | ({} if problem else {"succeeded_at": now})
        cls.objects.update_or_create(name=name, defaults=outcome)
