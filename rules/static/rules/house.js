/** Copies the link to these rules. Over plain HTTP there is no clipboard, so it is selected too. */

import { copyFrom } from "../web/copying.js";
import { part } from "../web/elements.js";

const link = /** @type {HTMLInputElement} */ (part(document, "#link"));
const status = part(document, "[data-copied]");

part(document, "[data-copy]").addEventListener("click", async () => {
  link.select();
  const copied = await copyFrom(link);
  status.textContent = copied ? "Link copied." : "The link is selected: copy it from there.";
});
