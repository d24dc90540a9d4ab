// Follows the grading of a player's hands. The page never changes under someone reading it.

import { part } from "../tables/elements.js";
import { post } from "../web/posting.js";

const POLL_MS = 1500;

const root = part(document, ".coaching-grading");
const bar = /** @type {HTMLProgressElement} */ (part(root, "progress"));
const status = part(root, "[role=status]");
const reassurance = status.textContent;

/** @param {string | null} text */
function say(text) {
  if (status.textContent !== text) status.textContent = text;
}

async function follow() {
  try {
    const { done, total } = await post(root.dataset.url ?? "");
    [bar.max, bar.value] = [total, done];
    part(root, ".coaching-count").textContent = `${done} of ${total}`;
    say(done < total ? reassurance : "All your hands are graded.");
    part(root, "a").hidden = done < total;
    if (done >= total) return;
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
  }
  setTimeout(follow, POLL_MS);
}

follow();
