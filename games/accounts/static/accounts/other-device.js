import { copyFrom } from "../web/copying.js";
import { part } from "../web/elements.js";

const link = /** @type {HTMLInputElement} */ (part(document, "#device-link"));
const button = part(document, "#device-copy");

link.addEventListener("focus", () => link.select());
button.hidden = false;
button.addEventListener("click", async () => {
  button.textContent = (await copyFrom(link)) ? "Copied" : "Selected";
});
