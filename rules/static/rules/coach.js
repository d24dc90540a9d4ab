/** Walks a learner through the beats of rules/lesson.py, on the real table. */

import { createTable } from "../tables/table.js";
import { cardName, cardText } from "../web/deck/cards.js";
import { part } from "../web/elements.js";

/** @import { Seating, State } from "../tables/types.js" */

/**
 * @typedef {object} Beat
 * @property {State} state
 * @property {string} coach In which `[JH]` stands for a card.
 * @property {string | null} expects
 * @property {string} nudge
 */

const CARD = /\[(\w\w)\]/g;
const THINKING_MS = 1000;

/** @type {{room: Seating, beats: Beat[]}} */
const { room, beats } = JSON.parse(part(document.body, "#script").textContent ?? "");
const says = part(document.body, ".coach-says");
const next = part(document.body, ".coach-next");
const cue = part(document.body, ".coach-cue");
const progress = /** @type {HTMLProgressElement} */ (part(document.body, ".coach progress"));

/** @type {((action: string) => void) | null} */
let hear = null;
let whenShown = () => {};
let shownSeq = -1;
const table = createTable(document.querySelector(".felt"), { onAct: (action) => hear?.(action) });
table.on("shown", () => whenShown());
// Focus that a script gave passes its ring along for ever, unless a finger gives it afresh.
next.addEventListener("pointerdown", () => next.blur());

/** @param {string} text */
function speak(text) {
  const pieces = text.split(CARD).map((piece, index) => (index % 2 ? cardText(piece) : piece));
  says.replaceChildren(...pieces);
  // A bare name, as in the bubble, reads right after "your", "a little" or nothing at all.
  table.announce(`Coach: ${text.replace(CARD, (_, card) => cardName(card))}`);
}

/**
 * @param {State} state
 * @returns {Promise<void>} Settles as the state appears, while a finished trick still lies there.
 */
function show(state) {
  return new Promise((resolve) => {
    whenShown = resolve;
    table.show(state, { jump: state.seq === shownSeq });
    shownSeq = state.seq;
  });
}

/** @param {Beat} beat */
async function learnerActs({ expects, nudge }) {
  table.suggest(expects);
  cue.hidden = false;
  await new Promise((resolve) => {
    hear = (action) => {
      if (action === expects) return resolve(action);
      table.refuse(nudge);
      table.suggest(expects);
    };
  });
  cue.hidden = true;
}

async function learnerReads() {
  next.hidden = false;
  next.focus({ preventScroll: true });
  await new Promise((resolve) => next.addEventListener("click", resolve, { once: true }));
  part(document.body, ".felt-prompt").focus({ preventScroll: true });
  next.hidden = true;
}

async function botThinks() {
  await table.settled();
  if (room.pace !== "instant") await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
}

async function teach() {
  table.setRoom(room);
  for (const [index, beat] of beats.entries()) {
    await show(beat.state);
    progress.value = index / (beats.length - 1);
    if (beat.coach) speak(beat.coach);
    if (beat === beats.at(-1)) break;
    if (beat.expects) await learnerActs(beat);
    else if (beat.coach) await learnerReads();
    else await botThinks();
  }
  await table.settled();
  const done = part(document.body, ".coach-done");
  done.hidden = false;
  part(done, "button").focus({ preventScroll: true });
}

teach();
