// A double tap does one thing, on every page. A second tap, soon after the first and in the same
// place, is dropped unless its control was already lying there. Keys are never held back.
// A control that is meant to be tapped quickly again, such as a stepper, has `data-repeats`.

import { recall, remember } from "./storage.js";

const SAME_GESTURE_MS = 400;
/** How far a second tap strays from the first, in pixels. */
const STRAY = { finger: 32, mouse: 4 };
/** How far a control may shift and still be the one that was aimed at, in pixels. */
const SHIFT = 8;
/** After this, a form whose page is still here was stopped, or was answered with a download. */
const FORM_RESTS_MS = 5000;
const CONTROLS = "a[href], button, label, input, select, textarea, summary";
const STORED = "last tap";

/** @typedef {{x: number, y: number, time: number}} Tap */

/** @type {Tap | null} The first tap may have led to this page. */
let last = recall(STORED, "sessionStorage");
/** @type {Map<Element, DOMRect>} The controls that the next tap may take, and where they lay. */
let inPlace = new Map();
/** @type {{box: DOMRect, beneath: Element[]} | null} The last control tapped, and what it hid. */
let cover = null;
/** @type {Tap & {stray: number} | null} */
let press = null;

/** @param {MouseEvent} event */
const tapOf = ({ clientX, clientY, timeStamp }) => ({
  x: clientX,
  y: clientY,
  time: performance.timeOrigin + timeStamp,
});

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/**
 * @param {Tap & {stray: number}} tap
 * @param {Element | null} control
 */
function isAccident({ x, y, time, stray }, control) {
  if (!last || Math.abs(time - last.time) > SAME_GESTURE_MS) return false;
  if (Math.hypot(x - last.x, y - last.y) > stray) return false;
  if (control && cover?.beneath.includes(control) && isWithin(cover.box, x, y)) return true;
  const [was, now] = [control && inPlace.get(control), control?.getBoundingClientRect()];
  return !was || !now || Math.hypot(now.x - was.x, now.y - was.y) > SHIFT;
}

/**
 * @param {DOMRect} box
 * @param {number} x
 * @param {number} y
 */
const isWithin = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/**
 * Notes what lies round a tap, and under it: a card that has just been uncovered is new.
 * @param {Tap} tap
 * @param {Element | null} tapped
 */
function noteControls({ x, y }, tapped) {
  const steps = [-STRAY.finger, 0, STRAY.finger];
  const stacks = steps
    .flatMap((right) => steps.map((down) => document.elementsFromPoint(x + right, y + down)))
    .map((stack) => stack.map(controlOf));
  const uppermost = stacks
    .flatMap(([control]) => control ?? [])
    .filter((control) => control !== tapped || control.hasAttribute("data-repeats"));
  inPlace = new Map(uppermost.map((control) => [control, control.getBoundingClientRect()]));
  const beneath = stacks
    .filter(([control]) => control === tapped)
    .flatMap((stack) => stack.flatMap((control) => (control && control !== tapped ? control : [])));
  cover = tapped && { box: tapped.getBoundingClientRect(), beneath };
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPress(event) {
  press = { ...tapOf(event), stray: event.pointerType === "mouse" ? STRAY.mouse : STRAY.finger };
}

/** @param {MouseEvent} event */
function onClick(event) {
  const [tap, control] = [press, controlOf(event.target)];
  press = null;
  // From a key or a script, or passed on by a label.
  if (!tap || event.detail === 0) return;
  if (isAccident(tap, control)) return drop(event);
  last = { ...tap, time: tapOf(event).time };
  noteControls(tap, control);
}

addEventListener("pointerdown", onPress, { capture: true });
addEventListener("click", onClick, { capture: true });
addEventListener("pagehide", () => remember(STORED, last, "sessionStorage"));

// A form is sent once, however slow the answer.

/** @type {Map<EventTarget | null, number>} */
const sentAt = new Map();

/** @param {SubmitEvent} event */
function posts({ target, submitter }) {
  const method = submitter?.getAttribute("formmethod");
  return target instanceof HTMLFormElement && (method ?? target.method).toLowerCase() === "post";
}

/** @param {SubmitEvent} event */
function dropIfSent(event) {
  const sent = sentAt.get(event.target);
  if (sent && posts(event) && Date.now() - sent < FORM_RESTS_MS) drop(event);
}

addEventListener("submit", dropIfSent, { capture: true });
addEventListener("submit", (event) => {
  if (posts(event) && !event.defaultPrevented) sentAt.set(event.target, Date.now());
});

/** A form that somebody has come back to is a new one, for the server too. */
function renewForms() {
  sentAt.clear();
  for (const once of document.querySelectorAll("input[name=once]")) {
    once.setAttribute("value", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  }
}

addEventListener("pageshow", ({ persisted }) => persisted && renewForms());
const [arrival] = performance.getEntriesByType("navigation");
if (arrival && "type" in arrival && arrival.type === "back_forward") renewForms();
