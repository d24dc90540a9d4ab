"""Every setting, read from the environment. docs/settings.md lists them."""

import gc
import os
import secrets
from pathlib import Path
from typing import Any

import environ
from csp.constants import NONE, SELF

from cardsite import datafolder, environment

# Collections are felt among thousands of sockets, and are a seventh of starting up.
gc.set_threshold(50_000, 20, 100)

env = environ.Env()
PACKAGE = Path(__file__).resolve().parent

SITE_NAME = "Bower & Blind"
DATA_DIR = datafolder.open_folder(env.str("CARDSITE_DATA", ""))
DEBUG = environment.switch("DEBUG", False)
_key = os.environ.get("SECRET_KEY") or datafolder.secret_key(DATA_DIR)
# A system check then stops everything but `restore`, which needs Django in order to mend it.
SECRET_KEY_IS_DAMAGED = _key is None
SECRET_KEY = _key or datafolder.new_key()
SECRET_KEY_FALLBACKS = environment.listed("SECRET_KEY_FALLBACKS")
# Any host by default, so that the family on the Wi-Fi needs no setting. Sockets and forms are
# guarded by comparing Origin with Host instead.
ALLOWED_HOSTS = environment.host_names("ALLOWED_HOSTS") or ["*"]
CSRF_TRUSTED_ORIGINS = environment.own_origins("TRUSTED_ORIGINS")
TRUSTED_PROXIES = environment.listed("TRUSTED_PROXIES")
# `serve` says so, when it listens on every address.
OPEN_TO_THE_NETWORK = False
METRICS_TOKEN = os.environ.get("METRICS_TOKEN", "")

INSTALLED_APPS = [
    "cardsite",
    "daphne",
    "games.web",
    "games.records",
    "games.accounts",
    "games.notifications",
    "games.tables",
    "games.gathering",
    "games.matchmaking",
    "games.history",
    "games.practice",
    "games.daily",
    "games.clubs",
    "games.coaching",
    "games.home",
    "rules",
    "help",
    "allauth",
    "allauth.account",
    "cardsite.admin.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "games.web.addresses.KeepHostAtOneAddress",
    "cardsite.outages.AnswerAtOnce",
    "games.web.once.AcceptFormsOnce",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "cardsite.health.CommonButForProbes",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "games.accounts.zones.FollowTheVisitorsZone",
    "games.accounts.too_many.TooManyMiddleware",
    "games.web.refusals.ExplainRefusals",
]

ROOT_URLCONF = "cardsite.urls"
ASGI_APPLICATION = "cardsite.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside this package; a checkout has them beside it.
        "DIRS": [
            PACKAGE / "templates"
            if (PACKAGE / "templates").is_dir()
            else PACKAGE.parent / "templates"
        ],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "cardsite.context.origin",
            ],
            "builtins": ["games.web.templatetags.form_tokens"],
        },
    }
]

# Database

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_connections = environment.number("DATABASE_POOL", 16, least=4)
# The other connections are for the health check and for work in the background.
PAGES_AT_ONCE = _connections - 3
_database: dict[str, Any] = environment.database("DATABASE_URL") or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "cardsite.sqlite3",
}
if _database["ENGINE"] == "django.db.backends.sqlite3":
    _database["ENGINE"] = "games.web.sqlite"
    _database["OPTIONS"] = {
        # On macOS an ordinary fsync leaves a commit in the drive's cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        # A deferred transaction that later writes fails at once when another writer is busy.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    # Without a pool, every request reconnects.
    # The six more are those that the tables' threads keep.
    _pool = {"min_size": 2, "max_size": _connections + 6, "timeout": 3}
    _database["OPTIONS"] = {
        # Left to keep trying, it waits ever longer, and outlasts the outage.
        "pool": _pool | {"reconnect_timeout": 1},
        "connect_timeout": 3,
        **_database.get("OPTIONS", {}),
    }
    # A frozen process loses its locks after 8 s, and nobody waits long behind it meanwhile. The
    # operator's own options come last, so that they may change either.
    _database["OPTIONS"]["options"] = (
        "-c lock_timeout=3s -c idle_in_transaction_session_timeout=8s "
        + _database["OPTIONS"].get("options", "")
    ).strip()
    # By this, `restore` tells its own connections from those of a running site.
    _database["OPTIONS"]["application_name"] = f"cardsite {secrets.token_hex(4)}"
    _database["CONN_HEALTH_CHECKS"] = True
DATABASES = {"default": _database}

AUTO_BACKUP = environment.switch("AUTO_BACKUP", True)
AUTO_PRUNE = environment.switch("AUTO_PRUNE", True)
BACKUP_DIR = env.str("BACKUP_DIR", "").strip()
BACKUPS_KEPT = environment.number("BACKUPS_KEPT", 14, least=1)

# Redis only hurries news between processes; with one process there is nothing to tell.
REDIS_URL = os.environ.get("REDIS_URL", "")
CHANNEL_LAYERS: dict[str, Any] = {}
if REDIS_URL:
    # The other Redis layer drops idle sockets, and forgets its groups when Redis restarts.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": "cardsite"},
    }

# Players

AUTH_USER_MODEL = "accounts.Player"
SESSION_ENGINE = "games.accounts.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
AUTHENTICATION_BACKENDS = ["games.accounts.backend.NameOrEmail"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
RATE_LIMITS = environment.switch("RATE_LIMITS", True)

# Mail

MAIL_IS_SET_UP = bool(os.environ.get("EMAIL_URL"))
globals().update(environment.mail("EMAIL_URL"))
DEFAULT_FROM_EMAIL = env.str("FROM_EMAIL", "").strip() or "cardsite@localhost"
SUPPORT_EMAIL = env.str("SUPPORT_EMAIL", "")
EMAIL_TIMEOUT = 10

# Notifications

BROWSERS_PUSH_SERVICES = [
    "https://fcm.googleapis.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
]
PUSH_SERVICES = environment.origins("PUSH_SERVICES") or BROWSERS_PUSH_SERVICES

# Accounts

ACCOUNT_ADAPTER = "games.accounts.adapter.Adapter"
ACCOUNT_FORMS = {
    "login": "games.accounts.forms.LoginForm",
    "signup": "games.accounts.forms.SignupForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL_IS_SET_UP else "none"
ACCOUNT_CHANGE_EMAIL = ACCOUNT_SESSION_REMEMBER = ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"[{SITE_NAME}] "
# Logins and confirmations are counted in games/accounts/limits.py. allauth's own limit on sign-ups
# would stop a club behind one router.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": "200/10m/ip",
    **dict.fromkeys(("login", "login_failed", "confirm_email")),
}
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

# Pages

USE_I18N = False
TIME_ZONE = environment.time_zone("TIME_ZONE")
STATIC_URL = "/static/"
STATIC_ROOT = datafolder.static_root(DATA_DIR, PACKAGE.parent)
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "games.web.static_files.LightStorage"},
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

if environment.switch("HTTPS", False):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^readyz$", r"^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "filters": {
        "not_about_an_outage": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: not hasattr(getattr(record, "request", None), "met_outage"),
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.request": {"filters": ["not_about_an_outage"]},
        # It warns of every attempt to reach a database that is down. The sweep says so too.
        "psycopg.pool": {"level": "ERROR"},
        # It writes a traceback a second while Redis is down. The relay says so once.
        "channels_redis.pubsub": {"level": "CRITICAL"},
    },
}
