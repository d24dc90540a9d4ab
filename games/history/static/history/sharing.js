import { copyFrom } from "../web/copying.js";
import { part } from "../web/elements.js";

/**
 * Copies the text, and shows it too: a page served over plain HTTP has no clipboard.
 * @param {HTMLElement} field
 * @param {string} text
 * @param {string} noun What to call it: "link".
 */
export async function copy(field, text, noun) {
  const input = /** @type {HTMLInputElement} */ (part(field, "input, textarea"));
  field.hidden = false;
  input.value = text;
  input.focus();
  input.select();
  const copied = await copyFrom(input);
  part(field, "span").textContent = copied ? `The ${noun} is copied` : `Copy this ${noun}`;
}
