// The table: given states, it presents them in order and reports what the player does.
// It has no socket, so the live page, the replay and the guided hand all use it alike.
// playback.js keeps its time, felt.js draws it, and input.js takes its taps.

import { part } from "../web/elements.js";
import { Announcer } from "./announcer.js";
import { openDialog } from "./dialogs.js";
import { Felt } from "./felt.js";
import { Input } from "./input.js";
import { Keys } from "./keys.js";
import { trickInFull } from "./middle.js";
import { endedEarly, narrate, recap } from "./narration.js";
import { Playback } from "./playback.js";
import { allowSound, playSound } from "./sounds.js";
import { Wording } from "./wording.js";

/** @import { Turn } from "./turn.js" */
/** @import { Seating, Position, Preferences, Terms } from "./types.js" */

const SLOWNESS = { slow: 1.6, normal: 1, fast: 0.6 };
const HURRY_AT_SECONDS = 10;

/**
 * @typedef {object} Options
 * @property {(action: string) => void} [onAct] Without it the table is only looked at.
 * @property {(type: "finish" | "skip") => void} [onEndEarly] For a table that a server runs,
 *   where the last trick also plays itself.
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
  /** @type {{label: string, onClick: () => void} | null} Takes the place of "Play again". */
  afterMatch = null;
  /** @type {string[]} */
  #guessed = [];
  /** @type {Record<string, ((position: any) => void)[]>} */
  #listeners = {};
  #wording = new Wording();
  #latestRoom = this.#wording.room;
  #options;
  #felt;
  #announcer;
  #playback;

  /**
   * @param {HTMLElement} root
   * @param {Options} options
   */
  constructor(root, options) {
    this.#options = options;
    const setup = JSON.parse(part(root, "script").textContent ?? "");
    /** @type {Terms} */
    this.terms = setup.terms;
    /** @type {Preferences} */
    this.preferences = setup.preferences;
    this.#announcer = new Announcer(root, this.#wording);
    this.#playback = new Playback(
      import(`./games/${this.terms.slug}.js`).then((module) => module.default),
      {
        lastCardGoes: Boolean(options.onEndEarly),
        slowness: () => (this.#instant ? 0 : SLOWNESS[this.preferences.speed]),
        draw: (glide, dealt) => this.#draw(glide, dealt),
        tick: (seconds) => this.#tick(seconds),
        moved: (turn, news, before) => this.#tellOf(turn, news, before),
        sound: (name) => this.#sound(name),
        shown: () => this.#emit("shown"),
      },
      options.patience ?? Number.POSITIVE_INFINITY,
    );
    const input = new Input(root, this.#playback, {
      act: (action) => this.act(action),
      endEarly: () => this.#endEarly(),
      note: (text) => this.#note(text),
      draw: () => this.#draw(),
      hesitates: () => this.#emit("hesitates"),
      tell: (sentence) => this.#announcer.tell(sentence),
      preferences: () => this.preferences,
    });
    this.#felt = new Felt(root, this.#wording, this.terms, options.onAct ? input : null);

    this.keys = new Keys(root, () => this.preferences.shortcuts);
    this.#announcer.answerTo(this.keys, () => this.#playback.turn);
    if (options.onAct) this.keys.add("p", "Pass", () => this.act("pass"));
    if (options.onEndEarly) this.keys.add("f", "Finish the hand early", () => this.#endEarly());
    part(root, ".felt-last-trick").addEventListener("click", () => this.#showLastTrick());
    for (const gesture of ["pointerup", "keydown"]) {
      document.addEventListener(gesture, () => this.preferences.sound && allowSound());
    }
    this.setPreferences(this.preferences);
  }

  /** The state on the felt, which may be a moment behind the latest. */
  get shown() {
    return this.#playback.turn?.position ?? null;
  }

  /** @param {Seating} room */
  setRoom(room) {
    this.#latestRoom = room;
    this.#felt.connected();
    this.#draw();
  }

  /** @param {number[]} seats Whose people are connected. */
  setConnected(seats) {
    this.#felt.seats.connected = seats;
    this.#draw();
  }

  /** @param {{name: string}[]} seats What the seats are called, whatever the room says. */
  borrowNames(seats) {
    this.#wording.borrowed = seats;
    this.#draw();
  }

  /** @param {(string | null)[]} notes A few more words for each seat's plate. */
  setPlateNotes(notes) {
    this.#felt.seats.notes = notes;
    this.#draw();
  }

  /** @param {Preferences} preferences */
  setPreferences(preferences) {
    this.preferences = preferences;
    document.body.dataset.textSize = preferences.text_size;
    document.body.classList.toggle("large-cards", preferences.large_cards);
    document.body.classList.toggle("four-colour", preferences.four_colour);
    this.#draw();
  }

  /**
   * @param {Position} position
   * @param {{jump?: boolean}} [how] A jump is drawn at once, in silence.
   */
  show(position, { jump = false } = {}) {
    this.#playback.add(position, jump);
  }

  settled() {
    return this.#playback.settled();
  }

  /**
   * @param {"shown" | "summary" | "hesitates"} event
   * @param {(position: any) => void} listener
   */
  on(event, listener) {
    this.#listeners[event] = [...(this.#listeners[event] ?? []), listener];
  }

  /** Where others may add to the summary. It is emptied before each "summary" event. */
  get summarySlot() {
    return this.#felt.summary.slot;
  }

  /** A line under the result of a match, for others to fill. It is emptied likewise. */
  get summaryRecord() {
    return this.#felt.summary.record;
  }

  /**
   * Does as a tap would: shows the action at once, and hands it to `onAct`.
   * @param {string} action
   */
  act(action) {
    const { turn } = this.#playback;
    if (!turn || turn.sent || !turn.position.legal.includes(action)) return;
    Object.assign(turn, { sent: action, note: "", suggested: null });
    this.#playback.hurry();
    this.#draw();
    if (turn.playing) this.#sound("card");
    this.#options.onAct?.(action);
  }

  /** @param {string} why The last action is taken back, and this is said. */
  refuse(why) {
    const { turn } = this.#playback;
    if (turn) Object.assign(turn, { sent: null, draft: { cards: [], stem: null } });
    this.#note(why);
  }

  /** @param {string} why A refusal that no longer holds. */
  retract(why) {
    if (this.#playback.turn?.note === why) this.#note("");
  }

  /**
   * @param {string | null} action
   * @param {string} [why] With a reason, the advice is also put into words.
   */
  suggest(action, why) {
    const { turn } = this.#playback;
    if (!turn) return;
    turn.suggested = action;
    if (action && why) this.#note(`${turn.advice(action)}. ${why}`);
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

  get #instant() {
    return this.#wording.room.pace === "instant";
  }

  #endEarly() {
    const offer = this.#playback.turn?.earlyEnd;
    if (offer) this.#options.onEndEarly?.(offer.type);
    else this.announce("This hand cannot be finished early.");
  }

  #draw(glide = this.#playback.time("glide"), dealt = false) {
    const { turn, trickLies, remainingLie, summaryWaits, clock } = this.#playback;
    // Seats may change between matches, so the end of one keeps the names that it had.
    const behind = turn?.position.match && turn.position.match < (this.#latestRoom.match ?? 0);
    if (!behind) this.#wording.room = this.#latestRoom;
    if (!turn) return;
    const sumsUp = this.#options.summary !== false && !summaryWaits;
    const summaryIsNew = this.#felt.draw({
      turn,
      preferences: this.preferences,
      result: sumsUp ? turn.position.view.result : null,
      onward: this.#onward(turn),
      trickLies,
      remainingLie,
      guessed: this.#guessed,
      glide,
      dealt,
    });
    if (summaryIsNew) this.#emit("summary");
    this.#tick(clock.seconds);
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
    if (view.winners.length && own && this.afterMatch) return this.afterMatch;
    if (!view.winners.length || !onRematch || !own || room.status === "closed") return null;
    return own.ready
      ? { label: "Ready", onClick: null }
      : { label: "Play again", onClick: onRematch };
  }

  /** @param {number | null} seconds */
  #tick(seconds) {
    const { turn } = this.#playback;
    if (!turn) return;
    this.#felt.drawClock(turn.expected, seconds);
    if (seconds === HURRY_AT_SECONDS && turn.decision && !turn.hurried) {
      turn.hurried = true;
      this.announce(`${seconds} seconds left.`);
      this.#sound("hurry");
    }
  }

  /**
   * Puts a move into words and sounds.
   * @param {Turn} turn
   * @param {import("./progress.js").Progress | null} news
   * @param {Turn | null} before
   */
  #tellOf({ position, game, decision, playing, earlyEnd }, news, before) {
    const { view, finished } = position;
    const { duplicate } = this.#wording.room;
    if (news) {
      const was = before?.position.view ?? null;
      if (news.ended && finished) this.#announcer.tell(endedEarly(finished));
      this.#announcer.tell(...narrate(news, was, view, game, this.terms, duplicate));
      if (news.dealt) this.#sound("deal");
      else if (news.plays.length && !before?.sent) this.#sound("card");
      this.#celebrate(game.highlight(news.dealt ? null : was, view));
    } else {
      this.#announcer.tell(...recap(view, game, this.terms, duplicate));
    }
    if (decision && this.#options.onAct) {
      this.#announcer.tell(playing ? decision.prompt : `Your turn. ${decision.prompt}`);
      this.#sound("turn");
    }
    if (earlyEnd && earlyEnd !== before?.earlyEnd && this.#options.onEndEarly) {
      this.announce(`You may choose “${earlyEnd.label}”.`);
    }
  }

  /** @param {import("./types.js").Highlight | null} highlight */
  #celebrate(highlight) {
    const { turn, summaryWaits } = this.#playback;
    const duration = this.#playback.time("highlight");
    const summedUp = turn?.position.view.result && !summaryWaits;
    if (!highlight || !duration || summedUp) return;
    this.#felt.highlights.show(highlight, duration);
    this.#sound("highlight");
  }

  /** @param {string} text */
  #note(text) {
    if (this.#playback.turn) this.#playback.turn.note = text;
    this.#draw();
    this.#announcer.tell(text);
  }

  #showLastTrick() {
    const trick = this.shown?.view.tricks.at(-1);
    if (trick) openDialog("Last trick", trickInFull(trick, this.#wording));
    else this.announce("No trick has been taken yet.");
  }

  /** @param {import("./sounds.js").Sound} name */
  #sound(name) {
    if (this.preferences.sound && !this.#instant) playSound(name);
  }

  /** @param {string} event */
  #emit(event) {
    for (const listener of this.#listeners[event] ?? []) listener(this.shown);
  }
}
