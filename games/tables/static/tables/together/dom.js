// What the room's modules need beyond the table's own elements.

import { button } from "../elements.js";

/**
 * @param {string} text
 * @param {() => void} onClick
 * @param {string} [label] what it does, where the text relies on what is around it
 */
export function smallButton(text, onClick, label) {
  const made = button("button small", onClick, text);
  if (label) made.setAttribute("aria-label", label);
  return made;
}
