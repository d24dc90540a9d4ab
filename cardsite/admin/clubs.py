"""Clubs and nights. Staff can rename, hand over and delete them; their organisers do the rest."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import get_permission_codename
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from cardsite.admin.filters import ByGame
from cardsite.admin.lists import ReadOnlyAdmin, confirmed, link, link_to
from games.accounts.models import Player
from games.catalog import GAMES
from games.clubs import limits, roster
from games.clubs.models import Club, Night
from games.clubs.nights import opening


class ChangeForm(forms.Form):
    name = forms.CharField(max_length=limits.LONGEST_TITLE)
    owner = forms.CharField(required=False, help_text="The name of an account.")
    notes = forms.CharField(required=False, max_length=limits.LONGEST_NOTES, widget=forms.Textarea)

    def clean_owner(self) -> Player | None:
        name = self.cleaned_data["owner"]
        owner = Player.accounts_like(name).filter(is_active=True).first()
        if name and owner is None:
            raise forms.ValidationError("No account has that name.")
        return owner


class DeletingAdmin(ReadOnlyAdmin):
    list_filter = (ByGame,)
    consequence: str

    def has_remove_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(f"clubs.{get_permission_codename('delete', self.opts)}")

    def buttons(self, row: Any) -> list[tuple[str, str]]:
        return [("change", "Rename or hand over"), ("remove", "Delete")]

    @admin.display(description="Game", ordering="game")
    def plays(self, row: Club | Night) -> str:
        return GAMES[row.game].name

    @admin.display(description="Its page")
    def page(self, row: Club | Night) -> str:
        return link(row.get_absolute_url(), "Open")

    @admin.action(description="Delete", permissions=["remove"])
    def remove(self, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        if not confirmed(request):
            return self.ask(request, rows, "Delete", self.consequence)
        self.log_deletions(request, rows)
        for row in rows:
            if isinstance(row, Club):
                roster.delete_club(row)
            else:
                opening.delete(row)
        self.message_user(request, "Deleted.")
        return None


@admin.register(Club)
class ClubAdmin(DeletingAdmin):
    list_display = ("name", "plays", "run_by", "created_at", "page")
    list_select_related = ("owner",)
    search_fields = ("name", "=code")
    search_help_text = "Name or code"
    fields = readonly_fields = ("name", "plays", "run_by", "notes", "size", "created_at", "page")
    actions = ("change", "remove")
    consequence = "The roster, seasons and nights go too. Hands played online stay in history."

    @admin.display
    def run_by(self, club: Club) -> str:
        return link_to(club.owner) if club.owner else "Nobody"

    @admin.display
    def size(self, club: Club) -> str:
        nights = Night.objects.filter(season__club=club).count()
        return f"{club.members.count():,} on the roster, {nights:,} nights"

    @admin.action(description="Rename or hand over", permissions=["act"])
    def change(self, request: HttpRequest, clubs: QuerySet[Club]) -> HttpResponse | None:
        if len(clubs) != 1:
            self.message_user(request, "Choose one club at a time.", "error")
            return None
        club = clubs[0]
        now = {"name": club.name, "owner": str(club.owner or ""), "notes": club.notes}
        form = ChangeForm(request.POST if confirmed(request) else None, initial=now)
        if not form.is_valid():
            return self.ask(request, [club], "Change", "Its owner can change these again.", form)
        roster.hand_over(club, form.cleaned_data.pop("owner"))
        Club.objects.filter(pk=club.pk).update(**form.cleaned_data)
        self.log_change(request, club, f"Changed: {', '.join(form.changed_data) or 'nothing'}.")
        self.message_user(request, "Changed.")
        return None


@admin.register(Night)
class NightAdmin(DeletingAdmin):
    list_display = ("title", "plays", "date", "of_club", "page")
    list_select_related = ("season__club",)
    search_fields = ("title", "=code", "=short_code")
    search_help_text = "Title or code"
    fields = readonly_fields = ("title", "plays", "where", "date", "of_club", "over", "page")
    actions = ("remove",)
    consequence = "Its rounds and scores go, from its season too. Hands played stay in history."

    @admin.display(description="Club")
    def of_club(self, night: Night) -> str:
        return link_to(night.club) if night.club else self.get_empty_value_display()
