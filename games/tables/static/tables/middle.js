// The middle of the table: the kitty or the blind, then the trick, each card before its player.

import { cardElement, suitElement } from "../web/deck/cards.js";
import { button, element, part } from "../web/elements.js";
import { redraw } from "../web/redrawing.js";
import { icon } from "./drawings.js";
import { cardName, cardsOf, suitName, theCards } from "./wording.js";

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
  #target = button("landing", () => {}, "Tap here");
  #emblem;
  #seats;
  #wording;

  /**
   * @param {HTMLElement} felt
   * @param {import("./seats.js").Seats} seats
   * @param {import("./wording.js").Wording} wording
   */
  constructor(felt, seats, wording) {
    this.#emblem = part(felt, ".cloth-emblem");
    this.pile = part(felt, ".pile");
    this.#seats = seats;
    this.#wording = wording;
  }

  /**
   * @param {Scene} scene
   * @param {import("./motion.js").Motion} motion
   */
  draw(scene, motion) {
    const { view, game, plays, lifted } = scene;
    const pile = game.middle(view);
    redraw(
      this.#emblem,
      view.trump && suitName(view.trump) && !pile ? suitElement(view.trump) : null,
    );
    this.#emblem.classList.toggle("covered-up", plays.length > 0 || lifted !== null);
    this.pile.hidden = !pile;
    const cards = pile?.cards.map((card) => element("span", "", cardElement(card))) ?? [];
    redraw(this.pile, pile && element("span", "pile-cards", ...cards), pile?.label ?? null);
    this.#target.ariaLabel = lifted && `Tap here to play ${theCards(cardsOf(lifted))}`;
    if (!lifted || view.seat === null) this.#target.remove();
    else if (!this.#target.isConnected) this.#seats.spotOf(view.seat).append(this.#target);
    this.#drawTrick(scene, motion);
  }

  /**
   * @param {Scene} scene
   * @param {import("./motion.js").Motion} motion
   */
  #drawTrick(scene, motion) {
    const { view, plays, winner } = scene;
    const { plateOf, spotOf } = this.#seats;
    const number = view.tricks.length - (winner === null ? 0 : 1);
    const before = this.#played;
    this.#played = new Map();
    for (const play of plays) {
      const key = `${view.hand} ${number} ${play.seat} ${play.card}`;
      const holder = before.get(key) ?? emptyHolder(play);
      this.#played.set(key, holder);
      this.#mark(holder, play, scene);
      if (before.delete(key) && holder.isConnected) continue;
      spotOf(play.seat).append(holder);
      motion.arrive(holder, plateOf(play.seat));
    }
    for (const [key, holder] of before) {
      const [hand, index] = key.split(" ").map(Number);
      const taken = hand === view.hand && index < number ? view.tricks[index] : null;
      delete holder.dataset.playedBy;
      motion.leave(holder, taken && plateOf(taken.winner));
    }
  }

  /**
   * @param {HTMLElement} holder
   * @param {Play} play
   * @param {Scene} scene
   */
  #mark(holder, play, { view, game, plays, winner, guessed }) {
    const winning = play.seat === (winner ?? view.winning);
    const standing = winning && plays.length > 1 ? "Winning" : "";
    const led = play === plays[0] ? "Led" : "";
    const mark =
      play.seat === winner ? "Takes it" : game.markOn(view, play.card) || led || standing;
    holder.dataset.mark = mark;
    holder.classList.toggle("winning", winning);
    holder.classList.toggle("guessed", guessed.includes(play.card));
    const notes = [
      guessed.includes(play.card) && "guessed",
      winner === null && standing && "winning",
    ];
    const name = [cardName(play.card), ...notes].filter(Boolean).join(", ");
    part(holder, ".card").ariaLabel = `${this.#wording.nameOf(play.seat)}: ${name}`;
  }
}

/** @param {Play} play */
function emptyHolder({ seat, card }) {
  const drawn = cardElement(card);
  drawn.append(element("span", "crown", icon("crown")));
  const holder = element("div", "played", drawn);
  holder.dataset.playedBy = String(seat);
  return holder;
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
      element("span", "clipped", wording.nameOf(seat)),
      cardElement(card),
    ),
  );
  const told = wording.say(`{${trick.plays[0].seat}} led, and {${trick.winner}} took the trick.`);
  return element("div", "", element("ol", "last-trick", ...plays), element("p", "", told));
}
