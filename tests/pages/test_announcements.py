"""What open pages are told when they ask for the announcement."""

from django.core.cache import cache

from games.home import announcements
from games.home.models import Announcement
from tests.accounts.visitors import guest


def test_any_number_of_open_pages_share_one_query(django_assert_num_queries, monkeypatch):
    monkeypatch.setattr(announcements, "SECONDS_BETWEEN_LOOKS", 600)
    Announcement.objects.create(text="<b>Supper</b> at example.org")
    client, _ = guest()
    cache.clear()
    with django_assert_num_queries(1):
        answers = [client.get("/announcement/").json() for _ in range(3)]
    cache.clear()
    assert answers[2]["html"].startswith("&lt;b&gt;Supper&lt;/b&gt; at <a href=")
