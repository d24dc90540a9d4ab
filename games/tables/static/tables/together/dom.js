// What the room's modules need beyond the table's own elements.

import { csrfToken } from "../../web/csrf.js";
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

/**
 * Writing the same words again would make a screen reader repeat them.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Logging in from another tab replaces the token that the form was drawn with.
 * @param {HTMLFormElement} form
 */
export function refreshToken(form) {
  const token = csrfToken();
  if (token) form.csrfmiddlewaretoken.value = token;
}

/**
 * Replace a list's rows, if they differ, keeping the focus on the button in the same position.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function redraw(list, rows) {
  if (list.innerHTML === rows.map((row) => row.outerHTML).join("")) return;
  const focused = [...list.querySelectorAll("button")].findIndex((each) => each.matches(":focus"));
  list.replaceChildren(...rows);
  if (focused < 0) return;
  const buttons = list.querySelectorAll("button");
  if (!buttons.length) list.tabIndex = -1;
  (buttons[focused] ?? buttons[0] ?? list).focus();
}
