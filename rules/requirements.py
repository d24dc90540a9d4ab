"""What must hold of the other house rules before one can be chosen, and how to say so."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from games.engine.cards import listed
from games.engine.options import HouseRule, Value
from games.tables.without_script import as_field

Rules = Mapping[str, HouseRule]
# For each of some options, the values that will do.
Case = Mapping[str, Iterable[Value]]


@dataclass(frozen=True, slots=True)
class Requirement:
    # It is met in any one of these.
    cases: list[Case]
    why: str
    # While it is not met the rule is out of sight, and keeps its value. Otherwise it is reset.
    hides: bool = False

    @property
    def as_json(self) -> str:
        return json.dumps(
            [{name: list(map(as_field, case[name])) for name in case} for case in self.cases]
        )


def requirements(rules: Rules, name: str) -> Iterator[Requirement]:
    rule = rules[name]
    if rule.sizes:
        yield _of_size(rules, rule)
    if rule.ignored_with:
        why = f"Not used when {_quoted(rules[rule.ignored_with].label)} is set."
        yield Requirement([_left_alone(rules, rule.ignored_with)], why, hides=True)
    if rule.needs:
        other, value = rule.needs
        yield Requirement([{other: [value]}], f"Only with {_quoted(rules[other].phrase(value))}.")
    for one, declared in rules.items():
        if declared.refused_with and name in (one, declared.refused_with[0]):
            other = declared.refused_with[0] if name == one else one
            why = f"Not with {_quoted(rules[other].label)}. {declared.refused_with[1]}"
            yield Requirement([_left_alone(rules, other)], why)


def _of_size(rules: Rules, rule: HouseRule) -> Requirement:
    cases: list[Case] = [{"seats": rule.sizes}]
    why = (
        f"Only for {listed([rules['seats'].choices[seats] for seats in rule.sizes], 'or')} players"
    )
    if rule.also_with:
        other, value = rule.also_with
        cases.append({"seats": rules[other].sizes, other: [value]})
        why += f", or with {_quoted(rules[other].phrase(value))}"
    return Requirement(cases, f"{why}.", hides=True)


def _left_alone(rules: Rules, name: str) -> Case:
    return {name: [rules[name].default]}


def _quoted(words: str) -> str:
    return f"“{words}”"
