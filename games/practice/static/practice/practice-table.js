// Practice at the live table: Take back, starting again, and the way back to where it was opened.

import { button } from "../tables/elements.js";
import { live } from "../tables/live.js";
import { messageOf, post } from "../web/posting.js";

const about = /** @type {SVGElement} */ (document.querySelector("#practice-table")).dataset;
const begins = "begins" in about;
const leave = {
  label: begins ? "Back to where you were" : "See par for these deals",
  onClick: () => location.assign(about.back ?? "/"),
};
const takeBack = { label: "Take back", onClick: () => goBack("take-back", "Taken back.") };
const startAgain = () => goBack("again", "Started again.");
const redeal = () => goBack("again", "Started again, with the unseen cards dealt afresh.", true);
const againWays = [
  { label: "Start again", onClick: startAgain },
  { label: "Deal unseen cards afresh", onClick: redeal },
];

/** What to say once the table has gone back. */
let news = "";
let match = 0;

/**
 * @param {string} route
 * @param {string} done
 */
async function goBack(route, done, afresh = false) {
  news = done;
  try {
    await post(`/t/${live.code}/${route}/`, { match: `${live.room?.match}`, afresh: `${afresh}` });
  } catch (error) {
    news = "";
    live.notify(messageOf(error));
  }
}

const takeBackButton = live.addButton({ ...takeBack, icon: "take-back", key: "u" });
takeBackButton.dataset.repeats = "";
const controls = [takeBackButton, ...[...(begins ? againWays : []), leave].map(live.addMenuItem)];
live.table.afterMatch = leave;

live.on("room", (room) => {
  for (const control of controls) control.hidden = room.you === null || room.status === "closed";
  const subtitle = document.querySelector(".bar-title p");
  if (subtitle) subtitle.textContent = "Practice";
});

live.on("state", (state) => {
  if (news && state.match !== match) live.notify(news);
  match = state.match;
});

live.on("presence", () => {
  const text = "These cards are from today’s deals, so only their player sees them.";
  live.banner("private", live.room?.you === null && !live.state ? { text } : null);
});

live.onSummary((slot, state) => {
  if (state.seat === null || !begins) return;
  slot.prepend(
    button("button small", startAgain, "Start again"),
    button("button small", redeal, "Deal afresh"),
  );
});
