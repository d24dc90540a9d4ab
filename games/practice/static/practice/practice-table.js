// Practice at the live table: Take back, starting again, and the way back to where it was opened.

import { live } from "../tables/live.js";
import { button } from "../web/elements.js";
import { ask, messageOf, post } from "../web/posting.js";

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

/** Opened from a replay, the seats keep the names that they have there. */
async function borrowNames() {
  const { pathname, searchParams } = new URL(about.back ?? "/", location.href);
  if (!searchParams.has("step")) return;
  const hand = Number(searchParams.get("hand")) - 1;
  // If the replay has gone, the bots play under their own.
  const steps = await ask(`${pathname}steps.json?hand=${hand}&seat=0`).catch(() => null);
  if (steps) live.table.borrowNames(steps.room.seats);
}

live.preparing.push(borrowNames());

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
