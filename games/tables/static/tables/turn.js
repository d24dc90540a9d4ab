// The viewer's turn: the action being put together, and the one sent but not yet answered.

import { cardsOf, theCards } from "./wording.js";

/** @import { Choice, Decision, Draft, GameModule, Position, View } from "./types.js" */

/** @typedef {{label: string, type: "finish" | "skip"}} EarlyEnd */

/** @type {Record<string, EarlyEnd>} */
const EARLY_ENDS = {
  claim: { label: "The rest are mine", type: "finish" },
  decided: { label: "Play it out", type: "finish" },
  skip: { label: "Skip to the result", type: "skip" },
};

export class Turn {
  #lastCardGoes;
  /** @type {Draft} */
  draft = { cards: [], stem: null };
  /** @type {string | null} */
  sent = null;
  /** @type {string | null} */
  suggested = null;
  /** Shown in place of the prompt: a hint, or why a tap did nothing. */
  note = "";
  /** Whether the player has been told that their clock is running out. */
  hurried = false;
  /** @type {string[]} The cards lifted to be played and then put back, in order. */
  putBack = [];

  /**
   * @param {Position} position
   * @param {GameModule} game
   * @param {boolean} lastCardGoes Whether the last trick plays itself.
   */
  constructor(position, game, lastCardGoes) {
    this.#lastCardGoes = lastCardGoes;
    this.position = position;
    this.game = game;
  }

  get playing() {
    return this.position.view.phase === "play";
  }

  /** Whether the viewer's last card is about to go by itself. */
  get automatic() {
    const { view, legal } = this.position;
    return this.#lastCardGoes && this.playing && legal.length > 0 && view.cards.length === 1;
  }

  /** @returns {EarlyEnd | null} The quick way to the end of the hand, if there is one. */
  get earlyEnd() {
    const { view, finish, skip } = this.position;
    if (view.result || view.tricks.length === view.hand_size - 1) return null;
    if (skip) return EARLY_ENDS.skip;
    return finish && !(finish === "claim" && this.sent) ? EARLY_ENDS[finish] : null;
  }

  /** @returns {Decision | null} */
  get decision() {
    const { view, legal } = this.position;
    if (this.sent || !legal.length || view.result || this.automatic) return null;
    if (!this.playing) return this.game.decide(view, legal, this.draft);
    const prompt = view.trick.length ? "Your turn." : "Your lead.";
    return { prompt, choices: [], lift: { count: 1, from: legal.flatMap(cardsOf) } };
  }

  get prompt() {
    return this.lifted ? "Tap the table to play it." : (this.decision?.prompt ?? "");
  }

  /** The action that a tap on the table would send. */
  get lifted() {
    const [card] = this.draft.cards;
    return card && this.playing && !this.sent ? `play ${card}` : null;
  }

  /** The view as it will be if the server agrees. */
  get expected() {
    const { view } = this.position;
    const { sent: action } = this;
    if (!action || view.seat === null || view.result) return view;
    const [verb] = action.split(" ");
    const gone = verb === "play" || this.game.putsAway.includes(verb) ? cardsOf(action) : [];
    const move = this.playing
      ? { trick: [...view.trick, { seat: view.seat, card: gone[0] }] }
      : { bids: [...view.bids, { seat: view.seat, action }] };
    const cards = view.cards.filter((held) => !gone.includes(held.card));
    return /** @type {View} */ ({ ...view, ...move, cards, to_act: null });
  }

  /**
   * Why this card cannot be chosen now, if it cannot.
   * @param {string} card
   */
  objection(card) {
    const { view } = this.position;
    const { decision } = this;
    if (!decision && view.sitting_out.includes(view.seat ?? -1)) return "You sit this hand out.";
    if (!decision) return view.result ? "The hand is over." : "It is not your turn yet.";
    if (!decision.lift) return `No card is played yet. ${decision.prompt}`;
    if (decision.lift.from.includes(card)) return "";
    return view.why_not[card] ?? decision.lift.otherwise ?? "That card cannot be chosen.";
  }

  /**
   * Lifts a card, or puts it back. One too many takes the place of the first.
   * @param {string} card
   */
  toggle(card) {
    const { cards } = this.draft;
    const count = this.decision?.lift?.count ?? 1;
    if (this.playing && cards.includes(card)) this.putBack.push(card);
    this.draft.cards = cards.includes(card)
      ? cards.filter((other) => other !== card)
      : [...cards, card].slice(-count);
  }

  /** @param {string | null} stem */
  choose(stem) {
    this.draft = { cards: [], stem: stem === this.draft.stem ? null : stem };
  }

  /** @param {string} action */
  advice(action) {
    if (this.playing) return `Play ${theCards(cardsOf(action))}`;
    return this.game.advise(action, this.position.view);
  }

  /**
   * Whether this button is on the way to the suggested action.
   * @param {Choice} choice
   */
  leadsToSuggestion({ action, stem }) {
    if (!this.suggested) return false;
    if (stem) return stem !== this.draft.stem && this.suggested.startsWith(stem);
    return action === this.suggested;
  }
}
