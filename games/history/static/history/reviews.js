// The grades that have been fetched, and the asking for more.

import { ask, post } from "../web/posting.js";

/**
 * One decision, as games/bots/review.py grades it. `action` is its step in the hand.
 * @typedef {object} Grade
 * @property {number} hand
 * @property {number} action
 * @property {string} played
 * @property {string} best
 * @property {number} loss
 * @property {number} noise
 * @property {boolean} clear
 * @property {boolean} guessed Not graded, since a card in the seat's hand is a guess.
 * @property {Record<string, number>} values
 * @property {Record<string, "best" | "level" | "customary" | "unsure" | "mistake">} standings
 * @property {string} why
 * @property {Record<string, number>} hindsight
 * @property {string | null} kind_name
 * @property {string | null} why_worse
 * @property {Layout | null} layout
 */

/** @typedef {{ hands: string[][], aside: string[], story: string }} Layout */

const POLL_MS = 600;

export class Reviews {
  /** @type {Map<number, Record<number, Grade[]>>} By seat, then by hand. */
  #grades = new Map();
  #asking = 0;

  /** @param {number} seat */
  of(seat) {
    return this.#grades.get(seat) ?? {};
  }

  /**
   * Fetches what was worked out before, once for each seat.
   * @param {number} seat
   */
  async recall(seat) {
    if (!this.#grades.has(seat)) this.#keep(seat, await ask(`review.json?seat=${seat}`));
  }

  /**
   * Asks until the review is done. Resolves to false if another was asked for meanwhile.
   * @param {number} seat
   * @param {number | null} hand Null for the whole match.
   * @param {(progress: number) => void} onProgress
   */
  async request(seat, hand, onProgress) {
    const mine = ++this.#asking;
    while (mine === this.#asking) {
      const answer = await post(`review.json?seat=${seat}${hand === null ? "" : `&hand=${hand}`}`);
      this.#keep(seat, answer);
      if (mine !== this.#asking) break;
      if (answer.done) return true;
      onProgress(answer.progress);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    return false;
  }

  /**
   * @param {number} seat
   * @param {{ hands: Record<number, Grade[]> }} answer
   */
  #keep(seat, answer) {
    this.#grades.set(seat, { ...this.of(seat), ...answer.hands });
  }
}
