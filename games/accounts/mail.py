"""The pages that send a link by email, or that such a link opens."""

from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.forms import BaseForm
from django.http import Http404, HttpRequest
from django.shortcuts import render

from games.accounts import limits
from games.accounts.forms import ResetPasswordForm, ResetPasswordKeyForm
from games.accounts.likeness import likeness


class ConfirmEmail(allauth.ConfirmEmailView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        """Only the account may confirm. After a typo, the link alone is in a stranger's hands."""
        try:
            address = self.get_object().email_address
        except Http404:
            return render(request, "accounts/email_confirm.html")
        if address.user != request.user:
            return render(request, "accounts/email_confirm_login.html", {"email": address.email})
        return super().dispatch(request, *args, **kwargs)


class PasswordReset(allauth.PasswordResetView):  # type: ignore[misc]
    form_class = ResetPasswordForm

    def form_valid(self, form: BaseForm) -> Any:
        if not settings.MAIL_IS_SET_UP:
            return self.form_invalid(form)
        response = super().form_valid(form)
        return self.form_invalid(form) if getattr(self.request, "mail_failed", False) else response


class ChooseNewPassword(allauth.PasswordResetFromKeyView):  # type: ignore[misc]
    form_class = ResetPasswordKeyForm
    success_url = "/"

    def form_valid(self, form: ResetPasswordKeyForm) -> Any:
        """The guesses that led here must not lock the new password out."""
        for typed in (str(form.user), form.user.email):
            limits.reset(limits.PASSWORDS, likeness(typed))
        return super().form_valid(form)
