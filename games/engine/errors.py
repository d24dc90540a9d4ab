"""The ways the engine says no."""


class RulesError(ValueError):
    """The message is written for a player and names the cause."""


class Unreadable(RulesError):
    """Not an action, a card or an option at all."""


class Illegal(RulesError):
    """Understood, but against the rules here and now."""
