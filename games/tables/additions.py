"""What the apps above add to the page of their own kind of table."""

from collections import defaultdict

from games.tables.flow.kinds import Kind

_templates: defaultdict[str, list[str]] = defaultdict(list)


def register(kind: Kind, template: str) -> None:
    """Call it from `AppConfig.ready`. The template comes last, and sees `table` and `game`."""
    _templates[kind.slug].append(template)


def templates_for(kind: str) -> list[str]:
    return _templates[kind]
