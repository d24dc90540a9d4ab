"""What the lists share: no counting, no lookups but their filters, no adding or deleting."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.contrib.auth import get_permission_codename
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    ModelForm = forms.ModelForm[Any]
else:
    ModelAdmin, ModelForm = admin.ModelAdmin, forms.ModelForm

LAST_PAGE = 1_000_000


class UncountedList(ChangeList):
    """Pages by Newer and Older. One row more than a page holds tells whether there is another."""

    def get_results(self, request: HttpRequest) -> None:
        if not 1 <= self.page_num <= LAST_PAGE:
            raise IncorrectLookupParameters
        size, first = self.list_per_page, (self.page_num - 1) * self.list_per_page
        rows = list(self.queryset[first : first + size + 1])
        self.result_list = rows[:size]
        self.result_count = len(self.result_list)
        self.full_result_count = None
        self.show_full_result_count = self.can_show_all = self.multi_page = False
        self.show_admin_actions = bool(rows)
        self.newer = self._page(self.page_num - 1) if self.page_num > 1 else None
        self.older = self._page(self.page_num + 1) if len(rows) > size else None

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        """Whatever the address asks: another order would sort every row."""
        return list(self.model_admin.get_ordering(request))

    def _page(self, number: int) -> str:
        return self.get_query_string({PAGE_VAR: number})


class ReadOnlyAdmin(ModelAdmin):
    """Rows that the site writes itself. Staff look, and change them only through actions."""

    change_list_template = "admin/read_only_list.html"
    change_form_template = "admin/read_only_row.html"
    list_per_page = 50
    ordering: ClassVar[tuple[str, ...]] = ("-pk",)
    sortable_by = ()
    show_facets = admin.ShowFacets.NEVER
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_act_permission(self, request: HttpRequest) -> bool:
        change = get_permission_codename("change", self.opts)
        return request.user.has_perm(f"{self.opts.app_label}.{change}")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows more, and a lookup that reached the log could guess at its cards."""
        return any(lookup == getattr(one, "parameter_name", None) for one in self.list_filter)

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return UncountedList

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(
            request, {"title": str(self.opts.verbose_name_plural).capitalize()}
        )

    def response_action(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        """Only ever the ticked rows: with no count, "all of them" would be a blind choice."""
        ticked = request.POST.getlist(ACTION_CHECKBOX_NAME)
        ids = [pk for pk in ticked if pk.isdecimal() and len(pk) < 19]
        if ids != ticked:
            return None
        return super().response_action(request, queryset.filter(pk__in=ids))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row, actions = context["original"], self.get_actions(request)
        context |= {
            "title": str(row),
            "subtitle": None,
            "buttons": [(name, label) for name, label in self.buttons(row) if name in actions],
            **self.details(request, row),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def buttons(self, row: Any) -> Iterable[tuple[str, str]]:
        """The actions offered on a row's own page, each with its label."""
        return ()

    def described(self, row: Any) -> str:
        """A row, as the page that asks "are you sure?" names it."""
        return str(row)

    def details(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        """More for the template of a row's own page."""
        return {}

    def ask(
        self,
        request: HttpRequest,
        rows: Iterable[Model],
        verb: str,
        consequence: str,
        form: forms.BaseForm | None = None,
    ) -> HttpResponse:
        """A page that posts the same action again, this time `confirmed`."""
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": verb,
            "consequence": consequence,
            "rows": [(row.pk, self.described(row)) for row in rows],
            "form": form,
            "action": request.POST["action"],
        }
        return TemplateResponse(request, "admin/confirm.html", context)


def confirmed(request: HttpRequest) -> bool:
    return "confirmed" in request.POST


def list_url(model: type[Model], **query: object) -> str:
    return reverse(
        f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist", query=query
    )


def link(url: str, text: object) -> SafeString:
    return format_html('<a href="{}">{}</a>', url, text)


def link_to(row: Model, text: object = None) -> SafeString:
    page = f"admin:{row._meta.app_label}_{row._meta.model_name}_change"
    return link(reverse(page, args=[row.pk]), row if text is None else text)
