"""A response as a reader meets it."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.tags, self._words = [], []
        self.feed(response.content.decode())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._words.append(data)

    @property
    def text(self):
        return " ".join("".join(self._words).split())

    def find(self, tag=None, **wanted):
        """The attributes of each such element."""
        return [
            attrs
            for name, attrs in self.tags
            if tag in (None, name) and wanted.items() <= attrs.items()
        ]

    def values(self, attribute, tag=None):
        return [attrs[attribute] for attrs in self.find(tag) if attribute in attrs]


def read(client, url, status=200):
    response = client.get(url)
    assert response.status_code == status, url
    return Page(response)
