// Keeps "who is waiting" fresh while the page is being looked at.

import { redraw } from "../web/redrawing.js";

const EVERY_MS = 5000;

async function refresh() {
  if (document.hidden) return;
  try {
    const response = await fetch("/queue/");
    /** @type {Record<string, string>} */
    const drawn = await response.json();
    for (const [game, markup] of Object.entries(drawn)) {
      const [list, fresh] = [
        document.getElementById(`lobby-${game}`),
        document.createElement("div"),
      ];
      fresh.innerHTML = markup;
      if (list) redraw(list, ...fresh.childNodes);
    }
  } catch {
    // Offline for a moment: the last list stands until the next try.
  }
}

setInterval(refresh, EVERY_MS);
document.addEventListener("visibilitychange", refresh);
