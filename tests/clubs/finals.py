"""A final as an organiser runs one."""

import html
import re


def question(organiser):
    """The key and the words of the question that a correction has raised, if it has."""
    found = re.search(r'<form class="panel correction.*?</form>', organiser.get().text, re.DOTALL)
    if found is None:
        return None, ""
    words = " ".join(html.unescape(re.sub("<.*?>", "", found[0])).split())
    return re.search(r'name="follow" value="(\d+)"', found[0])[1], words


def answer(organiser, how="follow"):
    key, words = question(organiser)
    organiser.do("final/correction/", **{how: key})
    return words


def prizes(visitor):
    page = html.unescape(visitor.get("result/").text)
    return dict(re.findall(r"<dt>(.*?)</dt><dd><bdi>(.*?)</bdi>", page))
