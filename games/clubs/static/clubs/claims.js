// An organiser who is playing hears at their table that someone wants to be let in.

import { live } from "../tables/live.js";
import { part } from "../web/elements.js";
import { ask, messageOf, post } from "../web/posting.js";

const LOOK_MS = 4000;

const night = /** @type {HTMLAnchorElement} */ (part(document, "#to-the-night")).href;
/** @type {number | undefined} */
let shown;

async function look() {
  const answer = await ask(`${night}claims.json`).catch(() => null);
  const [claim] = answer?.claims ?? [];
  if (!answer || claim?.id === shown) return;
  shown = claim?.id;
  if (!claim) return live.banner("claim", null);
  /** @param {string} word */
  const reply = (word) => () =>
    post(`${night}claim/`, { [word]: claim.id }).then(look, (error) =>
      live.notify(messageOf(error)),
    );
  live.banner("claim", {
    text: `Someone says they are ${claim.name}, on another device.`,
    actions: [
      { label: "Let them in", onClick: reply("yes") },
      { label: "No", onClick: reply("no") },
    ],
  });
}

setInterval(look, LOOK_MS);
look();
