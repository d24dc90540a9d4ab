"""Players: finding, renaming and banning them, and saying who is staff."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import Group
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.html import format_html
from django.views.decorators.debug import sensitive_post_parameters

from cardsite.admin import moderation
from cardsite.admin.filters import Choice
from cardsite.admin.lists import ModelForm, ReadOnlyAdmin, confirmed, link, list_url
from cardsite.admin.searching import named
from games.accounts.forms import NameForm
from games.accounts.models import Player
from games.accounts.names import pleasant_name
from games.history.models import MatchResult, PlayerResult
from games.tables.models import ChatReport, Table
from games.web import qr

RIGHTS = ("is_staff", "is_superuser", "groups")


class ByStanding(Choice):
    title = parameter_name = "standing"
    options = {
        "account": ("Accounts", Q(is_guest=False, is_deleted=False)),
        "guest": ("Guests", Q(is_guest=True, is_deleted=False)),
        "staff": ("Staff", Q(is_staff=True)),
        "banned": ("Banned", Q(is_active=False, is_deleted=False)),
        "deleted": ("Deleted or merged", Q(is_deleted=True)),
    }


class RightsForm(ModelForm):
    groups = forms.ModelMultipleChoiceField(
        Group.objects.all(),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="What a member of staff may do. Make groups under Staff, in the menu.",
    )


@admin.register(Player)
@method_decorator(sensitive_post_parameters(), name="changelist_view")
class PlayerAdmin(ReadOnlyAdmin):
    list_display = ("player", "standing", "email", "date_joined", "replay")
    list_filter = (ByStanding,)
    search_fields = ("name",)
    search_help_text = "Name or email"
    readonly_fields = ("standing", "email", "date_joined", "last_login", "replay", "elsewhere")
    form = RightsForm
    actions = ("rename", "ban", "unban", "reset_link", "set_password")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        over = PlayerResult.objects.filter(player=OuterRef("pk")).exclude(
            result__status=MatchResult.Status.PLAYING
        )
        latest = over.order_by("-started_at")[:1]
        return Player.objects.annotate(
            latest_table=Subquery(latest.values("result__table__code")),
            latest_match=Subquery(latest.values("result__number")),
        )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        text = search_term.strip()
        return queryset.filter(named(text) | Q(email__icontains=text)) if text else queryset, False

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        """The form holds only rights. Nobody changes their own, so an administrator remains."""
        return (
            moderation.is_administrator(request)
            and obj is not None
            and obj.has_account
            and obj != request.user
        )

    def has_administer_permission(self, request: HttpRequest) -> bool:
        return moderation.is_administrator(request)

    def get_fieldsets(self, request: HttpRequest, obj: Player | None = None) -> Any:
        facts = (None, {"fields": self.readonly_fields})
        return [facts, ("Rights", {"fields": RIGHTS})] if obj and obj.has_account else [facts]

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        obj.save(update_fields=["is_staff", "is_superuser"])

    def buttons(self, row: Player) -> Iterator[tuple[str, str]]:
        if not row.is_deleted:
            yield "rename", "Rename"
            yield ("unban", "Lift the ban") if row.is_banned else ("ban", "Ban")
        if row.has_account:
            yield "reset_link", "Make a reset link"
            yield "set_password", "Set a password"

    @admin.display(description="Name")
    def player(self, player: Player) -> str:
        return str(player)

    @admin.display
    def standing(self, player: Player) -> str:
        if player.is_deleted:
            return "Merged" if player.is_guest else "Deleted"
        if player.is_staff:
            kind = "Administrator" if player.is_superuser else "Staff"
        else:
            kind = "Guest" if player.is_guest else "Account"
        return format_html('{}, <b class="alarm">banned</b>', kind) if player.is_banned else kind

    @admin.display(description="Latest match")
    def replay(self, player: Any) -> str | None:
        if player.latest_table is None:
            return self.get_empty_value_display()
        where = {"code": player.latest_table, "number": player.latest_match}
        return link(reverse("history:replay", kwargs=where), "Replay")

    @admin.display(description="See their")
    def elsewhere(self, player: Player) -> str:
        return format_html(
            "{} · {} · {}",
            link(list_url(Table, player=player.pk), "Tables"),
            link(list_url(MatchResult, player=player.pk), "Results"),
            link(list_url(ChatReport, player=player.pk), "Reported chat"),
        )

    @admin.action(description="Rename", permissions=["act"])
    def rename(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        if (player := _only_one(request, players)) is None:
            return None
        form, before = NameForm(player, request.POST if confirmed(request) else None), str(player)
        form.initial["name"], form.fields["name"].help_text = pleasant_name(), ""
        if form.is_valid() and form.save():
            self.log_change(request, player, f"Renamed from {before}.")
            messages.success(request, f"{before} is now {player}.")
            return None
        means = "The new name shows at once, at tables and in everyone’s history."
        if player.has_account:
            means += " An account logs in by its name, so tell them."
        return self.ask(request, [player], "Rename", means, form)

    @admin.action(description="Ban", permissions=["act"])
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        reached = moderation.open_to_action(request, players)
        if reached and not confirmed(request):
            return self.ask(request, reached, "Ban", moderation.BAN_MEANS)
        for player in reached:
            moderation.set_banned(request, player, True)
        return None

    @admin.action(description="Lift the ban", permissions=["act"])
    def unban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in moderation.open_to_action(request, players):
            moderation.set_banned(request, player, False)

    @admin.action(description="Make a reset link", permissions=["administer"])
    def reset_link(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        """The link that mail would have brought them."""
        if (player := _only_one_account(request, players)) is None:
            return None
        key = {
            "uidb36": user_pk_to_url_str(player),
            "key": default_token_generator.make_token(player),
        }
        url = qr.link_for_others(request, reverse("account_reset_password_from_key", kwargs=key))
        self.log_change(request, player, "Made a reset link.")
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": "A link to choose a new password",
            "player": player,
            "link": url,
            "qr": qr.inline(url),
            "days": timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT).days,
        }
        return TemplateResponse(request, "admin/reset_link.html", context)

    @admin.action(description="Set a password", permissions=["administer"])
    def set_password(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        if (player := _only_one_account(request, players)) is None:
            return None
        form: forms.Form = SetPasswordForm(player, request.POST if confirmed(request) else None)
        if not form.is_valid():
            means = "For someone who has forgotten theirs. It logs them out everywhere."
            return self.ask(request, [player], "Set a password", means, form)
        player.set_password(form.cleaned_data["new_password1"])
        player.save(update_fields=["password"])
        self.log_change(request, player, "Set a password.")
        messages.success(request, f"{player} has a new password.")
        return None


def _only_one(request: HttpRequest, players: QuerySet[Player]) -> Player | None:
    if len(players) != 1:
        messages.error(request, "Choose one player at a time for that.")
        return None
    return next(iter(moderation.open_to_action(request, players)), None)


def _only_one_account(request: HttpRequest, players: QuerySet[Player]) -> Player | None:
    player = _only_one(request, players)
    if player and player.is_guest:
        messages.error(request, f"{player} is a guest, and has no password.")
        return None
    return player
