"""allauth's pages, those we offer, under allauth's own names; and ours beside them."""

from allauth.account import views as allauth
from django.urls import path, re_path

from games.accounts import mail, other_device, views
from games.accounts.forms import ChangePasswordForm, EmailForm

_PAGES = {
    "account": ("", views.account),
    "account_download": ("data/", views.download),
    "account_delete": ("delete/", views.delete),
    "account_signup": ("signup/", views.Signup.as_view()),
    "account_login": ("login/", allauth.login),
    "account_inactive": ("inactive/", allauth.account_inactive),
    "account_email": ("email/", allauth.EmailView.as_view(form_class=EmailForm)),
    "account_confirm_email": ("confirm-email/<key>/", mail.ConfirmEmail.as_view()),
    "account_change_password": (
        "password/change/",
        allauth.PasswordChangeView.as_view(form_class=ChangePasswordForm),
    ),
    "account_set_password": ("password/set/", allauth.password_set),
    "account_reset_password": ("password/reset/", mail.PasswordReset.as_view()),
    "account_reset_password_done": ("password/reset/done/", allauth.password_reset_done),
}

urlpatterns = [
    *(
        path(f"accounts/{route}", views.guests_as_anonymous(view), name=name)
        for name, (route, view) in _PAGES.items()
    ),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        views.guests_as_anonymous(mail.ChooseNewPassword.as_view()),
        name="account_reset_password_from_key",
    ),
    path("accounts/other-device/", other_device.offer, name="account_other_device"),
    path("accounts/other-device/<slug:key>/", other_device.accept, name="account_this_device"),
    # A guest on a shared device may log out too.
    path("accounts/logout/", allauth.logout, name="account_logout"),
]
