from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import resolve, reverse
from django.utils.text import Truncator

from help.models import Article, Message
from help.shipped import WORDING, shipped

if TYPE_CHECKING:
    ArticleAdminBase = admin.ModelAdmin[Article]
    MessageAdminBase = admin.ModelAdmin[Message]
    ArticleFormBase = forms.ModelForm[Article]
else:
    ArticleAdminBase = MessageAdminBase = admin.ModelAdmin
    ArticleFormBase = forms.ModelForm


class ArticleForm(ArticleFormBase):
    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"]
        if resolve(reverse("help:article", args=[slug])).url_name != "article":
            raise forms.ValidationError("Another page of the site has that address.")
        return slug


@admin.register(Article)
class ArticleAdmin(ArticleAdminBase):
    form = ArticleForm
    fields = ("title", "slug", "body", "keywords", "section", "position", "published")
    list_display = ("title", "section", "position", "published", "as_shipped")
    list_filter = ("section", "published")
    search_fields = ("title", "body", "keywords")
    actions = ("restore",)

    def get_readonly_fields(self, request: HttpRequest, obj: Article | None = None) -> list[str]:
        return ["slug"] if obj else []

    def get_prepopulated_fields(
        self, request: HttpRequest, obj: Article | None = None
    ) -> dict[str, Any]:
        return {} if obj else {"slug": ["title"]}

    def has_delete_permission(self, request: HttpRequest, obj: Article | None = None) -> bool:
        """A shipped article would come back at the next start: unpublish it instead."""
        return super().has_delete_permission(request, obj) and not (obj and obj.slug in shipped())

    def save_model(self, request: HttpRequest, obj: Article, form: Any, change: bool) -> None:
        # Browsers send other line ends than they were given, which is no rewording.
        obj.body = obj.body.replace("\r\n", "\n")
        original = shipped().get(obj.slug)
        obj.as_shipped = original is not None and all(
            getattr(obj, field) == original[field] for field in WORDING
        )
        obj.save()

    @admin.action(description="Restore the original wording", permissions=["change"])
    def restore(self, request: HttpRequest, articles: QuerySet[Article]) -> None:
        ours = list(articles.filter(slug__in=shipped()).values_list("slug", flat=True))
        for slug in ours:
            Article.objects.filter(slug=slug).update(as_shipped=True, **shipped()[slug])
        self.message_user(request, f"Restored {len(ours)}. Your own articles have no original.")


@admin.register(Message)
class MessageAdmin(MessageAdminBase):
    list_display = ("opening", "player", "email", "sent_at", "mailed", "handled")
    list_filter = ("handled",)
    list_select_related = ("player",)
    search_fields = ("text", "email")
    readonly_fields = ("sent_at", "player", "email", "text", "mailed")
    actions = ("mark_handled",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description="Message")
    def opening(self, message: Message) -> str:
        return Truncator(message.text).chars(70)

    @admin.action(description="Mark as handled", permissions=["change"])
    def mark_handled(self, request: HttpRequest, messages: QuerySet[Message]) -> None:
        messages.update(handled=True)
