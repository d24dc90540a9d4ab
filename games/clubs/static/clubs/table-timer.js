// At a night's table, the time that is left of the round.

import { part } from "../web/elements.js";
import { ask } from "../web/posting.js";
import { showTimeLeft } from "./timer.js";

/** An organiser may add some minutes. */
const LOOK_MS = 15_000;
const TICK_MS = 250;

const night = /** @type {HTMLAnchorElement} */ (part(document, "#to-the-night")).href;
const timer = part(document, "#time-left");
/** @type {number | null} */
let endsAt = null;

async function look() {
  const answer = await ask(`${night}timer.json`).catch(() => null);
  if (answer) endsAt = answer.seconds === null ? null : Date.now() + 1000 * answer.seconds;
}

function tick() {
  timer.hidden = endsAt === null;
  if (endsAt !== null) showTimeLeft(timer, (endsAt - Date.now()) / 1000);
}

part(document, ".bar-title").after(timer);
setInterval(look, LOOK_MS);
setInterval(tick, TICK_MS);
look();
