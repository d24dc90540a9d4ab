// The rules and settings of a private table: in words for everyone, and as forms for the host.

import { part } from "../../web/elements.js";
import { postInPlace } from "../../web/posting.js";
import { live } from "../live.js";

/** @import { Room } from "../types.js" */

const rulesForm = /** @type {HTMLFormElement} */ (part(document, "#setup"));
const settingsForm = /** @type {HTMLFormElement} */ (part(document, "#settings"));

/** @param {Room} room */
export function houseRules(room) {
  const { target, hands, seats: _, ...style } = room.rules;
  const name = room.preset ?? "House";
  // The usual length is no house rule, but it is the first thing a guest wants to know.
  const usual = `Play to ${part(document, ".room-rules").dataset.target} ${live.table.terms.score_word}s`;
  const length = room.until_we_stop ? "Until we stop" : (hands ?? target ?? usual);
  return { name: `${name} rules`, length, rules: [length, ...Object.values(style)] };
}

/** @param {Room} room */
export function tableRules(room) {
  return [
    room.clock ? `${room.clock} seconds a turn` : "No turn clock",
    room.hints ? "Hints allowed" : "No hints",
    `Bots play at ${room.level} level`,
    ...(room.pace === "normal" ? [] : [`Pace: ${room.pace}`]),
    ...(room.watchers_write ? ["Watchers may chat"] : []),
  ];
}

export async function openRules() {
  // Few people open it, and a first visit should be light.
  await import("../../rules/chooser.js");
  const { room } = live;
  if (!room) return;
  for (const option of rulesForm.querySelectorAll("fieldset")) {
    const { option: name, default: usual } = option.dataset;
    if (name) set(part(option, "[name]"), String(room.options[name] ?? usual).toLowerCase());
  }
  open(rulesForm, "Rules", room);
  part(rulesForm, ".chooser").dispatchEvent(new Event("input", { bubbles: true }));
}

export function openSettings() {
  const { room } = live;
  if (room) open(settingsForm, "Table settings", { ...room, call: room.call?.url });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} title
 * @param {Record<string, unknown>} room
 */
function open(form, title, room) {
  for (const control of form.querySelectorAll("[data-from-room]")) {
    set(control, room[control.getAttribute("name") ?? ""] ?? "");
  }
  part(form, "[role=alert]").hidden = true;
  live.openDialog(title, form);
}

/**
 * @param {Element} control
 * @param {unknown} value
 */
function set(control, value) {
  const text = String(value);
  if (control instanceof HTMLSelectElement) {
    // Another client may have chosen a value that this form does not offer.
    if (![...control.options].some((each) => each.value === text))
      control.add(new Option(text, text));
    control.value = text;
  } else if (control instanceof HTMLInputElement) {
    if (control.type === "checkbox") control.checked = text === "true";
    else control.value = text;
  }
}

for (const form of [rulesForm, settingsForm])
  postInPlace(form, () => form.closest("dialog")?.close());
// Tavern stakes can reach a target in three hands.
rulesForm.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "preset" && target.value === "tavern") {
    rulesForm.until_we_stop.checked = true;
  }
});
