from allauth.account import urls as allauth_urls
from allauth.account import views as allauth_views
from django.urls import URLPattern, include, path

from games.accounts import views
from games.accounts.forms import EmailForm

_ours = [
    path("", views.account, name="account"),
    path("data/", views.download, name="account_download"),
    path("delete/", views.delete, name="account_delete"),
    path("signup/", views.Signup.as_view(), name="account_signup"),
    path("email/", allauth_views.EmailView.as_view(form_class=EmailForm), name="account_email"),
    path("password/reset/", views.PasswordReset.as_view(), name="account_reset_password"),
]
# A guest on a shared device may log out. Codes by email are not offered.
_not_from_allauth = {route.name for route in _ours} | {"account_logout"}
_allauths = [
    route
    for route in allauth_urls.urlpatterns
    if route.name not in _not_from_allauth and not route.name.endswith("_code")
]
_for_accounts = [
    URLPattern(route.pattern, views.guests_as_strangers(route.callback), name=route.name)
    for route in _ours + _allauths
]

urlpatterns = [
    path("accounts/", include(_for_accounts)),
    path("accounts/logout/", allauth_views.logout, name="account_logout"),
]
