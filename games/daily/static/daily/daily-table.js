// Today's deals at the live table: the way to the result, and what a watcher sees instead.

import { live } from "../tables/live.js";
import { fromTemplate } from "../tables/page-controls.js";
import { part } from "../web/elements.js";

const { result = "" } = part(document, "#daily-table").dataset;
const noPeeking = fromTemplate("daily-table");

live.table.afterMatch = { label: "See your result", onClick: () => location.assign(result) };

function label() {
  const { room, table } = live;
  const hand = table.shown ? `${table.shown.view.hand + 1} of ${room?.options.hands}` : "";
  part(document, ".bar-title p").textContent = hand ? `Daily deal ${hand}` : "Daily deals";
}

const waiting = /** @type {HTMLTemplateElement} */ (part(document, "#expert-notice"));
const whyBotsWait = waiting.content.textContent?.trim();
if (whyBotsWait) live.notify(whyBotsWait);

live.on("room", label);
live.on("shown", label);

// A watcher is sent no state until the day is over. Presence comes just after any that is sent.
live.on("presence", () => {
  if (live.room?.you === null && !live.state) live.cover(noPeeking, true);
});
live.on("state", () => live.cover(noPeeking, false));
