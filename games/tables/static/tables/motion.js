// Cards glide from where they were before a drawing to where it put them. Only the card moves:
// its holder is already in place, so nothing ever waits for an animation.

import { element } from "../web/elements.js";

/** Marks an animation that is only for show, and that a tap cuts short. */
const FLOURISH = "flourish";
const DEALING_ROUNDS = 2;
const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {DOMRect} box */
const centre = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });

/**
 * The keyframe that puts something now at `here` over `there`.
 * @param {DOMRect} here
 * @param {DOMRect} there
 * @param {number} scale
 */
function over(here, there, scale) {
  const [from, to] = [centre(here), centre(there)];
  return { translate: `${to.x - from.x}px ${to.y - from.y}px`, scale: String(scale) };
}

/**
 * Plays an animation that is only for show.
 * @param {Element} subject
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
export const flourish = (subject, frames, timing) =>
  subject.animate(frames, { id: FLOURISH, easing: EASING, fill: "backwards", ...timing });

/** @param {Element} felt */
export function endFlourishes(felt) {
  for (const one of felt.getAnimations({ subtree: true })) if (one.id === FLOURISH) one.finish();
}

/**
 * Sends small things across the felt, one after another. Each is gone when it lands.
 * @param {HTMLElement} felt
 * @param {string} className
 * @param {Element[][]} journeys From where, and to where.
 * @param {{duration: number, delay: number, apart: number}} timing
 */
export function send(felt, className, journeys, { duration, delay, apart }) {
  const origin = felt.getBoundingClientRect();
  const ways = journeys.map((ends) =>
    ends.map((end) => {
      const { x, y } = centre(end.getBoundingClientRect());
      return `${x - origin.x}px ${y - origin.y}px`;
    }),
  );
  for (const [index, [from, to]] of ways.entries()) {
    const thing = felt.appendChild(element("i", `flying ${className}`));
    const frames = [
      { translate: from, rotate: "-70deg", opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { translate: to, rotate: "0deg", opacity: 0 },
    ];
    const timing = { duration, delay: delay + index * apart, easing: "ease-out" };
    const flight = flourish(thing, frames, { ...timing, fill: "none" });
    flight.onfinish = flight.oncancel = () => thing.remove();
  }
}

export class Motion {
  /** @type {Map<string, DOMRect>} */
  #before = new Map();
  #duration;
  #felt;

  /**
   * Notes where every card is. Make one just before drawing.
   * @param {HTMLElement} felt
   * @param {number} duration Zero for no motion.
   */
  constructor(felt, duration) {
    this.#felt = felt;
    this.#duration = stillness.matches ? 0 : duration;
    if (!this.#duration) return;
    for (const card of felt.querySelectorAll(":not(.leaving) > [data-card]")) {
      // A dragged card sets out from under the finger; any other from its holder.
      const dragged = card instanceof HTMLElement && card.style.translate;
      const box = (dragged ? card : (card.parentElement ?? card)).getBoundingClientRect();
      this.#before.set(card.getAttribute("data-card") ?? "", box);
    }
  }

  /**
   * Cards go round to every seat, the viewer's turn up as they come, and last the upcard turns.
   * @param {Element} pile
   * @param {Element[]} seats In the order of dealing.
   * @param {Element[]} held The viewer's holders.
   */
  deal(pile, seats, held) {
    const duration = this.#duration;
    if (!duration) return;
    const journeys = Array(DEALING_ROUNDS)
      .fill(seats.map((seat) => [pile, seat]))
      .flat();
    const dealing = duration * 2;
    const apart = dealing / journeys.length;
    send(this.#felt, "card-back", journeys, { duration, delay: 0, apart });
    for (const [place, holder] of held.entries()) {
      const delay = duration / 2 + (place * dealing) / held.length;
      const start = { translate: "0 -40%", scale: "0.7", opacity: 0, offset: 0 };
      flourish(holder.children[0], [start], { duration, delay });
    }
    for (const upcard of pile.querySelectorAll("[data-card]")) {
      flourish(upcard, [{ scale: "0 1", offset: 0 }], { duration, delay: dealing + duration });
    }
  }

  /**
   * Brings a holder's card from where it last lay, or else from `source`.
   * @param {Element} holder
   * @param {Element | null} source
   */
  arrive(holder, source) {
    const card = holder.querySelector(".card");
    if (!this.#duration || !card) return;
    const here = holder.getBoundingClientRect();
    const was = this.#before.get(card.getAttribute("data-card") ?? "");
    const timing = { duration: this.#duration, easing: EASING };
    if (was) {
      if (Math.hypot(was.x - here.x, was.y - here.y) < 1) return;
      card.animate([over(here, was, was.width / here.width), { translate: "0", scale: 1 }], timing);
    } else if (source) {
      const start = { ...over(here, source.getBoundingClientRect(), 0.4), opacity: 0 };
      card.animate([start, { opacity: 1, offset: 0.3 }, { translate: "0", scale: 1 }], timing);
    }
  }

  /**
   * Removes a holder, after sweeping its card to `destination`.
   * @param {Element} holder
   * @param {Element | null} destination
   */
  leave(holder, destination) {
    const card = holder.querySelector(".card");
    if (!this.#duration || !card || !destination) return holder.remove();
    holder.classList.add("leaving");
    holder.ariaHidden = "true";
    const end = over(holder.getBoundingClientRect(), destination.getBoundingClientRect(), 0.3);
    const sweep = card.animate(
      [
        { opacity: 1, offset: 0.6 },
        { ...end, opacity: 0 },
      ],
      { duration: this.#duration * 1.2, easing: "ease-in-out", fill: "forwards" },
    );
    sweep.onfinish = sweep.oncancel = () => holder.remove();
  }
}
