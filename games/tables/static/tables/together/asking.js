// Asking the table for something, and asking the player first.

import { button, element } from "../../web/elements.js";
import { messageOf, post } from "../../web/posting.js";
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
 * @param {string} route Under the table's own address.
 * @param {Record<string, string>} fields
 * @returns {Promise<boolean>} Whether it was done. If not, the player has been told why.
 */
export async function postToTable(route, fields) {
  try {
    await post(`/t/${live.code}/${route}/`, fields);
    return true;
  } catch (error) {
    live.notify(messageOf(error));
    return false;
  }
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
