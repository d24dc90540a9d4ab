// A score that is sent with no signal is kept on the phone, and sent again until it arrives.

import { inTurn, post, postAndGo, Unreachable } from "../web/posting.js";
import { write } from "../web/redrawing.js";
import { recall, remember } from "../web/storage.js";

const GIVE_UP_ON_ONE_MS = 10_000;
const AGAIN_MS = 4000;

/** @typedef {{fields: Record<string, string>, words: string}} Score */

const notice = /** @type {HTMLElement} */ (document.getElementById("unsent"));
const { address = "", night = "" } = notice.dataset;
const STORED = `unsent scores ${night}`;
/** @type {Record<string, Score>} By round and table. Held here too, for want of storage. */
const unsent = recall(STORED) ?? {};

/** @param {string} text */
function say(text) {
  notice.hidden = !text;
  write(notice, text);
}

function sayWhatIsKept() {
  const scores = Object.values(unsent).map(({ words }) => words);
  say(
    scores.length ? `No signal. Kept on this phone, to send by itself: ${scores.join("; ")}.` : "",
  );
}

/**
 * @param {string} place
 * @param {Record<string, string>} more
 * @returns {Promise<unknown>} What went wrong, if anything.
 */
async function send(place, more = {}) {
  const [score, patience] = [unsent[place], new AbortController()];
  setTimeout(() => patience.abort(), GIVE_UP_ON_ONE_MS);
  const fault = await post(address, { ...score.fields, ...more }, { signal: patience.signal }).then(
    () => null,
    (error) => error,
  );
  if (!(fault instanceof Unreachable) && unsent[place] === score) delete unsent[place];
  remember(STORED, unsent);
  return fault;
}

async function sendWhatIsKept() {
  for (const [place, { words, fields }] of Object.entries(unsent)) {
    const fault = await send(place, { late: "1" });
    if (fault instanceof Unreachable) return sayWhatIsKept();
    if (fault) return postAndGo(address, { ...fields, late: "1" });
    say(`Sent: ${words}.`);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Score}
 */
function scoreIn(form, button) {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const { csrfmiddlewaretoken, once, ...fields } = Object.fromEntries(entries);
  if (button instanceof HTMLButtonElement && button.name) fields[button.name] = button.value;
  const sides = [...form.querySelectorAll("[name^=score-]")].map((box) => {
    const name = box.getAttribute("name") ?? "";
    const sign = fields[name.replace("score", "sign")] === "-" ? "−" : "";
    return `${form.querySelector(`[for="${box.id}"]`)?.textContent} ${sign}${fields[name]}`;
  });
  return { fields, words: `round ${fields.round}, table ${fields.table} (${sides.join(", ")})` };
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || !form.matches("[data-score]")) return;
  if (submitter?.matches("[name=clear]")) return;
  event.preventDefault();
  const score = scoreIn(form, submitter);
  const place = `${score.fields.round}.${score.fields.table}`;
  unsent[place] = score;
  remember(STORED, unsent);
  inTurn(async () => {
    if (unsent[place] !== score) return;
    const fault = await send(place);
    if (!fault) return location.assign(night);
    // The site's own page explains a refusal, and holds what was typed.
    if (!(fault instanceof Unreachable)) return postAndGo(address, score.fields);
    sayWhatIsKept();
    notice.scrollIntoView({ block: "nearest" });
  });
});

async function keepTrying() {
  await inTurn(sendWhatIsKept);
  setTimeout(keepTrying, AGAIN_MS);
}

addEventListener("online", () => inTurn(sendWhatIsKept));
keepTrying();
