// The fan of cards at the bottom. It is told what to show, and reports what the player did.

import { cardElement } from "../web/deck/cards.js";
import { arrange, element } from "../web/elements.js";
import { heldName } from "./narration.js";
import { counted, FACE_DOWN } from "./wording.js";

/** How far a finger moves before a tap becomes a drag, in pixels. */
const SLOP = 12;

/**
 * @typedef {import("./types.js").Held & {
 *   legal: boolean | null, lifted: boolean, suggested: boolean, fresh: boolean, guessed: boolean
 * }} Shown `legal` is null while no card is being asked for.
 */

/**
 * @typedef {object} Gestures
 * @property {(card: string) => void} tap
 * @property {(card: string) => void} playAtOnce Dragged to the table, or Enter.
 */

export class Hand {
  /** @type {Map<string, HTMLElement>} */
  #holders = new Map();
  #root;
  #gestures;

  /**
   * @param {HTMLElement} root
   * @param {Gestures | null} gestures Null if the cards are only to be looked at.
   */
  constructor(root, gestures) {
    this.#root = root;
    this.#gestures = gestures;
  }

  /**
   * @param {Shown[]} cards
   * @param {boolean} withPoints
   * @returns {{holder: HTMLElement, added: boolean}[]}
   */
  draw(cards, withPoints) {
    const before = this.#holders;
    this.#holders = new Map();
    const drawn = cards.map((shown, place) => {
      const key = shown.card === FACE_DOWN ? String(place) : shown.card;
      const holder = before.get(key) ?? this.#holder(shown.card);
      this.#holders.set(key, holder);
      position(holder, place, cards.length);
      markCard(holder, shown, withPoints);
      return { holder, added: !before.has(key) };
    });
    arrange(this.#root, [...this.#holders.values()]);
    return drawn;
  }

  /** @param {string} card */
  #holder(card) {
    const face = cardElement(card);
    face.ariaHidden = "true";
    const gestures = card === FACE_DOWN ? null : this.#gestures;
    const holder = element(gestures ? "button" : "span", "held", face);
    if (gestures) listen(holder, face, card, gestures, this.#root);
    else holder.setAttribute("role", "img");
    return holder;
  }
}

/**
 * Says where the card lies in one row and in two. hand.css takes whichever fits.
 * @param {HTMLElement} holder
 * @param {number} place
 * @param {number} count
 */
function position(holder, place, count) {
  const half = Math.ceil(count / 2);
  const behind = place < half;
  const numbers = {
    "--all": count,
    "--among-all": place - (count - 1) / 2,
    "--half": half,
    "--among-half": behind ? place - (half - 1) / 2 : place - half - (count - half - 1) / 2,
  };
  for (const [name, number] of Object.entries(numbers)) holder.style.setProperty(name, `${number}`);
  holder.classList.toggle("behind", behind);
}

/**
 * @param {HTMLElement} holder
 * @param {Shown} shown
 * @param {boolean} withPoints
 */
function markCard(holder, shown, withPoints) {
  const points = withPoints ? shown.points : null;
  holder.ariaLabel = [
    heldName(shown),
    points !== null && counted(points, "point"),
    shown.guessed && "guessed",
    shown.legal === false && "not playable",
  ]
    .filter(Boolean)
    .join(", ");
  holder.title = shown.note;
  if (holder instanceof HTMLButtonElement) holder.ariaPressed = shown.lifted ? "true" : null;
  const marks = {
    legal: shown.legal === true,
    illegal: shown.legal === false,
    trump: shown.suit === "trump",
    suggested: shown.suggested,
    fresh: shown.fresh,
    guessed: shown.guessed,
  };
  for (const [name, on] of Object.entries(marks)) holder.classList.toggle(name, on);
  const face = /** @type {HTMLElement} */ (holder.firstElementChild);
  face.dataset.note = shown.note.split(" ")[0];
  if (points === null) delete face.dataset.points;
  else face.dataset.points = String(points);
}

/**
 * @param {HTMLElement} holder
 * @param {HTMLElement} face
 * @param {string} card
 * @param {Gestures} gestures
 * @param {HTMLElement} hand
 */
function listen(holder, face, card, gestures, hand) {
  /** @type {PointerEvent | null} */
  let press = null;
  let dragged = false;
  const release = () => {
    press = null;
    holder.classList.remove("dragged");
    face.style.translate = "";
  };

  holder.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (event.button !== 0 || !holder.classList.contains("legal")) return;
    press = event;
    holder.setPointerCapture(event.pointerId);
  });
  holder.addEventListener("pointermove", (event) => {
    if (!press) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (Math.hypot(x, y) > SLOP) holder.classList.add("dragged");
    if (holder.classList.contains("dragged")) face.style.translate = `${x}px ${y}px`;
  });
  holder.addEventListener("pointerup", (event) => {
    if (press && holder.classList.contains("dragged")) {
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      const onTable =
        y < -holder.offsetHeight / 2 || event.clientY < hand.getBoundingClientRect().top;
      // An unsteady tap is still a tap.
      dragged = onTable || Math.hypot(x, y) > 2 * SLOP;
      if (onTable) gestures.playAtOnce(card);
    }
    release();
  });
  holder.addEventListener("pointercancel", release);
  holder.addEventListener("click", (event) => {
    if (!dragged || event.detail === 0) gestures.tap(card);
  });
  holder.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) gestures.playAtOnce(card);
  });
}
