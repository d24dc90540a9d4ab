// The table: given states, it presents them in order and reports what the player does.
// It has no socket, so the live page, the replay and the guided hand all use it alike.

import { Announcer } from "./announcer.js";
import { Countdown } from "./countdown.js";
import { isShown, openDialog, part } from "./elements.js";
import { Felt } from "./felt.js";
import { Keys } from "./keys.js";
import { trickInFull } from "./middle.js";
import { narrate, recap } from "./narration.js";
import { Pacer } from "./pacer.js";
import { progress, samePoint } from "./progress.js";
import { allowSound, playSound } from "./sounds.js";
import { Turn } from "./turn.js";
import { counted, named, Wording } from "./wording.js";

/** @import { Choice, Seating, GameModule, Position, Preferences, Terms } from "./types.js" */

/** In milliseconds, at normal speed. */
const TIMES = { glide: 320, betweenMoves: 450, finishedTrick: 1300 };
const SPEEDS = { slow: 1.6, normal: 1, fast: 0.6 };
const HURRY_AT_SECONDS = 10;

/**
 * @typedef {object} Options
 * @property {(action: string) => void} [onAct] Without it the table is only looked at.
 * @property {() => void} [onRematch] Offers "Play again".
 * @property {boolean} [summary] False leaves out the summary of a hand.
 * @property {number} [patience] How many states may wait before pauses are dropped.
 */

/**
 * @param {Element | null} root The `.felt` of templates/tables/felt.html.
 * @param {Options} [options]
 */
export function createTable(root, options = {}) {
  if (!(root instanceof HTMLElement)) throw new Error("The page has no felt.");
  return new Table(root, options);
}

export class Table {
  /** @type {GameModule | null} */
  #game = null;
  /** @type {Turn | null} */
  #turn = null;
  /** Whether the finished trick lies on the table, and whether the summary waits for it. */
  #lingers = false;
  #holding = false;
  /** @type {string[]} */
  #guessed = [];
  /** @type {Record<string, ((position: any) => void)[]>} */
  #listeners = { shown: [], summary: [] };
  #wording = new Wording();
  #clock = new Countdown((seconds) => this.#drawClock(seconds));
  #root;
  #options;
  #felt;
  #announcer;
  #pacer;
  #loading;

  /**
   * @param {HTMLElement} root
   * @param {Options} options
   */
  constructor(root, options) {
    this.#root = root;
    this.#options = options;
    const setup = JSON.parse(part(root, "script").textContent ?? "");
    /** @type {Terms} */
    this.terms = setup.terms;
    /** @type {Preferences} */
    this.preferences = setup.preferences;
    this.#loading = import(`./games/${this.terms.slug}.js`);
    this.#pacer = new Pacer(this.#present, options.patience ?? Number.POSITIVE_INFINITY);
    this.#announcer = new Announcer(root, this.#wording);
    const gestures = {
      tap: (/** @type {string} */ card) => this.#touch(card, false),
      throwIn: (/** @type {string} */ card) => this.#touch(card, true),
      choose: (/** @type {Choice} */ choice) => this.#choose(choice),
    };
    this.#felt = new Felt(root, this.#wording, this.terms, options.onAct ? gestures : null);
    this.keys = new Keys(root, () => this.preferences.shortcuts);
    this.#listen();
    this.setPreferences(this.preferences);
  }

  /** The state on the felt, which may be a moment behind the latest. */
  get shown() {
    return this.#turn?.position ?? null;
  }

  /** @param {Seating} room */
  setRoom(room) {
    this.#wording.room = room;
    this.#draw();
  }

  /** @param {number[]} seats Whose people are connected. */
  setConnected(seats) {
    this.#felt.seats.connected = seats;
    this.#draw();
  }

  /** @param {Preferences} preferences */
  setPreferences(preferences) {
    this.preferences = preferences;
    document.body.classList.toggle("large-cards", preferences.large_cards);
    document.body.classList.toggle("four-colour", preferences.four_colour);
    this.#draw();
  }

  /**
   * @param {Position} position
   * @param {{jump?: boolean}} [how] A jump is drawn at once, in silence.
   */
  show(position, { jump = false } = {}) {
    if (jump) this.#pacer.clear();
    const deadline = position.clock == null ? null : Date.now() + position.clock * 1000;
    this.#pacer.add({ position, jump, deadline });
  }

  settled() {
    return this.#pacer.settled();
  }

  /**
   * @param {"shown" | "summary"} event
   * @param {(position: any) => void} listener
   */
  on(event, listener) {
    this.#listeners[event].push(listener);
  }

  /** Where others may add to the summary. It is emptied before each "summary" event. */
  get summarySlot() {
    return this.#felt.summary.slot;
  }

  /**
   * Does as a tap would: shows the action at once, and hands it to `onAct`.
   * @param {string} action
   */
  act(action) {
    const turn = this.#turn;
    if (!turn || turn.sent || !turn.position.legal.includes(action)) return;
    Object.assign(turn, { sent: action, note: "", suggested: null });
    this.#pacer.hurry();
    this.#draw();
    if (turn.playing) this.#sound("card");
    this.#options.onAct?.(action);
  }

  /** @param {string} why The last action is taken back, and this is said. */
  refuse(why) {
    if (this.#turn) Object.assign(this.#turn, { sent: null, draft: { cards: [], stem: null } });
    this.#note(why);
  }

  /**
   * @param {string | null} action
   * @param {string} [why] With a reason, the advice is also put into words.
   */
  suggest(action, why) {
    if (!this.#turn) return;
    this.#turn.suggested = action;
    if (action && why) this.#note(`${this.#turn.advice(action)}. ${why}`);
    else this.#draw();
  }

  /** @param {string[]} cards */
  markGuessed(cards) {
    this.#guessed = cards;
    this.#draw();
  }

  /** @param {string} text */
  announce(text) {
    this.#announcer.say(text);
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  say(seat, text) {
    this.#felt.seats.say(seat, text);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.#wording.nameOf(seat);
  }

  /** @param {keyof typeof TIMES} what */
  #time(what) {
    const none = this.#wording.room.pace === "instant" || document.hidden || this.#pacer.behind;
    return none ? 0 : TIMES[what] * SPEEDS[this.preferences.speed];
  }

  /** @param {{position: Position, jump: boolean, deadline: number | null}} next */
  #present = async ({ position, jump, deadline }) => {
    this.#game ??= /** @type {GameModule} */ ((await this.#loading).default);
    const before = this.#turn;
    const { view } = position;
    if (before && !jump && samePoint(before.position, position)) {
      before.position = position;
      this.#draw();
      this.#clock.runTo(deadline);
      this.#emit("shown");
      return;
    }

    const since = jump ? null : progress(before?.position ?? null, position);
    // Arriving in the middle of play, there is nothing to watch happen.
    const news = before || !since?.plays.length ? since : null;
    const tookTrick = Boolean(news?.plays.at(-1)?.ends);
    this.#turn = new Turn(position, this.#game);
    this.#lingers = tookTrick || !news;
    this.#holding = tookTrick && this.#time("finishedTrick") > 0;
    this.#draw(news ? this.#time("glide") : 0, news?.dealt);
    this.#clock.runTo(deadline);

    const { decision } = this.#turn;
    if (news) {
      const was = before?.position.view ?? null;
      this.#announcer.tell(...narrate(news, was, view, this.#game, this.terms));
      if (news.dealt) this.#sound("deal");
      else if (news.plays.length && !before?.sent) this.#sound("card");
    } else if (!jump) {
      this.#announcer.tell(...recap(view, this.#game, this.terms));
    }
    if (decision && !jump && this.#options.onAct) {
      this.#announcer.tell(this.#turn.playing ? decision.prompt : `Your turn. ${decision.prompt}`);
      this.#sound("turn");
    }
    this.#emit("shown");

    if (this.#holding) await this.#gather();
    else if (this.#pacer.backlog && !jump) await this.#pacer.pause(this.#time("betweenMoves"));
    if (news?.ended && view.winners.length && view.seat !== null) {
      this.#sound(view.winners.includes(view.seat) ? "won" : "lost");
    }
  };

  /** Leaves the finished trick long enough to read, then sweeps it to whoever took it. */
  async #gather() {
    await this.#pacer.pause(this.#time("finishedTrick"));
    this.#lingers = this.#holding = false;
    this.#draw();
    this.#sound("gather");
  }

  #draw(glide = this.#time("glide"), dealt = false) {
    const [turn, game, felt] = [this.#turn, this.#game, this.#felt];
    if (!turn || !game) return;
    const focused = document.activeElement;
    const hadFocus = this.#root.contains(focused);
    const { view } = turn.position;
    const result = this.#options.summary === false || this.#holding ? null : view.result;
    const { preferences } = this;
    const lingers = this.#lingers && !result;
    this.#root.classList.toggle("summing-up", result !== null);
    felt.draw({ turn, game, preferences, lingers, guessed: this.#guessed, glide, dealt });
    part(this.#root, ".felt-last-trick").ariaDisabled = view.tricks.length ? null : "true";

    const fresh = result && felt.summary.draw(turn.position, result, this.#onward(turn));
    if (!result) felt.summary.hide();
    if (fresh) this.#emit("summary");
    this.#drawClock(this.#clock.seconds);

    // A control that has gone hands its focus to the prompt, from which the next is one key away.
    const lost = hadFocus && focused && !isShown(focused);
    if (lost || (fresh && this.#options.onAct && focused === document.body)) {
      const summary = felt.summary.button.hidden ? felt.summary.body : felt.summary.button;
      (result ? summary : felt.dock.prompt).focus({ preventScroll: true });
    }
  }

  /**
   * The summary's button.
   * @param {Turn} turn
   */
  #onward({ position: { view, legal }, sent }) {
    const { onAct, onRematch } = this.#options;
    if (onAct && legal.includes("continue")) {
      return { label: "Next hand", onClick: sent ? null : () => this.act("continue") };
    }
    const { room } = this.#wording;
    const own = room.seats[room.you ?? -1];
    if (!view.winners.length || !onRematch || !own || room.status === "closed") return null;
    return own.ready
      ? { label: "Ready", onClick: null }
      : { label: "Play again", onClick: onRematch };
  }

  /** @param {number | null} seconds */
  #drawClock(seconds) {
    const view = this.#turn?.expected;
    if (!view) return;
    this.#felt.seats.drawClock(view.to_act, seconds);
    const ready = this.#wording.room.seats.flatMap((sitter, seat) => (sitter.ready ? [seat] : []));
    const next = seconds === null ? "" : `Next hand in ${counted(seconds, "second")}`;
    const again = ready.length ? this.#wording.say(`Ready to play again: ${named(ready)}`) : "";
    this.#felt.summary.drawWait(view.winners.length ? again : next);
    const turn = this.#turn;
    if (seconds === HURRY_AT_SECONDS && turn?.decision && !turn.hurried) {
      turn.hurried = true;
      this.announce(`${seconds} seconds left.`);
      this.#sound("hurry");
    }
  }

  /**
   * @param {string} card
   * @param {boolean} atOnce Whether to play it without lifting it first.
   */
  #touch(card, atOnce) {
    const turn = this.#turn;
    if (!turn) return;
    const objection = turn.objection(card);
    if (objection) return this.#note(objection);
    const { play } = this.preferences;
    const lifts = play === "usual" ? this.#game?.liftsToPlay : play === "lift";
    if (turn.playing && (atOnce || !lifts)) return this.act(`play ${card}`);
    turn.toggle(card);
    if (turn.playing) this.#pacer.hurry();
    this.#lingers = false;
    this.#redraft(turn);
  }

  /** @param {Choice} choice */
  #choose({ action, stem }) {
    const turn = this.#turn;
    if (!turn) return;
    if (action) return this.act(action);
    if (stem === undefined) return this.#note(turn.decision?.prompt ?? "");
    turn.choose(stem);
    this.#redraft(turn);
  }

  /** @param {Turn} turn */
  #redraft(turn) {
    const asked = this.#felt.dock.prompt.textContent;
    turn.note = "";
    this.#draw();
    if (asked === this.#felt.dock.prompt.textContent) return;
    this.#announcer.tell(turn.prompt);
  }

  /** @param {string} text */
  #note(text) {
    if (this.#turn) this.#turn.note = text;
    this.#draw();
    this.#announcer.tell(text);
  }

  #showLastTrick() {
    const trick = this.shown?.view.tricks.at(-1);
    if (trick) openDialog("Last trick", trickInFull(trick, this.#wording));
    else this.announce("No trick has been taken yet.");
  }

  #listen() {
    const root = this.#root;
    root.addEventListener("click", ({ target }) => {
      const lifted = this.#turn?.lifted;
      const spared = ".felt-hand, button:not(.landing)";
      if (lifted && target instanceof Element && !target.closest(spared)) this.act(lifted);
    });
    root.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !this.#turn) return;
      this.#turn.choose(null);
      this.#redraft(this.#turn);
    });
    for (const gesture of ["pointerup", "keydown"]) {
      document.addEventListener(gesture, () => this.preferences.sound && allowSound());
    }
    part(root, ".felt-last-trick").addEventListener("click", () => this.#showLastTrick());
    this.#announcer.answerTo(this.keys, this.terms, () =>
      this.#turn && this.#game ? { view: this.#turn.expected, game: this.#game } : null,
    );
    const mayPass = () => Boolean(this.#options.onAct);
    this.keys.add("p", "Pass", () => this.act("pass"), mayPass);
  }

  /** @param {import("./sounds.js").Sound} name */
  #sound(name) {
    if (this.preferences.sound && this.#wording.room.pace !== "instant") playSound(name);
  }

  /** @param {"shown" | "summary"} event */
  #emit(event) {
    for (const listener of this.#listeners[event]) listener(this.shown);
  }
}
