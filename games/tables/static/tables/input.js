// Input: turns taps and keys into lifted cards and actions.

import { endFlourishes } from "./motion.js";

/** @import { Choice } from "./types.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @typedef {object} Effects What input can do to the table.
 * @property {(action: string) => void} act
 * @property {(text: string) => void} note Says why nothing happened.
 * @property {() => void} endEarly
 * @property {() => void} draw
 * @property {() => void} hesitates The same card keeps being lifted and put back.
 * @property {(sentence: string) => void} tell
 * @property {() => import("./types.js").Preferences} preferences
 */

const PUT_BACKS = 2;

export class Input {
  #playback;
  #table;

  /**
   * @param {HTMLElement} felt
   * @param {import("./playback.js").Playback} playback
   * @param {Effects} table
   */
  constructor(felt, playback, table) {
    this.#playback = playback;
    this.#table = table;
    felt.addEventListener("click", ({ target }) => {
      const lifted = playback.turn?.lifted;
      const spared = ".felt-hand, button:not(.landing)";
      if (lifted && target instanceof Element && !target.closest(spared)) table.act(lifted);
    });
    // Whoever taps on has seen enough. It comes first, so that a tap cuts short nothing it began.
    const moveOn = () => {
      endFlourishes(felt);
      playback.moveOn();
    };
    felt.addEventListener("click", moveOn, { capture: true });
    felt.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" || (key === "Enter" && playback.remainingLie)) moveOn();
      if (key === "Escape") this.#redraft((turn) => turn.choose(null));
    });
  }

  /** @param {string} card */
  tap(card) {
    this.#take(card, false);
  }

  /** @param {string} card */
  playAtOnce(card) {
    this.#take(card, true);
  }

  endEarly() {
    this.#table.endEarly();
  }

  /** @param {Choice} choice */
  choose({ action, stem }) {
    if (action) this.#table.act(action);
    else if (stem === undefined) this.#table.note(this.#playback.turn?.decision?.prompt ?? "");
    else this.#redraft((turn) => turn.choose(stem));
  }

  /**
   * @param {string} card
   * @param {boolean} atOnce Whether to play it without lifting it first.
   */
  #take(card, atOnce) {
    const { turn } = this.#playback;
    if (!turn) return;
    if (turn.automatic) return this.#table.act(`play ${card}`);
    const objection = turn.objection(card);
    if (objection) return this.#table.note(objection);
    const { play } = this.#table.preferences();
    const lifts = play === "usual" ? turn.game.liftsToPlay : play === "lift";
    const forced = turn.position.legal.length === 1;
    if (turn.playing && (atOnce || forced || !lifts)) return this.#table.act(`play ${card}`);
    if (turn.playing) this.#playback.hurry();
    this.#playback.trickLies = false;
    this.#redraft(() => turn.toggle(card));
    const times = turn.putBack.filter((other) => other === card).length;
    if (!turn.lifted && times >= PUT_BACKS) this.#table.hesitates();
  }

  /** @param {(turn: Turn) => void} change */
  #redraft(change) {
    const { turn } = this.#playback;
    if (!turn) return;
    const asked = turn.note || turn.prompt;
    change(turn);
    turn.note = "";
    this.#table.draw();
    if (turn.prompt !== asked) this.#table.tell(turn.prompt);
  }
}
