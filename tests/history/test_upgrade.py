"""What the first release stored in history's tables, after every later migration."""

import pytest
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection

from games.accounts.models import Player
from games.engine.sheepshead import SHEEPSHEAD
from games.home.models import Announcement
from games.tables.flow import kinds
from tests.history.tables import books, played
from tests.rigging import guests

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def test_ratings_are_put_right_and_results_announcements_and_permissions_kept(rng):
    played(guests(5), rng, SHEEPSHEAD, kinds.PUBLIC)
    Announcement.objects.create(text="Back at noon")
    clerk = Player.objects.create(username="Clerk", name="Clerk", is_staff=True)
    clerk.user_permissions.add(Permission.objects.get(codename="change_announcement"))
    before = books()
    call_command("migrate", "history", "0001", verbosity=0)
    try:
        assert {"history_announcement", "history_part"} < {*connection.introspection.table_names()}
        assert ContentType.objects.get(model="announcement").app_label == "history"
        with connection.cursor() as cursor:
            cursor.execute("UPDATE history_rating SET mu = 1, points = 780")
            cursor.execute("UPDATE history_part SET rating = 780")
    finally:
        call_command("migrate", verbosity=0)
    assert books() == before
    assert Announcement.objects.get().text == "Back at noon"
    assert Player.objects.get(pk=clerk.pk).has_perm("home.change_announcement")
