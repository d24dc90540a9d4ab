// How the hand came out and why; after the last hand, how the match did.

import { cardElement, suitElement } from "../web/deck/cards.js";
import { button, element, part } from "../web/elements.js";
import { redraw } from "../web/redrawing.js";
import { icon } from "./drawings.js";
import { stillness } from "./motion.js";
import { sides, verdict } from "./narration.js";
import { ownResult, wonMatch } from "./outcome.js";
import { cardRows } from "./remaining.js";
import { pictureOf } from "./summary-picture.js";
import { scoresOf, settleUp } from "./summary-scores.js";
import { capitalised, counted } from "./wording.js";

/** @import { Exposed, GameModule, Result, Terms, View } from "./types.js" */

const CONFETTI = 20;
const LONGEST_ROW = 8;

/** @typedef {{label: string, onClick: (() => void) | null}} Onward The summary's button. */

export class Summary {
  /** What is drawn now, so that a repeated frame leaves focus and scrolling alone. */
  #drawn = "";
  #onward = () => {};
  #felt;
  #root;
  #wording;
  #terms;
  #waiting;

  /**
   * @param {HTMLElement} felt
   * @param {import("./wording.js").Wording} wording
   * @param {Terms} terms
   */
  constructor(felt, wording, terms) {
    const root = part(felt, ".felt-summary");
    this.#felt = felt;
    this.#root = root;
    this.#wording = wording;
    this.#terms = terms;
    this.body = part(root, ".summary-body");
    this.#waiting = part(root, ".summary-waiting");
    this.slot = element("div", "summary-slot");
    this.record = element("p", "summary-record");
    this.button = button("button primary large", () => this.#onward());
    part(root, ".summary-foot").append(this.button);
  }

  hide() {
    this.#root.hidden = true;
    this.#drawn = "";
    this.body.replaceChildren();
  }

  /**
   * @param {import("./turn.js").Turn} turn
   * @param {Result} result
   * @param {Onward | null} onward
   * @param {number} glide
   * @returns {boolean} Whether it was drawn afresh.
   */
  draw({ position: { view, match }, game }, result, onward, glide) {
    this.#root.hidden = false;
    this.button.hidden = !onward;
    this.button.ariaDisabled = onward?.onClick ? null : "true";
    redraw(this.button, onward?.label ?? null);
    this.#onward = onward?.onClick ?? (() => {});

    const names = view.scores.map((_, seat) => this.#wording.nameOf(seat));
    const drawing = JSON.stringify([match, view.hand, view.seat, names]);
    if (drawing === this.#drawn) return false;
    this.#drawn = drawing;
    this.slot.replaceChildren();
    this.record.replaceChildren();
    const story = this.#story(result);
    const picture = result.scored ? pictureOf(view, result, this.#wording) : story;
    const scores = scoresOf(view, result, this.#terms, this.#wording);
    const folds = element(
      "div",
      "summary-folds",
      result.scored && element("details", "fold", element("summary", "", "Scoring"), story),
      view.exposed && this.#deal(view, view.exposed),
    );
    this.body.replaceChildren(this.#heading(view, result, game), picture, scores, folds, this.slot);
    this.body.scrollTop = 0;
    if (glide && !stillness.matches) settleUp(this.#felt, scores, picture, glide);
    return true;
  }

  /** @param {string} text What the table is waiting for. */
  drawWait(text) {
    redraw(this.#waiting, text);
  }

  /**
   * @param {View} view
   * @param {Result} result
   * @param {GameModule} game
   */
  #heading(view, result, game) {
    const say = (/** @type {string} */ text) => this.#wording.say(text);
    const own = ownResult(view, result);
    const highlight = game.highlight(null, view);
    const stamp = highlight && element("p", "summary-stamp", say(highlight.text));
    if (!view.winners.length) {
      Object.assign(this.#root.dataset, { outcome: "hand", mood: own.mood });
      const eyebrow = element("p", "eyebrow", `Hand ${view.hand + 1}`);
      return element("div", "summary-head", eyebrow, stamp, element("h2", "", say(own.text)));
    }
    const { duplicate } = this.#wording.room;
    const won = !duplicate && wonMatch(view, view.seat);
    Object.assign(this.#root.dataset, { outcome: won ? "won" : "over", mood: "neither" });
    const title = say(verdict(view, this.#terms, duplicate));
    return element(
      "div",
      "summary-head",
      won && confetti(),
      element("h2", "", won && icon("cup"), title),
      this.record,
      element("p", "summary-last", `Last hand: ${say(own.text).replace(/^You /, "you ")}`),
    );
  }

  /** @param {Result} result */
  #story(result) {
    const lines = result.lines.map((line) => element("p", "", this.#wording.say(line)));
    if (result.scored) lines[0]?.prepend(element("strong", "", `${result.headline}. `));
    return element("div", "summary-story", ...lines, this.#stake(result));
  }

  /** @param {Result} result */
  #stake(result) {
    if (!result.factors.length) return null;
    const steps = result.factors.map(({ name, times }) => `${name} ×${times}`).join(", ");
    const stake = result.factors.reduce((product, { times }) => product * times, 1);
    const sum = `${capitalised(steps)}: a stake of ${counted(stake, this.#terms.score_word)}.`;
    return element("p", "summary-stake", sum);
  }

  /**
   * Every hand as it was dealt, drawn only when asked for.
   * @param {View} view
   * @param {Exposed} exposed
   */
  #deal(view, exposed) {
    const title = element("summary", "", "Everyone's cards");
    const fold = element("details", "fold", title);
    fold.addEventListener("toggle", () => {
      title.nextSibling?.remove();
      if (!fold.open) return;
      const hands = sides(view)
        .flat()
        .filter((seat) => view.dealt_in.includes(seat))
        .map((seat) => /** @type {const} */ ([this.#wording.nameOf(seat), exposed.dealt[seat]]));
      const rows = [...hands, ...Object.entries(exposed.aside).flatMap(inShortRows)];
      fold.append(cardRows(rows.map(([label, cards]) => [label, cards.map(cardElement)])));
      fold.scrollIntoView({ block: "nearest" });
    });
    return fold;
  }
}

/**
 * The kitty of a large pack, in one row, would make every card small.
 * @param {[string, string[]]} pile
 * @returns {[string, string[]][]}
 */
function inShortRows([label, cards]) {
  if (cards.length <= LONGEST_ROW) return [[label, cards]];
  const half = Math.ceil(cards.length / 2);
  return [
    [label, cards.slice(0, half)],
    [`${label}, continued`, cards.slice(half)],
  ];
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = element("i", "", suitElement("CDSH"[index % 4]));
    piece.style.setProperty("--across", String((index + 0.5) / CONFETTI));
    piece.style.setProperty("--chance", String(Math.random()));
    return piece;
  });
  return element("div", "confetti", ...pieces);
}
