// The rules of a private table: in words for everyone, and as a form for the host.

import { part } from "../table/elements.js";
import { live } from "../table/live.js";
import { postInPlace } from "./posting.js";

/** @typedef {import("../table/types.js").Room} Room */

const form = /** @type {HTMLFormElement} */ (part(document, "#setup"));
postInPlace(form, () => form.closest("dialog")?.close());

/** @param {Room} room */
export function houseRules(room) {
  const rules = Object.values(room.rules);
  const name = room.preset ?? (rules.length ? "House" : "Standard");
  // The usual length is no house rule, but it is the first thing a guest wants to know.
  const usual = `Play to ${part(document, ".room-rules").dataset.target} ${live.table.terms.score_word}s`;
  const length = "target" in room.rules || "hands" in room.rules ? [] : [usual];
  return { name: `${name} rules`, rules: [...length, ...rules] };
}

/** @param {Room} room */
export function tableRules(room) {
  return [
    room.clock ? `${room.clock} seconds a turn` : "No turn clock",
    room.hints ? "Hints allowed" : "No hints",
    `Bots play at ${room.level} level`,
    ...(room.pace === "normal" ? [] : [`Pace: ${room.pace}`]),
  ];
}

export function openSetup() {
  const room = live.room;
  if (!room) return;
  for (const option of form.querySelectorAll("fieldset")) {
    const name = option.dataset.option;
    if (name)
      set(
        /** @type {HTMLInputElement} */ (part(option, "[name]")),
        room.options[name] ?? option.dataset.default,
      );
  }
  set(form.clock, room.clock ?? "");
  set(form.pace, room.pace);
  set(form.hints, room.hints);
  form.level.value = room.level;
  part(form, "[role=alert]").hidden = true;
  live.openDialog("Rules and clock", form);
  part(form, ".chooser").dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {unknown} value
 */
function set(control, value) {
  const text = String(value);
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    control.checked = text === "true";
    return;
  }
  // Another client may have chosen a value that this form does not offer.
  if (
    control instanceof HTMLSelectElement &&
    ![...control].some((each) => each.getAttribute("value") === text)
  ) {
    control.add(new Option(text, text));
  }
  control.value = text;
}
