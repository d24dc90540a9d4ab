// Draws one moment of play. It keeps no time and sends nothing.

import { isShown, part } from "../web/elements.js";
import { redraw } from "../web/redrawing.js";
import { drawFacts } from "./facts.js";
import { Hand } from "./hand.js";
import { Highlights } from "./highlights.js";
import { Middle } from "./middle.js";
import { Motion } from "./motion.js";
import { sittingOut } from "./narration.js";
import { Question } from "./question.js";
import { drawRemaining } from "./remaining.js";
import { Seats } from "./seats.js";
import { Summary } from "./summary.js";
import { cardsOf, counted, FACE_DOWN, named } from "./wording.js";

/** @import { Choice, GameModule, Held, Preferences, Terms, View } from "./types.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @typedef {object} Moment
 * @property {Turn} turn
 * @property {Preferences} preferences
 * @property {import("./types.js").Result | null} result What the summary shows, if it does.
 * @property {import("./summary.js").Onward | null} onward
 * @property {boolean} trickLies Whether the finished trick still lies on the table.
 * @property {boolean} remainingLie Whether the cards of a hand that ended early are laid out.
 * @property {string[]} guessed
 * @property {number} glide How long a card takes to move, in milliseconds.
 * @property {boolean} dealt Whether the cards have just been dealt.
 */

/**
 * @typedef {import("./hand.js").Gestures & {
 *   choose: (choice: Choice) => void, endEarly: () => void
 * }} Gestures
 */

export class Felt {
  #root;
  #wording;
  #terms;
  #hand;
  #readOnly;

  /**
   * @param {HTMLElement} root
   * @param {import("./wording.js").Wording} wording
   * @param {Terms} terms
   * @param {Gestures | null} gestures Null for a table that is only looked at.
   */
  constructor(root, wording, terms, gestures) {
    this.#root = root;
    this.#wording = wording;
    this.#terms = terms;
    this.#readOnly = !gestures;
    this.#hand = new Hand(part(root, ".felt-hand"), gestures);
    this.seats = new Seats(root, wording, terms);
    this.middle = new Middle(root, this.seats, wording);
    this.question = new Question(part(root, ".felt-question"), wording, gestures);
    this.summary = new Summary(root, wording, terms);
    this.highlights = new Highlights(root, this.seats, wording);
    root.classList.toggle("read-only", this.#readOnly);
  }

  /**
   * @param {Moment} moment
   * @returns {boolean} Whether the summary was drawn afresh.
   */
  draw(moment) {
    const { turn, result, onward } = moment;
    const { summary } = this;
    const focused = document.activeElement;
    const hadFocus = this.#root.contains(focused);
    this.#root.classList.toggle("summing-up", result !== null);
    this.#root.classList.toggle("laying-out", moment.remainingLie);
    this.#drawPlay(moment);
    drawRemaining(this.#root, moment.remainingLie ? turn.position : null, this.#wording);
    const fresh = result !== null && summary.draw(turn, result, onward, moment.glide);
    if (fresh) this.highlights.clear();
    if (!result) summary.hide();

    // A control that has gone hands its focus to the prompt, from which the next is one key away.
    const lost = hadFocus && focused && !isShown(focused);
    if (lost || (fresh && !this.#readOnly && focused === document.body)) {
      const inSummary = summary.button.hidden ? summary.body : summary.button;
      (result ? inSummary : this.question.prompt).focus({ preventScroll: true });
    }
    return fresh;
  }

  /** Takes "Connecting…" off the table. */
  connected() {
    this.#root.querySelector(".felt-connecting")?.remove();
  }

  /**
   * @param {View} view
   * @param {number | null} seconds
   */
  drawClock(view, seconds) {
    this.seats.drawClock(view.to_act, seconds);
    const ready = this.#wording.room.seats.flatMap((sitter, seat) => (sitter.ready ? [seat] : []));
    const next = seconds === null ? "" : `Next hand in ${counted(seconds, "second")}`;
    const again = ready.length ? this.#wording.say(`Ready to play again: ${named(ready)}`) : "";
    this.summary.drawWait(view.winners.length ? again : next);
  }

  /** @param {Moment} moment */
  #drawPlay(moment) {
    const { turn, preferences, guessed } = moment;
    const { game } = turn;
    const closed = this.#wording.room.status === "closed";
    const view = closed ? { ...turn.expected, to_act: null } : turn.expected;
    const motion = new Motion(this.#root, moment.glide);
    const lies = moment.trickLies && !moment.result && !view.trick.length;
    const finished = lies ? view.tricks.at(-1) : undefined;
    const decision = this.#readOnly ? null : turn.decision;

    this.connected();
    this.#root.dataset.phase = view.phase;
    this.#root.dataset.seats = String(view.counts.length);
    this.#root.dataset.dealtIn = String(view.dealt_in.length);
    this.#root.classList.toggle("long-hands", view.hand_size > 6);
    this.#root.classList.toggle("still", moment.glide === 0);
    part(this.#root, ".felt-last-trick").ariaDisabled = view.tricks.length ? null : "true";
    drawFacts(this.#root, view, game, this.#terms, this.#wording);
    this.seats.draw(view, game, { guessed, withPoints: preferences.card_points });

    const took = finished ? `{${finished.winner}} took the trick.` : "";
    const asked = decision && turn.prompt;
    const now = asked || (took ? "" : this.#status(view, game));
    const text = turn.note || [game.notice(view), took, now].filter(Boolean).join(" ");
    const tone = turn.note || decision?.warns ? "note" : decision ? "asking" : "quiet";
    this.question.draw(text, tone, decision?.choices ?? [], turn);
    this.question.offerEnd(this.#readOnly ? null : turn.earlyEnd);

    const suggested = cardsOf(turn.suggested ?? "");
    const fresh = game.newCards(view);
    const out = view.sitting_out.includes(view.seat ?? 0) && view.to_act !== view.seat;
    const resting = view.seat === this.#wording.room.you ? sittingOut(view) : "";
    redraw(part(this.#root, ".felt-sitting-out"), resting);
    const cards = bottomHand(view).map((held) => ({
      ...held,
      legal: decision?.lift?.from.includes(held.card) ?? (out ? false : null),
      lifted: !turn.sent && turn.draft.cards.includes(held.card),
      suggested: suggested.includes(held.card),
      fresh: fresh.includes(held.card),
      guessed: guessed.includes(held.card),
    }));
    if (preferences.sort === "ascending") cards.reverse();
    const drawn = this.#hand.draw(cards, preferences.card_points);

    const plays = finished?.plays ?? view.trick;
    const winner = finished?.winner ?? null;
    const scene = { view, game, plays, winner, lifted: turn.lifted, guessed };
    this.middle.draw(scene, motion);
    const { pile } = this.middle;
    if (moment.dealt && !pile.hidden) {
      const holders = drawn.map(({ holder }) => holder);
      return motion.deal(pile, view.dealt_in.map(this.seats.plateOf), holders);
    }
    const source = part(this.#root, ".felt-middle");
    for (const { holder, added } of drawn) motion.arrive(holder, added ? source : null);
  }

  /**
   * @param {View} view
   * @param {GameModule} game
   */
  #status(view, game) {
    if (view.to_act === null) return view.result?.headline ?? "";
    if (view.phase === "play" && view.tricks.length === view.hand_size - 1)
      return "The last trick.";
    const is = view.to_act === this.#wording.room.you ? "are" : "is";
    if (view.phase !== "play") return `{${view.to_act}} ${is} ${game.doing(view)}.`;
    return `{${view.to_act}} ${is} to ${view.trick.length ? "play" : "lead"}.`;
  }
}

/**
 * The viewer's cards, face down until they may look; for someone watching, the bottom seat's.
 * @param {View} view
 * @returns {Held[]}
 */
function bottomHand(view) {
  const place = (/** @type {Held} */ held) => view.order.indexOf(held.card);
  if (view.cards.length) return view.cards.toSorted((one, other) => place(one) - place(other));
  const seat = view.seat ?? 0;
  // A last card that is on its way to the table is still counted.
  const unseen = view.seat === null || view.phase !== "play" ? view.counts[seat] : 0;
  const cards = view.exposed?.hands[seat] ?? Array(unseen).fill(FACE_DOWN);
  return cards.map((card) => ({ card, suit: "", note: "", points: null }));
}
