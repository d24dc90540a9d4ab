// At a night's table: the way back to the night, taken for you when the round is over.

import { live } from "../tables/live.js";
import { part } from "../web/elements.js";
import { ask } from "../web/posting.js";
import { noteVisit } from "./visits.js";

/** Long enough to read the last hand. Whoever touches the summary stays until the next draw. */
const BACK_AFTER_MS = 12_000;
const LOOK_FOR_A_DRAW_MS = 5000;

const link = /** @type {HTMLAnchorElement} */ (part(document, "#to-the-night"));
const goBack = () => location.assign(link.href);
let leaving = false;

async function followTheNextDraw() {
  const night = await ask(`${link.href}night.json`).catch(() => null);
  /** @type {{url: string | null}[] | undefined} */
  const tables = night?.rounds?.at(-1)?.tables;
  if (tables?.every(({ url }) => url !== location.pathname)) goBack();
}

function leaveSoon() {
  leaving = true;
  const timer = setTimeout(goBack, BACK_AFTER_MS);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => clearTimeout(timer));
  setInterval(followTheNextDraw, LOOK_FOR_A_DRAW_MS);
}

live.addMenuItem({ label: "The night’s standings", href: link.href });

live.on("room", (/** @type {import("../tables/types.js").Room} */ room) => {
  if (room.you !== null) noteVisit(location.pathname);
  if (room.status === "closed") goBack();
  const actions = [{ label: link.text, href: link.href }];
  const text = `Watching ${link.dataset.place}`;
  live.banner("night", room.you === null ? { text, actions } : null);
});

live.table.afterMatch = { label: link.text, onClick: goBack };

live.onSummary((_, state) => {
  if (state.winners.length && !leaving) leaveSoon();
});
