// A night's result: hands it to the phone's own sharing, or else copies it.

import { copyFrom } from "../web/copying.js";

async function share() {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("to-share"));
  if (navigator.share) return navigator.share({ text: box.value }).catch(() => {});
  box.hidden = false;
  const copied = await copyFrom(box);
  box.hidden = copied;
  const said = copied ? "Copied, to paste anywhere." : "Copy the selected lines.";
  document.getElementById("shared")?.replaceChildren(said);
}

document.querySelector("[data-share]")?.addEventListener("click", share);
