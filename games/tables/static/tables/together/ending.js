// How long the table plays: "until we stop", and the host's calls that end a match.

import { part, smallButton } from "../../web/elements.js";
import { live } from "../live.js";
import { choose, postToTable, send } from "./asking.js";
import { hosting, onRoom } from "./sitters.js";

/** @import { Room } from "../types.js" */

const word = live.table.terms.match_word;
const menuItem = live.addMenuItem({ label: `End the ${word}…`, onClick: askHow });
const CALLS = [
  {
    label: "Last hand",
    about: "Stop after the hand in play or, between hands, the next.",
    onClick: () => send("last", { what: "hand" }),
  },
  {
    label: "Last round",
    about: "Stop once everyone has dealt equally often.",
    onClick: () => send("last", { what: "round" }),
  },
];
const callButtons = CALLS.map(({ label, onClick }) => smallButton(label, onClick));
let lengthChosen = false;

function askHow() {
  choose(`End the ${word}?`, [
    ...CALLS,
    {
      label: "End it now",
      about: "Back to the seats, to start another. Finished hands stay in your history.",
      style: "danger",
      onClick: () => send("end_match"),
    },
  ]);
}

/**
 * Tavern stakes can reach a target in three hands.
 * @param {Room} room
 */
function offerAnEvening(room) {
  lengthChosen ||= room.until_we_stop || "target" in room.options || "hands" in room.options;
  if (!hosting(room) || room.match || room.preset !== "Tavern" || lengthChosen) return null;
  const evening = () => postToTable("settings", { until_we_stop: "true" });
  const race = () => {
    lengthChosen = true;
    live.banner("length", null);
  };
  const target = `To ${part(document, ".room-rules").dataset.target} ${live.table.terms.score_word}s`;
  return {
    text: "How long?",
    actions: [
      { label: "Until we stop", onClick: evening },
      { label: target, onClick: race },
    ],
  };
}

menuItem.hidden = true;
onRoom((room) => {
  menuItem.hidden = !hosting(room) || room.status !== "playing";
  for (const button of callButtons) button.hidden = menuItem.hidden || !live.state?.view.open_ended;
  live.banner("length", offerAnEvening(room));
}, "state");
live.onSummary((slot) => live.room?.until_we_stop && slot.append(...callButtons));
