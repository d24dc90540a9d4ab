// A seated guest's own name. An account is renamed on its own page.

import { part } from "../../web/elements.js";
import { postInPlace } from "../../web/posting.js";
import { live } from "../live.js";

/** @type {HTMLFormElement | null} */
const form = document.querySelector("form.room-name");
const input = form?.querySelector("input[name=name]");

export const mayRename = form !== null;

export function offerRename() {
  if (!form || !(input instanceof HTMLInputElement)) return;
  form.hidden = false;
  input.focus();
  input.select();
}

if (form) {
  postInPlace(form, () => {
    live.notify("Name saved.");
    // Closing it under someone who has moved on would shift what they are about to tap.
    if (!form.contains(document.activeElement)) return;
    form.hidden = true;
    part(document, ".room-title").focus();
  });
  // Whoever types a name and goes straight on to the link still means it.
  form.addEventListener("change", () => form.requestSubmit());
  live.on("room", ({ you }) => {
    if (you === null) form.hidden = true;
  });
}
