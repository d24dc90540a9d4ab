"""Articles are Markdown, and can carry no markup of their own into the page."""

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

# The content security policy would block a picture from another host.
_markdown = MarkdownIt("commonmark", {"html": False, "typographer": True})
_markdown.disable("image").enable("smartquotes")


def to_html(text: str) -> SafeString:
    tokens = _markdown.parse(text)
    for token in tokens:
        # The article's title is the page's one h1.
        if token.tag == "h1":
            token.tag = "h2"
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))


def opening(text: str) -> str:
    """The first paragraph, as plain text."""
    first = next((token.children for token in _markdown.parse(text) if token.children), [])
    return "".join(" " if piece.type == "softbreak" else piece.content for piece in first)
