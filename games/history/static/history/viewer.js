// The replay viewer: steps through a hand on the real table, with its review alongside.

import { createTable } from "../tables/table.js";
import { Wording } from "../tables/wording.js";
import { element, part } from "../web/elements.js";
import { ask, messageOf } from "../web/posting.js";
import { caption, setAside } from "./caption.js";
import { decision, handReview, matchReview, verdict } from "./grades.js";
import { Reviews } from "./reviews.js";
import { copy } from "./sharing.js";

/**
 * @typedef {object} Steps One hand, from one point of view.
 * @property {import("../tables/types.js").Seating} room
 * @property {import("../tables/types.js").State[]} states
 * @property {string[]} guessed
 * @property {number[]} stood_in
 * @property {string | null} share
 * @property {string | null} share_opens When that link first works, if it does not yet.
 */

const root = part(document, ".viewer");
const panel = part(root, ".table-panel");
const handChoice = /** @type {HTMLSelectElement} */ (part(root, ".viewer-hand"));
const seatChoice = /** @type {HTMLSelectElement} */ (part(root, ".viewer-seat"));
const openChoice = /** @type {HTMLInputElement} */ (part(root, ".viewer-open"));
const slider = /** @type {HTMLInputElement} */ (part(root, ".stepper input"));
const problem = part(root, ".viewer-problem");
const reviewParts = part(root, ".viewer-review");
const mistakeButton = part(root, ".viewer-mistake");
const words = { unit: root.dataset.unit ?? "", matchWord: root.dataset.matchWord ?? "" };
const hands = [...handChoice.options].map((option) => Number(option.value));

const table = createTable(part(root, ".felt"), { summary: false });
/** @type {import("../tables/types.js").GameModule} */
const game = (await import(`../tables/games/${table.terms.slug}.js`)).default;
const wording = new Wording();
const reviews = new Reviews();

// The address counts hands from 1, as the page does, and seats and steps from 0.
const query = new URLSearchParams(location.search);
const linkedHand = Number(query.get("hand")) - 1;
const linkedSeat = Number(query.get("seat") ?? Number.NaN);
let at = {
  hand: hands.includes(linkedHand) ? linkedHand : hands[0],
  seat:
    linkedSeat in [...Array(Number(root.dataset.seats))] ? linkedSeat : Number(root.dataset.seat),
  open: query.get("open") === "1",
  step: Math.trunc(Number(query.get("step"))) || 0,
};
/** @type {Steps | null} Null while another hand is being fetched. */
let steps = null;
let journeys = 0;
let remembering = 0;

/** @param {Partial<typeof at>} change */
async function go(change) {
  const [before, wanted] = [at, { ...at, ...change }];
  if (steps && wanted.hand === at.hand && wanted.seat === at.seat && wanted.open === at.open) {
    return showStep(wanted.step);
  }
  const [journey, shown] = [++journeys, steps];
  const { hand, seat, open } = wanted;
  [at, steps] = [wanted, null];
  try {
    const seen = seat === null ? "" : `&seat=${seat}`;
    const fetching = ask(`steps.json?hand=${hand}${seen}&open=${Number(open)}`);
    const [fetched] = await Promise.all([fetching, reviews.recall(seat)]);
    if (journey !== journeys) return;
    problem.hidden = true;
    showHand(fetched);
  } catch (error) {
    if (journey !== journeys) return;
    at = before;
    if (shown) showHand(shown);
    complain(error);
  }
}

/** @param {Steps} fetched */
function showHand(fetched) {
  steps = fetched;
  const { room, states, guessed, stood_in } = fetched;
  wording.room = room;
  table.setRoom(room);
  table.markGuessed(guessed);
  handChoice.value = String(at.hand);
  seatChoice.replaceChildren(...room.seats.map(({ name }, seat) => new Option(name, `${seat}`)));
  seatChoice.value = String(at.seat);
  openChoice.checked = at.open;
  slider.max = String(states.length - 1);
  const notes = stood_in.map((seat) => `A bot stood in for ${room.seats[seat].name} in this hand.`);
  if (guessed.length) {
    notes.push(
      "Cards marked ? are guesses: the file does not place them. A choice made with one in hand is not graded.",
    );
  }
  const note = part(root, ".viewer-notes");
  [note.textContent, note.hidden] = [notes.join(" "), !notes.length];
  part(root, ".viewer-link").hidden = part(root, ".viewer-opens").hidden = true;
  showReview();
}

/** @param {number} step */
function showStep(step) {
  if (!steps) return;
  at.step = Math.max(0, Math.min(step, steps.states.length - 1));
  const state = steps.states[at.step];
  const grade = reviews.of(at.seat)[at.hand]?.find(({ action }) => action === at.step);
  table.show(state, { jump: true });
  table.suggest(grade?.clear ? grade.best : null);
  slider.value = String(at.step);
  slider.ariaValueText = `${at.step} of ${slider.max}`;
  tell(state.view, grade);
  document.dispatchEvent(new CustomEvent("replay-step", { detail: { ...at, view: state.view } }));
  if (mistakeButton === document.activeElement && !nextMistake()) slider.focus();
  mistakeButton.hidden = !nextMistake();
  for (const entry of reviewParts.querySelectorAll("button")) {
    entry.ariaCurrent = entry.dataset.at === `${at.hand}/${at.step}` ? "step" : null;
  }
  // Safari refuses a page that rewrites its address as fast as a held key repeats.
  clearTimeout(remembering);
  remembering = setTimeout(() => history.replaceState(null, "", address(location.pathname)), 400);
}

/**
 * Puts the step into words, for the eye and for a screen reader.
 * @param {import("../tables/types.js").View} view
 * @param {import("./reviews.js").Grade} [grade]
 */
function tell(view, grade) {
  const write = (/** @type {string} */ text) => wording.write(text);
  const [latest, outcome] = caption(view, game);
  const judged = grade ? [...verdict(grade, at.seat, words.unit), grade.why_worse] : [];
  part(root, ".viewer-caption").replaceChildren(...write(latest));
  part(root, ".viewer-now").replaceChildren(
    element("p", "", ...write(outcome)),
    ...(grade ? [decision(grade, at.seat, words.unit, wording)] : []),
    element("p", "muted", ...write(setAside(view, steps?.guessed ?? []))),
  );
  table.announce(wording.say([latest, outcome, ...judged].filter(Boolean).join(" ")));
}

function nextMistake() {
  return Object.values(reviews.of(at.seat))
    .flat()
    .find(({ clear, hand, action }) => clear && (hand - at.hand || action - at.step) > 0);
}

function showReview() {
  const grades = reviews.of(at.seat);
  const whole = hands.every((hand) => hand in grades);
  reviewParts.replaceChildren();
  if (at.hand in grades) reviewParts.append(handReview(grades[at.hand], visit));
  if (whole && hands.length > 1) {
    reviewParts.append(matchReview(Object.values(grades).flat(), words, visit));
  }
  for (const asks of reviewButtons()) {
    asks.hidden = asks.dataset.review === "hand" ? at.hand in grades : whole;
  }
  showStep(at.step);
}

/** @param {import("./reviews.js").Grade} grade */
async function visit(grade) {
  await go({ hand: grade.hand, step: grade.action });
  slider.focus({ preventScroll: true });
  // Upright it is the page that scrolls, and sideways the panel.
  for (const scroller of [window, panel]) scroller.scrollTo({ top: 0 });
}

/** @param {string | undefined} what "hand" or "match" */
async function review(what) {
  const waiting = part(root, ".viewer-progress");
  const bar = /** @type {HTMLProgressElement} */ (part(waiting, "progress"));
  [problem.hidden, waiting.hidden, bar.value] = [true, false, 0];
  table.announce("Reviewing.");
  try {
    const done = await reviews.request(at.seat, what === "match" ? null : at.hand, (progress) => {
      bar.value = progress;
    });
    if (!done) return;
    showReview();
    const headings = [...reviewParts.querySelectorAll("h2")];
    const heading = headings.at(what === "match" ? -1 : 0);
    heading?.focus({ preventScroll: true });
    waiting.hidden = true;
    heading?.scrollIntoView({ block: "start" });
  } catch (error) {
    waiting.hidden = true;
    showReview();
    complain(error);
  }
}

/**
 * Stepping past either end of a hand goes on into the next, or back into the last.
 * @param {number} by
 */
function step(by) {
  if (!steps) return;
  if (at.step + by in steps.states) showStep(at.step + by);
  else turnTo(by, by > 0 ? 0 : Number.POSITIVE_INFINITY);
}

/** @param {number} by */
function turnTo(by, step = 0) {
  if (hands.includes(at.hand + by)) go({ hand: at.hand + by, step });
}

/** @param {string} path */
function address(path, step = at.step) {
  const url = new URL(`${path}?hand=${at.hand + 1}&seat=${at.seat}`, location.href);
  if (at.open) url.searchParams.set("open", "1");
  if (step) url.searchParams.set("step", String(step));
  return url;
}

/** @param {unknown} error */
function complain(error) {
  problem.textContent = messageOf(error);
  problem.hidden = false;
  problem.scrollIntoView({ block: "nearest" });
}

function reviewButtons() {
  return [...part(root, ".viewer-asks").querySelectorAll("button")];
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  Home: () => showStep(0),
  End: () => showStep(Number.POSITIVE_INFINITY),
  PageUp: () => turnTo(-1),
  PageDown: () => turnTo(1),
};

document.addEventListener("keydown", (event) => {
  const taken = "select, dialog, input:not([type])";
  const busy = event.target instanceof Element && event.target.closest(taken);
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (!(event.key in KEYS) || busy || modified || event.defaultPrevented) return;
  event.preventDefault();
  KEYS[event.key]();
});
for (const stepper of part(root, ".stepper").querySelectorAll("button")) {
  stepper.addEventListener("click", () => step(Number(stepper.dataset.step)));
}
for (const asks of reviewButtons()) {
  asks.addEventListener("click", () => review(asks.dataset.review));
}
mistakeButton.addEventListener("click", () => {
  const grade = nextMistake();
  if (grade) go({ hand: grade.hand, step: grade.action });
});
slider.addEventListener("input", () => showStep(slider.valueAsNumber));
handChoice.addEventListener("change", () => go({ hand: Number(handChoice.value), step: 0 }));
seatChoice.addEventListener("change", () => go({ seat: Number(seatChoice.value) }));
openChoice.addEventListener("change", () => go({ open: openChoice.checked }));
part(root, ".viewer-share").addEventListener("click", async () => {
  const { pathname, search } = address(steps?.share ?? location.pathname, 0);
  await copy(part(root, ".viewer-link"), root.dataset.origin + pathname + search, "link");
  if (!steps?.share_opens) return;
  const opens = part(root, ".viewer-opens");
  opens.hidden = false;
  opens.textContent = `Others are still playing these deals, so the link opens on ${steps.share_opens}. Until then it invites your friend to play today’s deals.`;
  opens.scrollIntoView({ block: "nearest" });
});

await go({});
if (query.has("review")) review(query.get("review") ?? undefined);
