from django.db import models


class SentForm(models.Model):
    """A form that arrived within the last minute, and the answer to give if it comes again."""

    key = models.CharField(primary_key=True, max_length=64)
    sent_at = models.DateTimeField(auto_now_add=True, db_index=True)
    # Empty until it has been answered.
    location = models.TextField(blank=True)
    cookies = models.JSONField(default=list)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key
