"""Reading a table's set-up from a form. Every field is optional."""

from django.http import QueryDict

from games.bots.players import DEFAULT_LEVEL, LEVELS
from games.engine.cards import listed
from games.engine.errors import RulesError
from games.engine.game import Game
from games.engine.options import HouseRule, Value
from games.tables.deadlines import PACES
from games.tables.state import Refused, Setup

CLOCK = HouseRule("Clock", "Seconds a turn.", None, span=(5, 600))
HINTS = HouseRule("Hints", "Whether players may ask for a hint.", False)
OTHER_FIELDS = {"csrfmiddlewaretoken", "name", "preset", "level", "pace", "clock", "hints"}
SWITCH_WORDS = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}


def read_setup(game: Game, form: QueryDict, pace: str = "normal") -> Setup:
    return Setup(
        options=read_options(game, form),
        level=_one_of(form, "level", LEVELS, DEFAULT_LEVEL),
        pace=_one_of(form, "pace", tuple(PACES), pace),
        clock=_number(_checked(form, "clock", CLOCK)),
        hints=bool(_checked(form, "hints", HINTS)),
    )


def read_options(game: Game, form: QueryDict) -> dict[str, Value]:
    """The preset's options, overridden by any named singly."""
    preset = game.presets[_one_of(form, "preset", tuple(game.presets), "standard")]
    rules = game.options.rules()
    chosen = preset.options.changed() | {
        name: _value(rules.get(name), str(form[name])) for name in form if name not in OTHER_FIELDS
    }
    try:
        return game.options.read(chosen).changed()
    except RulesError as error:
        raise Refused(str(error), "invalid") from None


def read_seat(form: QueryDict, game: Game) -> int | None:
    return _number(_checked(form, "seat", HouseRule("Seat", "", None, span=(0, game.seats - 1))))


def _value(rule: HouseRule | None, text: str) -> Value:
    """The text as the rule's own type where it can be; otherwise as it came, to be refused."""
    text = text.strip()
    if rule is None or isinstance(rule.default, str):
        return text or (rule.default if rule else text)
    if not text:
        return rule.default
    if isinstance(rule.default, bool):
        return SWITCH_WORDS.get(text.lower(), text)
    return int(text) if text.isdecimal() and len(text) < 10 else text


def _checked(form: QueryDict, name: str, rule: HouseRule) -> Value:
    value = _value(rule, form.get(name, ""))
    if not rule.allows(value):
        raise Refused(f'The field "{name}" must be {rule.expected}.', "invalid")
    return value


def _number(value: Value) -> int | None:
    return value if isinstance(value, int) else None


def _one_of(form: QueryDict, name: str, choices: tuple[str, ...], default: str) -> str:
    value = form.get(name, "").strip().lower() or default
    if value not in choices:
        raise Refused(f'The field "{name}" must be {listed(list(choices), "or")}.', "invalid")
    return value
