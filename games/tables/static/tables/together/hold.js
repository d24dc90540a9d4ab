// Time to talk: holding the summary of a hand, and pausing the clock.

import { button, element, part } from "../../web/elements.js";
import { write } from "../../web/redrawing.js";
import { live } from "../live.js";
import { send } from "./asking.js";
import { namesAt, onRoom, people } from "./sitters.js";

/** @import { Room } from "../types.js" */

const summary = part(document, ".felt-summary");
const holders = element("p");
const toggle = button("button", () => hold(!holding()));
const row = element("div", "summary-hold", holders, toggle);
const pauser = live.addButton({
  label: "Pause the clock",
  icon: "pause",
  onClick: () => send("pause", { paused: true }),
});

/** Whether it was opening everyone's cards that asked for the hold, so that closing them ends it. */
let forTheCards = false;

function holding() {
  const { room } = live;
  return room?.seats[room.you ?? -1]?.holding ?? false;
}

/** @param {boolean} wanted */
function hold(wanted) {
  forTheCards = false;
  send("hold", { hold: wanted });
}

/** @param {Room} room */
function draw(room) {
  const playing = room.status === "playing" && room.you !== null;
  row.hidden = !(playing && room.allows.hold && people(room).length > 1);
  const others = room.seats.flatMap(({ holding }, seat) =>
    holding && seat !== room.you ? [seat] : [],
  );
  const own = holding() ? "The deal waits for you." : "";
  write(holders, others.length ? `Held by ${namesAt(room, others)}.` : own);
  write(toggle, holding() ? "Ready" : "Hold");
  toggle.classList.toggle("primary", holding());

  pauser.hidden = !(playing && room.allows.pause && room.clock && !room.paused);
  const resume = { label: "Resume", onClick: () => send("pause", { paused: false }) };
  const paused = { text: "The clock is paused.", actions: playing ? [resume] : [] };
  live.banner("paused", room.paused ? paused : null);
}

row.hidden = pauser.hidden = true;
holders.role = "status";
part(summary, ".summary-foot").append(row);
summary.addEventListener(
  "toggle",
  ({ target }) => {
    if (row.hidden || !(target instanceof HTMLDetailsElement)) return;
    if (target.open ? holding() : !forTheCards) return;
    hold(target.open);
    forTheCards = target.open;
  },
  true,
);
onRoom(draw);
