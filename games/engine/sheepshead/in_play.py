"""The moments at which Sheepshead's house rules come into play, for telling a player so."""

from games.engine.hand import MISDEAL
from games.engine.sheepshead.hand import BURY, CALL, CRACK, PICK, RECRACK, SheepsheadHand


def rules_in_play(hand: SheepsheadHand, seat: int | None) -> dict[str, object]:
    phase, result = hand.phase, hand.result
    own_bid = seat is not None and seat == hand.to_act and phase in (PICK, CALL, CRACK)
    offered = " ".join(hand.legal()) if own_bid else ""
    picking = phase in (BURY, CALL) and seat == hand.picker
    tags, lost = (result.tags, not result.made) if result else ((), False)
    return {
        "four_handed": True,
        "trump_suit": True,
        "misdeal": phase == MISDEAL,
        "all_pass": hand.picker is None and len(hand.bids) >= len(hand.playing) - 1,
        "partner": picking or hand.called,
        "strict_call": picking or hand.called,
        "call_up": hand.called not in (None, "JD") or any(f"J{suit}" in offered for suit in "HSC"),
        "blitz": hand.blitzes or "blitz" in offered,
        "cracking": phase == CRACK,
        "partner_recrack": phase == RECRACK and hand.to_act != hand.picker,
        "max_double": 1 << len(hand.raised) == hand.options.max_double,
        "schneider_at": result and result.marks,
        "double_on_the_bump": "bump" in tags,
        "picker_pays_all": lost and "no-tricker" in tags and hand.partner is not None,
    }
