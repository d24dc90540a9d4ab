// Timing: presents states in order, with the pauses that let each move be seen.

import { Countdown } from "./countdown.js";
import { stillness } from "./motion.js";
import { wonMatch } from "./outcome.js";
import { Pacer } from "./pacer.js";
import { progress, samePoint } from "./progress.js";
import { Turn } from "./turn.js";

/** @import { Progress } from "./progress.js" */
/** @import { GameModule, Position } from "./types.js" */

/** In milliseconds, at normal speed. */
const TIMES = {
  glide: 320,
  betweenMoves: 450,
  deal: 1100,
  highlight: 1900,
  finishedTrick: 1300,
  remaining: 4000,
};

/**
 * @typedef {object} Audience Whoever watches the playback.
 * @property {boolean} lastCardGoes Whether the last trick plays itself.
 * @property {() => number} slowness What every time is multiplied by.
 * @property {(glide: number, dealt?: boolean) => void} draw
 * @property {(seconds: number | null) => void} tick
 * @property {(turn: Turn, news: Progress | null, before: Turn | null) => void} moved
 *   With no news, the table was joined here.
 * @property {(sound: import("./sounds.js").Sound) => void} sound
 * @property {() => void} shown
 */

export class Playback {
  /** @type {Turn | null} */
  turn = null;
  /** Whether the finished trick lies on the table, and whether the summary waits for it. */
  trickLies = false;
  summaryWaits = false;
  /** Whether the cards of a hand that ended early are laid out. */
  remainingLie = false;
  #dealing = false;
  #game;
  #audience;
  #pacer;

  /**
   * @param {Promise<GameModule>} game
   * @param {Audience} audience
   * @param {number} patience How many states may wait before pauses are dropped.
   */
  constructor(game, audience, patience) {
    this.#game = game;
    this.#audience = audience;
    this.#pacer = new Pacer(this.#present, patience);
    this.clock = new Countdown(audience.tick);
  }

  /**
   * @param {Position} position
   * @param {boolean} jump
   */
  add(position, jump) {
    const skipped = position.finished?.how === "skip";
    if (skipped && !position.view.result) return;
    if (jump || skipped) this.#pacer.clear();
    const deadline = position.clock == null ? null : Date.now() + position.clock * 1000;
    this.#pacer.add({ position, jump, deadline });
  }

  settled() {
    return this.#pacer.settled();
  }

  /** Ends the pause that is under way. */
  hurry() {
    this.#pacer.hurry();
  }

  /** Ends a pause that is only for looking at the deal, or at how the hand ended. */
  moveOn() {
    if (this.#dealing || (this.summaryWaits && this.turn?.position.view.result)) this.hurry();
  }

  /** @param {keyof typeof TIMES} what */
  time(what) {
    return document.hidden || this.#pacer.behind ? 0 : TIMES[what] * this.#audience.slowness();
  }

  /** @param {{position: Position, jump: boolean, deadline: number | null}} next */
  #present = async ({ position, jump, deadline }) => {
    const game = await this.#game;
    const [before, audience] = [this.turn, this.#audience];
    if (before && !jump && samePoint(before.position, position)) {
      before.position = position;
      audience.draw(this.time("glide"));
      this.clock.runTo(deadline);
      return audience.shown();
    }

    const since = jump ? null : progress(before?.position ?? null, position);
    // Arriving in the middle of play, there is nothing to watch happen.
    const news = before || !since?.plays.length ? since : null;
    const early = news?.ended ? position.finished?.how : undefined;
    const tookTrick = !early && Boolean(news?.plays.at(-1)?.ends);
    this.turn = new Turn(position, game, audience.lastCardGoes);
    this.trickLies = tookTrick || !news;
    this.remainingLie = Boolean(early) && early !== "skip" && this.time("remaining") > 0;
    this.summaryWaits = this.remainingLie || (tookTrick && this.time("finishedTrick") > 0);
    audience.draw(news ? this.time("glide") : 0, news?.dealt);
    this.clock.runTo(deadline);
    if (!jump) audience.moved(this.turn, news, before);
    audience.shown();

    if (this.summaryWaits) await this.#gather();
    else if (news?.dealt && !stillness.matches) await this.#watchDeal();
    else if (this.#pacer.backlog && !jump) await this.#pacer.pause(this.time("betweenMoves"));
    const { winners, seat } = position.view;
    if (news?.ended && winners.length && seat !== null) {
      audience.sound(wonMatch(position.view, seat) ? "won" : "lost");
    }
  };

  async #watchDeal() {
    this.#dealing = true;
    await this.#pacer.pause(this.time("deal"));
    this.#dealing = false;
  }

  /** Leaves the finished trick long enough to read, then sweeps it to whoever took it. */
  async #gather() {
    await this.#pacer.pause(this.time(this.remainingLie ? "remaining" : "finishedTrick"));
    this.trickLies = this.remainingLie = this.summaryWaits = false;
    this.#audience.draw(this.time("glide"));
    this.#audience.sound("gather");
  }
}
