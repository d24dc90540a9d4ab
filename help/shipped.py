"""The articles that come with the site. Copied to the database at every start and migrate."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from django.db import connections

from help.models import Article, Section

WORDING = ("title", "body", "keywords", "section", "position")


@cache
def shipped() -> dict[str, dict[str, Any]]:
    """Each article's fields, by slug."""
    articles = {}
    for section in Section:
        file = Path(__file__).with_name("articles") / f"{section.name.lower()}.toml"
        for place, (slug, fields) in enumerate(tomllib.loads(file.read_text("utf-8")).items(), 1):
            articles[slug] = {
                **fields,
                "body": fields["body"].strip(),
                "section": section,
                "position": place * 10,
            }
    return articles


def install(using: str, **signal: Any) -> None:
    """Add, refresh and withdraw our articles, but never touch what the operator has written."""
    if Article._meta.db_table not in connections[using].introspection.table_names():
        return
    articles = Article.objects.using(using)
    articles.filter(as_shipped=True).exclude(slug__in=shipped()).delete()
    theirs = set(articles.filter(as_shipped=False).values_list("slug", flat=True))
    articles.bulk_create(
        [
            Article(slug=slug, as_shipped=True, **fields)
            for slug, fields in shipped().items()
            if slug not in theirs
        ],
        update_conflicts=True,
        unique_fields=["slug"],
        update_fields=WORDING,
    )
