"""House rules: how a game declares them, and how a table's choice is checked."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from typing import Any, Self

from games.engine.cards import Cards, listed
from games.engine.errors import Unreadable

Value = bool | int | str | None

# A preset says how the game is played, and leaves alone for how long and by how many.
LENGTH_AND_SIZE = ("target", "hands", "seats")


class Stage(Enum):
    """When a rule matters, in the order of a hand."""

    TABLE = "How long, and how many"
    DEAL = "At the deal"
    BIDDING = "In the bidding"
    ALONE = "When someone goes alone"
    PARTNER = "Calling a partner"
    DOUBLING = "Raising the stakes"
    SCORING = "In the scoring"


@dataclass(frozen=True, slots=True)
class HouseRule:
    """One option: a switch, one of `choices`, or a whole number within `span`."""

    label: str
    about: str
    default: Value
    choices: Mapping[Value, str] = field(default_factory=dict)
    # What a choice does, in a line. One that is not here is told by `about`.
    means: Mapping[Value, str] = field(default_factory=dict)
    stage: Stage = Stage.TABLE
    # What else players call it.
    known_as: str = ""
    span: tuple[int, int] | None = None
    # The numbers that pages offer as one tap each.
    offered: tuple[int, ...] = ()
    # Another option and the value it must have; otherwise this one is refused.
    needs: tuple[str, Value] | None = None
    # Another option that cannot be set together with this one, and a sentence on why.
    refused_with: tuple[str, str] | None = None
    # Another option that, once set, leaves this one without effect.
    ignored_with: str | None = None
    # The numbers of seats at which it applies, if not all.
    sizes: tuple[int, ...] = ()
    # Another option and a value of it, with which this one applies at that option's sizes too.
    also_with: tuple[str, Value] | None = None
    # It changes the pack, or how that is dealt.
    shapes_deal: bool = False

    def applies_at(self, seats: int) -> bool:
        return not self.sizes or seats in self.sizes

    def allows(self, value: object) -> bool:
        if self.span:
            in_span = type(value) is int and self.span[0] <= value <= self.span[1]
            return in_span or (value is None and self.default is None)
        # By type as well, since `True == 1`.
        allowed = self.choices or (True, False)
        return any(type(value) is type(one) and value == one for one in allowed)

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
class Options(ABC):
    """Every game is played to a target, or for a number of hands, by some number of seats."""

    target: int
    hands: int | None
    seats: int

    @property
    @abstractmethod
    def pack(self) -> Cards: ...

    @property
    @abstractmethod
    def hand_size(self) -> int: ...

    @classmethod
    def rules(cls) -> dict[str, HouseRule]:
        return {option.name: option.metadata["rule"] for option in fields(cls)}

    @classmethod
    def read(cls, chosen: Mapping[str, Any]) -> Self:
        """As a record gives them: an option that does not apply at their size is refused."""
        rules, options = cls.rules(), cls.each_allowed(chosen)
        for name in options.changed():
            if not options.applies(name):
                raise Unreadable(f'The option "{name}" does not apply with {options.seats} seats.')
            if (needs := rules[name].needs) and getattr(options, needs[0]) != needs[1]:
                wanted = f'"{needs[0]}" is {json.dumps(needs[1])}'
                raise Unreadable(f'The option "{name}" means nothing unless {wanted}.')
            if (clash := rules[name].refused_with) and clash[0] in options.changed():
                raise Unreadable(f'The option "{name}" cannot go with "{clash[0]}". {clash[1]}')
        return options

    @classmethod
    def fitted(cls, chosen: Mapping[str, Any]) -> Self:
        """As a form gives them: such an option is dropped, so that a preset works at any size."""
        options = cls.each_allowed(chosen)
        return cls.read(options.at_size(options.seats).changed())

    @classmethod
    def each_allowed(cls, chosen: Mapping[str, Any]) -> Self:
        """Each checked by itself, whatever the others are."""
        rules = cls.rules()
        for name, value in chosen.items():
            if name not in rules:
                raise Unreadable(f'Unknown option "{name[:40]}". Choose from: {", ".join(rules)}.')
            if not rules[name].allows(value):
                raise Unreadable(f'The option "{name}" must be {rules[name].expected}.')
        return cls(**chosen)

    def applies(self, name: str) -> bool:
        """Whether the option has a meaning at this size of table."""
        rule = self.rules()[name]
        if rule.applies_at(self.seats):
            return True
        other = rule.also_with
        return other is not None and getattr(self, other[0]) == other[1] and self.applies(other[0])

    def at_size(self, seats: int) -> Self:
        """The same rules for that many seats, less those that do not apply there."""
        sized = replace(self, seats=seats)
        dropped: dict[str, Any] = {
            name: rule.default for name, rule in self.rules().items() if not sized.applies(name)
        }
        return replace(sized, **dropped)

    def lasting(self, hands: int) -> Self:
        return replace(self, hands=hands)

    def for_the_deal(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name, one in self.rules().items() if one.shapes_deal}

    def style(self) -> dict[str, Value]:
        """The options that a preset decides."""
        return {name: getattr(self, name) for name in self.rules() if name not in LENGTH_AND_SIZE}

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

    def explained(self) -> dict[str, str]:
        """A line on each of those that a stranger might not know: all but length and size."""
        rules = self.rules()
        return {
            name: rules[name].means.get(value, rules[name].about)
            for name, value in self.changed().items()
            if name not in LENGTH_AND_SIZE
        }


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    about: str
    options: Options
