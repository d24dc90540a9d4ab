/** Copies the link to these rules. Over plain HTTP there is no clipboard, so it is selected too. */

import { part } from "../tables/elements.js";

const link = /** @type {HTMLInputElement} */ (part(document, "#link"));
const status = part(document, "[data-copied]");

part(document, "[data-copy]").addEventListener("click", async () => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    status.textContent = "Link copied.";
  } catch {
    status.textContent = "The link is selected: copy it from there.";
  }
});
