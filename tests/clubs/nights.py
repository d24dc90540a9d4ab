"""A night as a program drives one: forms and `night.json`."""

import re

from django.test import Client

from games.accounts.models import Player
from games.clubs.models import Club, Night

NAMES = ["Ann", "Bea", "Cal", "Dot", "Eli", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Max"]
# Building a client sets up the middleware again, so everyone takes turns with one.
_CLIENT = Client()


def said(response):
    """The page's notices."""
    return " ".join(re.findall(r'class="notice[^>]*role="\w+">(.*?)</p>', response.text))


class Visitor:
    def __init__(self, url=""):
        self.url, self.cookies = url, type(_CLIENT.cookies)()

    def get(self, path="", **query):
        _CLIENT.cookies = self.cookies
        return _CLIENT.get(self._address(path), query)

    def post(self, path, **fields):
        _CLIENT.cookies = self.cookies
        return _CLIENT.post(self._address(path), fields)

    def do(self, path, **fields):
        response = self.post(path, **fields)
        assert response.status_code == 302, said(response)
        return response.url

    def log_in(self, name):
        _CLIENT.cookies = self.cookies
        _CLIENT.force_login(player := Player.objects.create(username=name, name=name))
        return player

    @property
    def player(self):
        _CLIENT.cookies = self.cookies
        return Player.objects.get(pk=_CLIENT.session["_auth_user_id"])

    @property
    def night(self):
        return self.get("night.json").json()

    @property
    def ids(self):
        return {one["name"]: one["id"] for one in self.night["players"]}

    @property
    def tables(self):
        return self.night["rounds"][-1]["tables"]

    @property
    def totals(self):
        return {row["player"]: row["total"] for row in self.night["standings"]}

    def joined_by(self, name):
        other = Visitor(self.url)
        other.do("join/", name=name)
        return other

    def play_round(self, scores="7,5,7,5"):
        self.do("draw/")
        rounds = self.night["rounds"]
        for number in range(len(rounds[-1]["tables"])):
            self.do("score/", round=len(rounds), table=number + 1, scores=scores)

    def _address(self, path):
        return path if path.startswith("/") else self.url + path


def open_night(people=0, game="euchre", **fields):
    organiser = Visitor()
    organiser.url = organiser.do(f"/night/{game}/", **{"where": "hall", **fields})
    if people:
        organiser.do("add/", names="\n".join(NAMES[:people]))
    return organiser


def start_club(names=(), owner="Secretary", **fields):
    visitor = Visitor()
    visitor.log_in(owner)
    visitor.url = visitor.do("/club/euchre/", **{"title": "Tuesdays", "where": "hall", **fields})
    visitor.club = Club.objects.latest("pk")
    if names:
        visitor.do("roster/", names="\n".join(names))
    return visitor


def club_night(owner, names, **fields):
    organiser = Visitor()
    organiser.cookies = owner.cookies
    came = [one.pk for one in owner.club.members.filter(name__in=names)]
    organiser.url = owner.do("night/", came=came, **fields)
    return organiser


def helper_of(night):
    helper, key = Visitor(night.url), Night.objects.get(code=night.url.split("/")[2]).organiser_key
    helper.do(f"organise/{key}/")
    return helper


def member_page(owner, name):
    return f"{owner.url}m/{owner.club.members.get(name=name).pk}/"


def say_yes(owner):
    """To everyone who asks for a name, as the club's page offers."""
    owner.do("ties/", yes=re.findall(r'name="yes" value="(\d+)"', owner.get().text))


def tied_account(owner, name, account):
    visitor = Visitor(owner.url)
    visitor.log_in(account)
    visitor.do(member_page(owner, name), do="tie")
    say_yes(owner)
    return visitor
