// Follows the grading of a player's hands, and brings in the new figures when it is done.

import { part } from "../web/elements.js";
import { messageOf, post } from "../web/posting.js";
import { redraw, write } from "../web/redrawing.js";

const POLL_MS = 1500;

const root = part(document, ".coaching-grading");
const bar = /** @type {HTMLProgressElement} */ (part(root, "progress"));
const status = part(root, "[role=status]");
const reassurance = status.textContent ?? "";

async function showNewFigures() {
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok) throw new Error("The new figures could not be fetched. Trying again…");
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  redraw(part(document, "#figures"), ...part(fresh, "#figures").childNodes);
}

async function follow() {
  try {
    const { done, total } = await post(root.dataset.url ?? "");
    [bar.max, bar.value] = [total, done];
    part(root, ".coaching-count").textContent = `${done} of ${total}`;
    if (done >= total) {
      await showNewFigures();
      return write(status, "All your hands are graded.");
    }
    write(status, reassurance);
  } catch (error) {
    write(status, messageOf(error));
  }
  setTimeout(follow, POLL_MS);
}

follow();
