// Poses the positions of games/practice/puzzles.py on the real table. The server judges each answer.

import { createTable } from "../tables/table.js";
import { cardName, cardText } from "../web/deck/cards.js";
import { element, part } from "../web/elements.js";
import { messageOf, post } from "../web/posting.js";
import { isSolved, markSolved } from "./solved.js";

/** @import { Seating, State } from "../tables/types.js" */

const CARD = /\[(\w\w)\]/g;

const root = part(document, ".puzzles");
/** @type {{puzzles: {room: Seating, state: State, ask: string, url: string, key: string}[]}} */
const { puzzles } = JSON.parse(root.dataset.puzzles ?? "");
const form = /** @type {HTMLFormElement} */ (part(root, ".puzzle-actions"));
const says = part(root, ".puzzle-says");
const [show, play, next, onward] = ["show", "play", "next", "onward"].map((name) =>
  part(form, `.puzzle-${name}`),
);
const table = createTable(part(root, ".felt"), { onAct: answer });

const linked = new URLSearchParams(location.search).get("position");
let at = Math.max(
  0,
  puzzles.findIndex(({ key }) => key === linked),
);
/** Whether the answer to this position has been given away. */
let shown = false;

/**
 * @param {string} text
 * @param {"" | "right" | "wrong"} [mood]
 */
function say(text, mood = "") {
  const lead = { "": "", right: "Right. ", wrong: "Not quite. " }[mood];
  const pieces = text.split(CARD).map((piece, index) => (index % 2 ? cardText(piece) : piece));
  says.replaceChildren(element("b", mood, lead), ...pieces);
  table.announce(lead + text.replace(CARD, (_, card) => `the ${cardName(card)}`));
}

async function pose() {
  const { room, state, ask, url } = puzzles[at];
  form.action = url;
  shown = false;
  part(form, ".puzzle-count").textContent = `${at + 1} of ${puzzles.length}`;
  offer(false);
  table.setRoom(room);
  say(ask);
  // As a match of its own, so that the table tells a screen reader how the hand has gone.
  table.show({ ...state, match: at + 1 });
  await table.settled();
}

/** @param {boolean} answered */
function offer(answered) {
  const last = at === puzzles.length - 1;
  show.hidden = answered;
  play.hidden = !answered;
  next.hidden = !answered || last;
  onward.hidden = !answered || !last;
  if (answered) (last ? onward : next).focus({ preventScroll: true });
}

/** The page is done once each position has been got right unaided, at this visit or another. */
function noteRight() {
  markSolved(puzzles[at].url);
  if (puzzles.every(({ url }) => isSolved(url))) markSolved(location.pathname);
}

/** @param {string} [action] With none, the player gives up. */
async function answer(action) {
  const asked = at;
  try {
    const verdict = await post(puzzles[at].url, action ? { action } : {});
    if (asked !== at) return;
    if (action && !verdict.right) table.refuse("");
    table.suggest(verdict.show, "That is the answer.");
    if (verdict.right || verdict.show) offer(true);
    if (verdict.right && !shown) noteRight();
    shown ||= Boolean(verdict.show);
    if (verdict.right) say(verdict.say, "right");
    else if (verdict.show) say(verdict.say, action ? "wrong" : "");
    else say(`${verdict.say} ${puzzles[at].ask}`, "wrong");
  } catch (error) {
    table.refuse(messageOf(error));
  }
}

show.addEventListener("click", () => answer());
next.addEventListener("click", async () => {
  at += 1;
  history.replaceState(null, "", `?position=${puzzles[at].key}`);
  await pose();
  part(root, ".felt-prompt").focus({ preventScroll: true });
});

pose();
