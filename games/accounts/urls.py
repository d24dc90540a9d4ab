"""allauth's pages, those we offer, under allauth's own names; and ours beside them."""

from allauth.account import views as allauth
from django.urls import path, re_path

from games.accounts import mail, other_device, views
from games.accounts.forms import ChangePasswordForm, EmailForm

_PAGES = {
    "account": ("", views.account),
    "account_download": ("data/", views.download),
    "account_delete": ("delete/", views.delete),
    "account_signup": ("signup/", views.Signup.as_view(template_name="accounts/signup.html")),
    "account_login": ("login/", allauth.LoginView.as_view(template_name="accounts/login.html")),
    "account_inactive": (
        "inactive/",
        allauth.AccountInactiveView.as_view(template_name="accounts/account_inactive.html"),
    ),
    "account_email": (
        "email/",
        allauth.EmailView.as_view(form_class=EmailForm, template_name="accounts/email_change.html"),
    ),
    "account_confirm_email": (
        "confirm-email/<key>/",
        mail.ConfirmEmail.as_view(template_name="accounts/email_confirm.html"),
    ),
    "account_change_password": (
        "password/change/",
        allauth.PasswordChangeView.as_view(
            form_class=ChangePasswordForm, template_name="accounts/password_change.html"
        ),
    ),
    "account_set_password": (
        "password/set/",
        allauth.PasswordSetView.as_view(template_name="accounts/password_change.html"),
    ),
    "account_reset_password": (
        "password/reset/",
        mail.PasswordReset.as_view(template_name="accounts/password_reset.html"),
    ),
    "account_reset_password_done": (
        "password/reset/done/",
        allauth.PasswordResetDoneView.as_view(template_name="accounts/password_reset_done.html"),
    ),
}

urlpatterns = [
    *(
        path(f"accounts/{route}", views.guests_as_anonymous(view), name=name)
        for name, (route, view) in _PAGES.items()
    ),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        views.guests_as_anonymous(
            mail.ChooseNewPassword.as_view(template_name="accounts/password_reset_from_key.html")
        ),
        name="account_reset_password_from_key",
    ),
    path("accounts/other-device/", other_device.offer, name="account_other_device"),
    path("accounts/other-device/<slug:key>/", other_device.accept, name="account_this_device"),
    # A guest on a shared device may log out too.
    path(
        "accounts/logout/",
        allauth.LogoutView.as_view(template_name="accounts/logout.html"),
        name="account_logout",
    ),
]
