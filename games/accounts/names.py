"""The names that players go by."""

import secrets
import unicodedata

import regex
from django.core.exceptions import ValidationError

from games.accounts.likeness import likeness
from games.accounts.models import DELETED_NAME, LONGEST_NAME, Player
from games.bots.names import BOT_NAMES

_MOODS = ("Bold", "Brisk", "Calm", "Clever", "Jolly", "Keen", "Lucky", "Merry", "Sunny", "Swift")
_ANIMALS = ("Badger", "Crane", "Finch", "Fox", "Hare", "Heron", "Lynx", "Moose", "Otter", "Wren")
_GUEST_MARK = " (guest)"

_BOTS = {likeness(name + mark) for name in BOT_NAMES for mark in ("", "bot")}
# Words that the table itself writes on a seat.
_RESERVED = {likeness(name) for name in ("You", "Empty seat", DELETED_NAME)}
# Persian, the scripts of India and emoji are spelled with joiners and selectors.
_SPELLING = regex.compile(
    r"(?<=[^\p{Latin}\p{Common}]|\p{Extended_Pictographic})[\u200c\u200d](?=\S)"
    r"|(?<=\p{Extended_Pictographic})\ufe0f"
)
_INVISIBLE = regex.compile(r"[\p{C}\p{Default_Ignorable_Code_Point}\u2800]")
_PILED_MARKS = regex.compile(r"\p{M}{5}|[\u0300-\u036f]{3}|^\p{M}")


def clean_name(text: str, player: Player | None = None) -> str:
    """The name as it will be shown, if `player` (None for a newcomer) may go by it."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > LONGEST_NAME:
        raise ValidationError(f"A name can be at most {LONGEST_NAME} characters long.")
    if _INVISIBLE.search(_SPELLING.sub("", name)):
        raise ValidationError("A name cannot contain invisible or control characters.")
    if _PILED_MARKS.search(name):
        raise ValidationError("A name cannot have accents piled up, or on their own.")
    if not regex.search(r"[\p{L}\p{N}]", name):
        raise ValidationError("A name needs at least one letter or digit.")
    if _passes_for_a_bot(name):
        raise ValidationError(f"The name “{name}” could be mistaken for a bot. Choose another.")
    if likeness(name) in _RESERVED:
        raise ValidationError(f"The name “{name}” would confuse the table. Choose another.")
    if Player.accounts_like(name).exclude(pk=player.pk if player else 0).exists():
        raise ValidationError(
            f"The name “{name}” belongs to an account, or looks like one that does. "
            "Add an initial, or log in if it is yours."
        )
    return name


def rename(player: Player, text: str) -> None:
    """Give a guest or an account a new name. An account logs in by its name."""
    player.name = clean_name(text, player)
    if not player.is_guest:
        player.username = Player.normalize_username(player.name)
    player.save(update_fields=["name", "username"])


def pleasant_name() -> str:
    """For a guest who gave none."""
    name = f"{secrets.choice(_MOODS)} {secrets.choice(_ANIMALS)}"
    while Player.accounts_like(name).exists():
        name = f"{secrets.choice(_ANIMALS)} {secrets.randbelow(100_000)}"
    return name


def is_made_up(name: str) -> bool:
    """Whether `pleasant_name` might have given it."""
    first, _, last = name.partition(" ")
    return (first in _MOODS and last in _ANIMALS) or (first in _ANIMALS and last.isdecimal())


def mark_if_taken(guest: Player) -> None:
    """Mark a guest's name, if an account has taken it since they chose it."""
    if Player.accounts_like(guest.name).exists():
        marked = guest.name[: LONGEST_NAME - len(_GUEST_MARK)].rstrip() + _GUEST_MARK
        guest.name = pleasant_name() if Player.accounts_like(marked).exists() else marked
        guest.save(update_fields=["name"])


def _passes_for_a_bot(name: str) -> bool:
    words = {likeness(word) for word in regex.split(r"[^\w\p{M}]|_", name)}
    return "🤖" in name or "bot" in words or likeness(name) in _BOTS
