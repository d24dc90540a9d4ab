// A brief moment for a euchre, a loner or a partner found. It takes no tap and delays nothing.

import { element, part } from "../web/elements.js";
import { flourish, stillness } from "./motion.js";

const IN_AND_OUT = [
  { opacity: 0, scale: "1.5", easing: "cubic-bezier(0.3, 1.5, 0.5, 1)" },
  { opacity: 1, scale: "1", offset: 0.15 },
  { opacity: 1, scale: "1", offset: 0.9 },
  { opacity: 0, scale: "1" },
];
const SWELL = [{ scale: "1" }, { scale: "1.2", offset: 0.3 }, { scale: "1" }];

export class Highlights {
  #root;
  #seats;
  #wording;

  /**
   * @param {HTMLElement} felt
   * @param {import("./seats.js").Seats} seats
   * @param {import("./wording.js").Wording} wording
   */
  constructor(felt, seats, wording) {
    this.#root = part(felt, ".felt-highlight");
    this.#seats = seats;
    this.#wording = wording;
  }

  /**
   * @param {import("./types.js").Highlight} highlight
   * @param {number} duration
   */
  show({ text, seat }, duration) {
    const ribbon = element("p", "ribbon clipped", this.#wording.say(text));
    this.#root.replaceChildren(ribbon);
    const moves = !stillness.matches;
    const showing = flourish(ribbon, moves ? IN_AND_OUT : [], { duration, easing: "linear" });
    showing.onfinish = () => ribbon.remove();
    if (moves && seat != null) {
      flourish(this.#seats.plateOf(seat), SWELL, { duration: duration / 2 });
    }
  }

  clear() {
    this.#root.replaceChildren();
  }
}
