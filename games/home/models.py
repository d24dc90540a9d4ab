from django.db import models


class Announcement(models.Model):
    """A line from the operator, shown at the top of every page."""

    text = models.CharField(max_length=300)
    shown = models.BooleanField(default=True)
    until = models.DateTimeField(null=True, blank=True, help_text="Empty: until you hide it.")

    def __str__(self) -> str:
        return self.text
