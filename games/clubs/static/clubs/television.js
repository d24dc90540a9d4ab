// The television's page. What does not fit is shown a screenful at a time.

import { countDown } from "./timer.js";
import { keepCurrent } from "./updates.js";

const PAGE_MS = 8000;
const OVERLAP = 0.85;

const root = /** @type {HTMLElement} */ (document.getElementById("night"));

function turnPages() {
  for (const list of root.querySelectorAll("[data-pages]:not(:focus)")) {
    const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
    list.scrollTop = atEnd ? 0 : list.scrollTop + list.clientHeight * OVERLAP;
  }
}

/** A laptop on the television would otherwise dim in mid-round. It needs HTTPS. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

keepCurrent(root, countDown(root));
setInterval(turnPages, PAGE_MS);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
