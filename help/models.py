from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.safestring import SafeString

from help.markdown import opening, to_html


class Section(models.IntegerChoices):
    STARTING = 1, "Getting started"
    TABLE = 2, "At the table"
    PEOPLE = 3, "Playing with people"
    FAIRNESS = 4, "Bots and fair play"
    ACCOUNT = 5, "Your account and history"


class Article(models.Model):
    slug = models.SlugField(primary_key=True, help_text="The end of the article's address.")
    title = models.CharField(max_length=150, help_text="The question, as a player would ask it.")
    section = models.PositiveSmallIntegerField(choices=Section, default=Section.STARTING)
    position = models.PositiveSmallIntegerField(default=100, help_text="Lower comes first.")
    body = models.TextField(help_text="Markdown. HTML is shown as text, and pictures are not.")
    keywords = models.CharField(
        max_length=300, blank=True, help_text="Other words that people might search for."
    )
    published = models.BooleanField(default=True)
    # While set, an upgrade brings the article's newest wording. Rewording it clears this.
    as_shipped = models.BooleanField(default=False, editable=False)

    class Meta:
        ordering = ("section", "position", "title")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("help:article", args=[self.slug])

    @property
    def html(self) -> SafeString:
        return to_html(self.body)

    @property
    def summary(self) -> str:
        return opening(self.body)


class Message(models.Model):
    """What someone wrote in the contact form."""

    sent_at = models.DateTimeField(auto_now_add=True)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    email = models.EmailField(blank=True)
    text = models.TextField()
    mailed = models.BooleanField(default=False, help_text="Sent on to the support address.")
    handled = models.BooleanField(default=False)

    class Meta:
        ordering = ("handled", "-sent_at")

    def __str__(self) -> str:
        return f"Message {self.pk}"
