// Copies the link by which a player chooses a new password.

import { copyFrom } from "../../web/copying.js";

const link = /** @type {HTMLInputElement} */ (document.querySelector(".reset-link input"));
const status = /** @type {HTMLElement} */ (document.querySelector(".reset-link [role=status]"));

document.querySelector(".reset-link button")?.addEventListener("click", async () => {
  status.textContent = (await copyFrom(link)) ? "Copied." : "Copy the selected link.";
});
