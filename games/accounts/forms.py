from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from games.accounts.models import LONGEST_NAME, Player
from games.accounts.names import clean_name, rename

JUST_TAKEN = "Someone took that name a moment ago. Choose another."
NAME_HELP = "Other players see it, and you log in with it."
PASSWORD_HELP = "At least 8 characters."


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name or email"
        self.fields["login"].widget.attrs.update(autocomplete="username", autocapitalize="none")
        self.fields["password"].help_text = ""


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        name = self.fields["username"]
        name.label, name.help_text = "Name", NAME_HELP
        name.widget.attrs["maxlength"] = LONGEST_NAME
        self.fields["email"].help_text = (
            "Once confirmed, it can reset a forgotten password. Nobody else sees it."
            if settings.MAIL_IS_SET_UP
            else "This site sends no email, so keep your password somewhere safe."
        )
        self.fields["password1"].help_text = PASSWORD_HELP


class ChangePasswordForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["oldpassword"].help_text = ""
        self.fields["password1"].help_text = PASSWORD_HELP


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """An address that was never confirmed may be a typo, and so a stranger's."""
        email: str = super().clean_email()
        confirmed = EmailAddress.objects.filter(email=email.lower(), verified=True)
        self.users = [address.user for address in confirmed.filter(user__is_active=True)]
        return email


class ResetPasswordKeyForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_HELP


class EmailForm(allauth.AddEmailForm):  # type: ignore[misc]
    """A new address takes over once it is confirmed, or at once on a site with no mail."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label = "New address"

    def clean_email(self) -> str:
        email: str = super().clean_email()
        if not settings.MAIL_IS_SET_UP and Player.objects.filter(email__iexact=email).exists():
            raise get_adapter().validation_error("email_taken")
        return email

    def save(self, request: HttpRequest) -> Any:
        if settings.MAIL_IS_SET_UP:
            return super().save(request)
        with transaction.atomic():
            EmailAddress.objects.filter(user=self.user).delete()
            address = EmailAddress.objects.create(user=self.user, email=self.cleaned_data["email"])
            address.set_as_primary()
        return address


class NameForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME, help_text=NAME_HELP)

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data, initial={"name": str(player)})
        self.player = player

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"], self.player)

    def save(self) -> bool:
        """Rename the player. If someone got there first, the form says so instead."""
        try:
            with transaction.atomic():
                rename(self.player, self.cleaned_data["name"])
        except IntegrityError:
            self.player.refresh_from_db()
            self.add_error("name", JUST_TAKEN)
            return False
        return True


class OwnPasswordForm(forms.Form):
    password = forms.CharField(
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
        help_text="To be sure that it is you.",
    )

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self.player = player

    def clean_password(self) -> None:
        if not get_adapter().reauthenticate(self.player, self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")
