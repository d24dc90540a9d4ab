// Draws one moment of play. It keeps no time and sends nothing: table.js does both.

import { Dock } from "./dock.js";
import { part } from "./elements.js";
import { drawFacts, scoreFacts } from "./facts.js";
import { Hand } from "./hand.js";
import { Middle } from "./middle.js";
import { Motion } from "./motion.js";
import { Seats } from "./seats.js";
import { Summary } from "./summary.js";
import { cardsOf, FACE_DOWN } from "./wording.js";

/** @import { Choice, GameModule, Held, Preferences, Terms, View } from "./types.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @typedef {object} Moment
 * @property {Turn} turn
 * @property {GameModule} game
 * @property {Preferences} preferences
 * @property {boolean} lingers Whether the finished trick still lies on the table.
 * @property {string[]} guessed
 * @property {number} glide How long a card takes to move, in milliseconds.
 * @property {boolean} dealt Whether the cards have just been dealt.
 */

/** @typedef {import("./hand.js").Gestures & {choose: (choice: Choice) => void}} Gestures */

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
    this.seats = new Seats(part(root, ".felt-seats"), wording, terms);
    this.middle = new Middle(part(root, ".felt-middle"), wording);
    this.dock = new Dock(part(root, ".felt-dock"), wording, (choice) => gestures?.choose(choice));
    this.summary = new Summary(part(root, ".felt-summary"), wording, terms);
    root.classList.toggle("read-only", this.#readOnly);
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { turn, game, preferences, guessed } = moment;
    const closed = this.#wording.room.status === "closed";
    const view = closed ? { ...turn.expected, to_act: null } : turn.expected;
    const motion = new Motion(this.#root, moment.glide);
    if (moment.dealt) motion.shuffle();
    const finished = moment.lingers && !view.trick.length ? view.tricks.at(-1) : undefined;
    const decision = this.#readOnly ? null : turn.decision;

    this.#root.dataset.phase = view.phase;
    this.#root.classList.toggle("still", moment.glide === 0);
    drawFacts(
      this.#root,
      [...game.facts(view), ...scoreFacts(view, this.#terms, this.#wording)],
      this.#wording,
    );
    this.seats.draw(view, game, { guessed, withPoints: preferences.card_points });

    const took = finished ? `{${finished.winner}} took the trick. ` : "";
    const asked = decision && turn.prompt;
    const text = turn.note || (asked ? took + asked : took || this.#status(view, game));
    const tone = turn.note || decision?.warns ? "note" : decision ? "asking" : "quiet";
    this.dock.draw(text, tone, decision?.choices ?? [], turn);

    const suggested = cardsOf(turn.suggested ?? "");
    const fresh = game.newCards(view);
    const out = game.sitsOut(view, view.seat ?? 0);
    const cards = bottomHand(view).map((held) => ({
      ...held,
      legal: out ? false : (decision?.lift?.from.includes(held.card) ?? null),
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
    this.middle.draw(scene, motion, this.seats.plateOf);
    const source = moment.dealt ? this.seats.plateOf(view.dealer) : this.middle.element;
    for (const [place, { holder, added }] of drawn.entries()) {
      motion.arrive(holder, added || moment.dealt ? source : null, moment.dealt ? place : 0);
    }
  }

  /**
   * @param {View} view
   * @param {GameModule} game
   */
  #status(view, game) {
    if (view.to_act === null) return view.result?.headline ?? "";
    const is = view.to_act === this.#wording.room.you ? "are" : "is";
    if (view.phase !== "play") return `{${view.to_act}} ${is} ${game.doing(view)}.`;
    return `{${view.to_act}} ${is} to ${view.trick.length ? "play" : "lead"}.`;
  }
}

/**
 * The viewer's cards; for someone watching, those of the seat at the bottom.
 * @param {View} view
 * @returns {Held[]}
 */
function bottomHand(view) {
  if (view.seat !== null) return view.cards;
  const cards = view.exposed?.hands[0] ?? Array(view.counts[0]).fill(FACE_DOWN);
  return cards.map((card) => ({ card, suit: "", note: "", points: null }));
}
