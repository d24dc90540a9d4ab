// A night's page: says what is new, marks your row, and takes you to your table when it is dealt.

import { filterByName } from "./finding.js";
import { countDown } from "./timer.js";
import { keepCurrent } from "./updates.js";
import { hasVisited } from "./visits.js";

const root = /** @type {HTMLElement} */ (document.getElementById("night"));
const status = /** @type {HTMLElement} */ (document.getElementById("news"));
/** @type {string[] | null} */
let known = null;

function tellTheNews() {
  const lines = [...root.querySelectorAll("[data-news]")].map((line) => line.textContent ?? "");
  const fresh = lines.filter((line) => known && !known.includes(line));
  if (fresh.length) status.textContent = fresh.join(". ");
  known = lines;
}

function goToMyTable() {
  const link = root.querySelector("[data-my-table]");
  // Only the first time, so that someone can come back here in mid-round and stay.
  if (link instanceof HTMLAnchorElement && !hasVisited(link.pathname)) location.assign(link.href);
}

// A refused form leaves its own address behind, where a reload would send it again.
history.replaceState(null, "", root.dataset.address);

root.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof HTMLAnchorElement) || !target.matches("#shortcuts a")) return;
  const search = /** @type {HTMLElement} */ (document.getElementById("find-a-name"));
  if (target.hash !== "#find" || !search.offsetParent) return;
  event.preventDefault();
  search.focus({ preventScroll: true });
  search.parentElement?.scrollIntoView();
});

const tick = countDown(root);

keepCurrent(root, () => {
  tick();
  filterByName();
  root.querySelector(`[data-person="${root.dataset.me}"]`)?.classList.add("own");
  tellTheNews();
  goToMyTable();
});
