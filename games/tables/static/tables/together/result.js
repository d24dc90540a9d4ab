// The end of a match among people: who has gone, new partners, and time to read the result.

import { button, element, part, smallButton } from "../../web/elements.js";
import { write } from "../../web/redrawing.js";
import { live } from "../live.js";
import { send } from "./asking.js";
import { hasPartners, namesAt, onRoom, people, sizeName } from "./sitters.js";

/** @import { Room } from "../types.js" */

const summary = part(document, ".felt-summary");
const note = element("p", "summary-gone");
const changer = smallButton("Change partners", () => send("rematch", { change_partners: true }));

/** @type {Node[] | null} The result as it was drawn, while the player may still be reading it. */
let unread = null;
/** Whether a match has ended while the felt is still showing its last cards. */
let undrawn = false;
let status = "";

/** @param {Room} room */
const hasMovedOn = (room) => room.status === "waiting" || room.status === "playing";

/** @param {Room} room */
function whoHasGone(room) {
  const gone = room.seats.flatMap(({ person, status }, seat) =>
    person && seat !== room.you && (status === "left" || !live.connected.includes(seat))
      ? [seat]
      : [],
  );
  if (!gone.length) return "";
  const [has, seats] = gone.length > 1 ? ["have", "those seats"] : ["has", "that seat"];
  const takers = room.allows.matchmade ? "New players or bots take" : "Bots play";
  return `${namesAt(room, gone)} ${has} gone. ${takers} ${seats} if you play again.`;
}

/** @param {Room} room */
function draw(room) {
  const over = room.status === "finished" && room.you !== null;
  const partners = room.change_partners ? "Partners will change." : "";
  const size = room.next_size && `The next starts in a moment, ${sizeName(room, room.next_size)}.`;
  write(note, [size || whoHasGone(room), partners].filter(Boolean).join(" "));
  note.hidden = !over || !note.textContent;
  changer.hidden =
    !over ||
    !room.allows.hosted ||
    !hasPartners(room) ||
    room.change_partners ||
    people(room).length < 2;
}

/**
 * @param {Room} room
 * @param {Node[]} result
 */
function keepOpen(room, result) {
  const word = live.table.terms.match_word;
  const kept = room.seats[room.you ?? -1]?.kept;
  const meanwhile =
    room.status === "waiting"
      ? "The table is choosing seats again."
      : `The next ${word} has begun${kept || room.you === null ? " without you" : ""}.`;
  const onward = button(
    "button primary large",
    () => [dialog.close(), kept && send("back")],
    kept ? "Join in" : "Continue",
  );
  const content = element("div", "stack", ...result);
  // Above the last hand's story, which would push them off a small screen.
  part(content, ".summary-scores").after(element("p", "notice", meanwhile), onward);
  const dialog = live.openDialog(`How the ${word} ended`, content);
}

note.role = "status";
part(summary, ".summary-foot").prepend(note);

live.onSummary((slot, state) => {
  const { room } = live;
  if (!state.winners.length || !room) return;
  const parts = summary.querySelectorAll(".summary-head h2, .summary-scores, .summary-story");
  const result = [...parts].map((one) => one.cloneNode(true));
  if (undrawn && hasMovedOn(room) && state.view.seat !== null) keepOpen(room, result);
  undrawn = false;
  if (room.status !== "finished" || room.you === null) return;
  slot.prepend(changer);
  unread = room.seats[room.you].ready ? null : result;
});

// Whoever taps on from the result has read it.
summary.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest(".summary-foot button, .moves-on")) unread = null;
});
changer.classList.add("moves-on");

live.on("room", (/** @type {Room} */ room) => {
  undrawn ||= status === "playing" && room.status === "finished";
  status = room.status;
  if (room.status === "finished" && !room.seats[room.you ?? -1]?.ready) return;
  const changedItThemselves = document.querySelector("#waiting-room :focus, dialog[open] #setup");
  if (unread && hasMovedOn(room) && !changedItThemselves) keepOpen(room, unread);
  unread = null;
});
onRoom(draw);
