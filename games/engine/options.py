"""House rules: how a game declares them, and how a table's choice is checked."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from games.engine.cards import listed
from games.engine.errors import Unreadable

Value = bool | int | str | None


@dataclass(frozen=True, slots=True)
class HouseRule:
    """One option: a switch, one of `choices`, or a whole number within `span`."""

    label: str
    about: str
    default: Value
    choices: Mapping[Value, str] = field(default_factory=dict)
    span: tuple[int, int] | None = None
    # The numbers that pages offer as one tap each.
    offered: tuple[int, ...] = ()
    # Another option and the value it must have; otherwise this one is refused.
    needs: tuple[str, Value] | None = None
    # Another option that, once set, leaves this one without effect.
    ignored_with: str | None = None

    def allows(self, value: object) -> bool:
        if self.span:
            in_span = type(value) is int and self.span[0] <= value <= self.span[1]
            return in_span or (value is None and self.default is None)
        if type(value) is not type(self.default):
            return False
        return not self.choices or value in self.choices

    @property
    def expected(self) -> str:
        if self.span:
            return f"a whole number from {self.span[0]} to {self.span[1]}"
        return listed([json.dumps(value) for value in self.choices or (True, False)], "or")

    def phrase(self, value: Value) -> str:
        """The rule as a table would announce it."""
        if self.choices:
            return f"{self.label}: {self.choices[value]}"
        return f"{self.label}: {value}" if self.span else self.label


def house_rule(label: str, about: str, default: Value = False, **details: Any) -> Any:
    """Declare a field of a game's `Options`."""
    return field(default=default, metadata={"rule": HouseRule(label, about, default, **details)})


@dataclass(frozen=True, slots=True)
class Options:
    """Every game is played to a target, or for a number of hands."""

    target: int
    hands: int | None

    @classmethod
    def rules(cls) -> dict[str, HouseRule]:
        return {option.name: option.metadata["rule"] for option in fields(cls)}

    @classmethod
    def read(cls, chosen: Mapping[str, Any]) -> Self:
        rules = cls.rules()
        for name, value in chosen.items():
            if name not in rules:
                raise Unreadable(f'Unknown option "{name[:40]}". Choose from: {", ".join(rules)}.')
            if not rules[name].allows(value):
                raise Unreadable(f'The option "{name}" must be {rules[name].expected}.')
        options = cls(**chosen)
        for name in options.changed():
            if (needs := rules[name].needs) and getattr(options, needs[0]) != needs[1]:
                raise Unreadable(
                    f'The option "{name}" means nothing unless "{needs[0]}" is "{needs[1]}".'
                )
        return options

    def changed(self) -> dict[str, Value]:
        """The options that differ from Standard."""
        values = {option: getattr(self, option.name) for option in fields(self)}
        return {option.name: value for option, value in values.items() if value != option.default}

    def in_force(self) -> dict[str, str]:
        """A phrase for each house rule that changes the game, by the option's name."""
        rules, changed = self.rules(), self.changed()
        return {
            name: rules[name].phrase(value)
            for name, value in changed.items()
            if rules[name].ignored_with not in changed
        }


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    about: str
    options: Options
