"""The site's settings, with a data folder that lasts one run."""

import atexit
import os
import shutil
import tempfile

_data = tempfile.mkdtemp(prefix="cardsite-tests-")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
os.environ["CARDSITE_DATA"] = _data
# Tests never touch the database, Redis or mail server that the shell happens to name.
for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "ALLOWED_HOSTS", "HTTPS", "DEBUG"):
    os.environ.pop(_name, None)
if os.environ.get("TEST_DATABASE") == "postgresql":
    # The fixture that starts the server fills in the port.
    os.environ["DATABASE_URL"] = "postgres://cardsite@127.0.0.1:1/postgres"
# Playwright runs an event loop in the test's own thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from cardsite.settings import *  # noqa: E402, F403
from cardsite.settings import DATABASES  # noqa: E402

if "DATABASE_URL" not in os.environ:
    # A file, because the threads of a running table each open their own connection.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data}/test.sqlite3"}
# A test that sends names its own service.
PUSH_SERVICES = []
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
