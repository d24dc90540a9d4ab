// Asking the table for something, and asking the player first.

import { button, element } from "../elements.js";
import { live } from "../live.js";

/**
 * @param {string} type
 * @param {object} [fields]
 */
export function send(type, fields) {
  const sent = live.send({ type, ...fields });
  if (!sent) live.notify("You are offline. Try again in a moment.");
  return sent;
}

/**
 * A dialog with one button for each answer. Closing it answers nothing.
 * @param {string} question
 * @param {{label: string, about: string, style?: string, onClick: () => void}[]} answers
 */
export function choose(question, answers) {
  const buttons = answers.map(({ label, about, style = "", onClick }) =>
    button(
      `button room-answer ${style}`,
      () => [dialog.close(), onClick()],
      element("b", "", label),
      element("span", "", about),
    ),
  );
  const dialog = live.openDialog(question, element("div", "room-answers", ...buttons));
}
