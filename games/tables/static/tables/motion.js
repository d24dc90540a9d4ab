// Cards glide from where they were before a drawing to where it put them. Only the card moves:
// its holder is already in place, so nothing ever waits for an animation.

const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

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

export class Motion {
  /** @type {Map<string, DOMRect>} */
  #before = new Map();
  #duration;

  /**
   * Notes where every card is. Make one just before drawing.
   * @param {HTMLElement} felt
   * @param {number} duration Zero for no motion.
   */
  constructor(felt, duration) {
    this.#duration = stillness.matches ? 0 : duration;
    if (!this.#duration) return;
    for (const card of felt.querySelectorAll(":not(.leaving) > [data-card]")) {
      // A dragged card sets out from under the finger; any other from its holder.
      const dragged = card instanceof HTMLElement && card.style.translate;
      const box = (dragged ? card : (card.parentElement ?? card)).getBoundingClientRect();
      this.#before.set(card.getAttribute("data-card") ?? "", box);
    }
  }

  /** Forgets where the cards were: those of a new deal all come from the dealer. */
  shuffle() {
    this.#before.clear();
  }

  /**
   * Brings a holder's card from where it last lay, or else from `source`.
   * @param {Element} holder
   * @param {Element | null} source
   * @param {number} [place] Its turn among cards that arrive together.
   */
  arrive(holder, source, place = 0) {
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
      card.animate([start, { opacity: 1, offset: 0.3 }, { translate: "0", scale: 1 }], {
        ...timing,
        delay: (place * this.#duration) / 6,
        fill: "backwards",
      });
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
