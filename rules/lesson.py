"""A guided hand: a fixed deal and script, played through the engine for the real table to draw."""

from dataclasses import dataclass
from typing import Any

from games.engine.actions import Action
from games.engine.game import Match
from games.tables import frames

LEARNER = 0


@dataclass(frozen=True, slots=True)
class Step:
    """What the coach says first, and the action that follows it."""

    action: Action | None
    coach: str = ""
    # What a learner who does something else is told.
    nudge: str = ""


def say(coach: str) -> Step:
    return Step(None, coach)


@dataclass(frozen=True, slots=True)
class GuidedHand:
    deal: Match
    others: tuple[str, ...]
    steps: tuple[Step, ...]
    farewell: str

    def script(self, pace: str) -> dict[str, Any]:
        """For coach.js. A beat with `expects` waits for the learner to do just that."""
        match, seq, beats = self.deal, 0, []
        for step in (*self.steps, say(self.farewell)):
            expects = step.action if match.to_act == LEARNER else None
            state = frames.position(match, LEARNER, seq=seq)
            if not expects:
                state["legal"] = ()
            beats.append(
                {"state": state, "coach": step.coach, "expects": expects, "nudge": step.nudge}
            )
            if step.action:
                match, seq = match.act(step.action), seq + 1
        seats = [{"name": "You", "bot": False}, *({"name": n, "bot": True} for n in self.others)]
        return {"room": {"seats": seats, "you": LEARNER, "pace": pace}, "beats": beats}
