// A night's result: hands it to the phone's own sharing, or else copies it.

import { copyFrom } from "../web/copying.js";

async function share() {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("to-share"));
  if (navigator.share) return navigator.share({ text: box.value }).catch(() => {});
  box.hidden = false;
  const said = (await copyFrom(box)) ? "Copied." : "Copy the selected lines.";
  document.getElementById("shared")?.replaceChildren(said);
}

document.querySelector("[data-share]")?.addEventListener("click", share);
