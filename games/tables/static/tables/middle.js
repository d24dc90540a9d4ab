// The middle of the table: the kitty or the blind, then the trick.

import { cardElement, suitElement } from "../web/deck/cards.js";
import { redraw } from "../web/redrawing.js";
import { button, element } from "./elements.js";
import { placeOf } from "./seats.js";
import { cardName, cardsOf, theCards } from "./wording.js";

/** @import { GameModule, Play, View } from "./types.js" */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {GameModule} game
 * @property {Play[]} plays
 * @property {number | null} winner Set while a finished trick lies on the table.
 * @property {string | null} lifted The action that a tap on the table would send.
 * @property {string[]} guessed
 */

export class Middle {
  /** @type {Map<string, HTMLElement>} */
  #played = new Map();
  #emblem = element("div", "cloth-emblem");
  #pile = element("div", "pile");
  #target = button("landing", () => {}, "Tap here");
  #root;
  #wording;

  /**
   * @param {HTMLElement} root
   * @param {import("./wording.js").Wording} wording
   */
  constructor(root, wording) {
    this.#root = root;
    this.#wording = wording;
    this.#target.hidden = true;
    root.append(this.#emblem, this.#pile, this.#target);
  }

  /**
   * @param {Scene} scene
   * @param {import("./motion.js").Motion} motion
   * @param {(seat: number) => Element} plateOf
   */
  draw({ view, game, plays, winner, lifted, guessed }, motion, plateOf) {
    const number = view.tricks.length - (winner === null ? 0 : 1);
    const before = this.#played;
    this.#played = new Map();
    for (const [order, play] of plays.entries()) {
      const key = `${view.hand} ${number} ${play.seat} ${play.card}`;
      const holder = before.get(key) ?? element("div", "played", cardElement(play.card));
      this.#played.set(key, holder);
      holder.dataset.place = placeOf(play.seat, view);
      const mark = game.markOn(view, play.card) || (order === 0 ? "Led" : "");
      holder.dataset.mark = play.seat === winner ? "Takes it" : mark;
      holder.classList.toggle("winning", play.seat === winner);
      holder.classList.toggle("guessed", guessed.includes(play.card));
      const doubt = guessed.includes(play.card) ? ", guessed" : "";
      const name = `${this.#wording.nameOf(play.seat)}: ${cardName(play.card)}${doubt}`;
      holder.firstElementChild?.setAttribute("aria-label", name);
      if (before.delete(key)) continue;
      this.#target.before(holder);
      motion.arrive(holder, plateOf(play.seat));
    }
    for (const [key, holder] of before) {
      const [hand, index] = key.split(" ").map(Number);
      const taken = hand === view.hand && index < number ? view.tricks[index] : null;
      motion.leave(holder, taken && plateOf(taken.winner));
    }

    const [pile, suit] = [game.middle(view), game.trump(view)];
    redraw(this.#emblem, suit && !pile && suitElement(suit));
    this.#pile.hidden = !pile;
    const cards = pile?.cards.map((card) => element("span", "", cardElement(card))) ?? [];
    redraw(this.#pile, pile && element("span", "pile-cards", ...cards), pile?.label ?? null);
    this.#target.hidden = !lifted;
    this.#target.ariaLabel = lifted && `Tap here to play ${theCards(cardsOf(lifted))}`;
  }

  /** Whence cards are dealt. */
  get element() {
    return this.#root;
  }
}

/**
 * A finished trick, card by card.
 * @param {import("./types.js").Trick} trick
 * @param {import("./wording.js").Wording} wording
 */
export function trickInFull(trick, wording) {
  const plays = trick.plays.map(({ seat, card }) =>
    element(
      "li",
      seat === trick.winner ? "winning" : "",
      element("span", "", wording.nameOf(seat)),
      cardElement(card),
    ),
  );
  const told = wording.say(`{${trick.plays[0].seat}} led, and {${trick.winner}} took the trick.`);
  return element("div", "", element("ol", "last-trick", ...plays), element("p", "", told));
}
