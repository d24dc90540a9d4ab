// Everything that happens is added to one log, which screen readers read out in order.

import { element, part } from "../web/elements.js";
import * as narration from "./narration.js";

/** @import { GameModule, View } from "./types.js" */

const LINES_KEPT = 100;

export class Announcer {
  #log;
  #wording;

  /**
   * @param {HTMLElement} felt
   * @param {import("./wording.js").Wording} wording
   */
  constructor(felt, wording) {
    this.#log = part(felt, ".felt-log");
    this.#wording = wording;
  }

  /** @param {string} text Said as it stands. */
  say(text) {
    if (text) this.#log.append(element("p", "", text));
    while (this.#log.childElementCount > LINES_KEPT) this.#log.firstElementChild?.remove();
  }

  /** @param {...string} sentences With the marks of wording.js. */
  tell(...sentences) {
    for (const sentence of sentences) this.say(this.#wording.say(sentence));
  }

  /**
   * Adds the keys that read the table out.
   * @param {import("./keys.js").Keys} keys
   * @param {() => import("./turn.js").Turn | null} shown
   */
  answerTo(keys, shown) {
    /** @type {[string, string, (view: View, game: GameModule) => string][]} */
    const readings = [
      ["h", "your hand", narration.readHand],
      ["t", "the trick", narration.readTrick],
      ["l", "the last trick", narration.readLastTrick],
      ["r", "trump and who made it", narration.readFacts],
      ["b", "the bids", narration.readBids],
      [
        "s",
        "the score and the tricks taken",
        (view) => `${narration.readScore(view)} ${narration.readTaken(view)}`.trim(),
      ],
    ];
    for (const [key, what, read] of readings) {
      keys.add(key, `Read out ${what}`, () => {
        const now = shown();
        if (now) this.tell(read(now.expected, now.game));
      });
    }
  }
}
