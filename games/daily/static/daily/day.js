// A day's results: fills in what the expert is still working out, and shares the lines.

import { copyFrom } from "../web/copying.js";
import { part } from "../web/elements.js";

const LOOK_EVERY_MS = 2000;
const MOST_LOOKS = 150;

const day = part(document, "#day");

async function fillIn() {
  for (let looks = 0; "pending" in day.dataset && looks < MOST_LOOKS; looks++) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    const response = await fetch(location.href).catch(() => null);
    if (!response?.ok) continue;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if ("pending" in part(fresh, "#day").dataset) continue;
    delete day.dataset.pending;
    for (const id of ["#result", "#hands", "#share", "#list"]) {
      const filled = fresh.querySelector(id);
      if (filled) day.querySelector(id)?.replaceWith(filled);
    }
    part(document, "#filled-in").textContent = `Ready: ${part(day, "h1").textContent}.`;
  }
}

async function share() {
  const lines = part(day, ".daily-share");
  const text = lines.textContent ?? "";
  if (navigator.share) return navigator.share({ text }).catch(() => {});
  const copied = await copyFrom(lines);
  part(day, "#share [role=status]").textContent = copied ? "Copied." : "Copy the selected lines.";
}

day.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-share]")) share();
});
fillIn();
