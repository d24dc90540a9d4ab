// How the hand came out and why; after the last hand, how the match did.

import { cardElement } from "../web/deck/cards.js";
import { redraw } from "../web/redrawing.js";
import { button, element, part } from "./elements.js";
import { sides, verdict } from "./narration.js";
import { capitalised, counted, figure, named, signed } from "./wording.js";

/** @import { Exposed, Position, Result, Terms, View } from "./types.js" */

/** @typedef {{label: string, onClick: (() => void) | null}} Onward The summary's button. */

export class Summary {
  /** What is drawn now, so that a repeated frame leaves focus and scrolling alone. */
  #drawn = "";
  #onward = () => {};
  #root;
  #wording;
  #terms;
  #waiting;

  /**
   * @param {HTMLElement} root
   * @param {import("./wording.js").Wording} wording
   * @param {Terms} terms
   */
  constructor(root, wording, terms) {
    this.#root = root;
    this.#wording = wording;
    this.#terms = terms;
    this.body = part(root, ".summary-body");
    this.#waiting = part(root, ".summary-waiting");
    this.slot = element("div", "summary-slot");
    this.button = button("button primary large", () => this.#onward());
    part(root, ".summary-foot").append(this.button);
  }

  hide() {
    this.#root.hidden = true;
    this.#drawn = "";
    this.body.replaceChildren();
  }

  /**
   * @param {Position} position
   * @param {Result} result
   * @param {Onward | null} onward
   * @returns {boolean} Whether it was drawn afresh.
   */
  draw({ view, match }, result, onward) {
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
    this.body.replaceChildren(
      this.#heading(view, result),
      element("div", "", this.#scores(view, result), this.#stake(result)),
      element("div", "summary-story", ...this.#story(view, result)),
      this.slot,
      ...(view.exposed ? [this.#deal(view, view.exposed)] : []),
    );
    this.body.scrollTop = 0;
    return true;
  }

  /** @param {string} text What the table is waiting for. */
  drawWait(text) {
    redraw(this.#waiting, text);
  }

  /**
   * @param {View} view
   * @param {Result} result
   */
  #heading(view, result) {
    const over = view.winners.length > 0;
    const title = over ? this.#wording.say(verdict(view, this.#terms)) : result.headline;
    const won = view.seat !== null && view.winners.includes(view.seat);
    this.#root.dataset.outcome = over ? (won ? "won" : "over") : "hand";
    const last = `${capitalised(this.#terms.match_word)} over`;
    return element(
      "div",
      "summary-head",
      element("p", "eyebrow", over ? last : `Hand ${view.hand + 1}`),
      element("h2", "", title),
    );
  }

  /**
   * @param {View} view
   * @param {Result} result
   */
  #story(view, result) {
    const lines = result.lines.map((line) => element("p", "", this.#wording.say(line)));
    if (view.winners.length) lines[0]?.prepend(element("strong", "", `${result.headline}. `));
    return lines;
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
   * @param {View} view
   * @param {Result} result
   */
  #scores(view, result) {
    const teams = sides(view);
    if (view.winners.length) teams.sort((a, b) => view.scores[b[0]] - view.scores[a[0]]);
    const rows = teams.map((side) => {
      const change = result.changes[side[0]];
      const shown = view.dealt_in.includes(side[0]) ? signed(change) : "out";
      return element(
        "tr",
        side.includes(view.seat ?? -1) ? "own" : "",
        heading("row", this.#wording.say(named(side))),
        element("td", change > 0 ? "gain" : change < 0 ? "loss" : "", shown),
        element("td", "", figure(view.scores[side[0]])),
      );
    });
    const total = capitalised(`${this.#terms.score_word}s`);
    const who = teams[0].length > 1 ? "Team" : "Player";
    const head = element("tr", "", ...[who, "Hand", total].map((text) => heading("col", text)));
    return element(
      "table",
      "summary-scores",
      element("thead", "", head),
      element("tbody", "", ...rows),
    );
  }

  /**
   * Every hand as it was dealt, drawn only when asked for.
   * @param {View} view
   * @param {Exposed} exposed
   */
  #deal(view, exposed) {
    const list = element("dl", "summary-deal");
    const fold = element("details", "fold", element("summary", "", "Everyone's cards"), list);
    fold.addEventListener("toggle", () => {
      const hands = sides(view)
        .flat()
        .filter((seat) => view.dealt_in.includes(seat))
        .map((seat) => /** @type {const} */ ([this.#wording.nameOf(seat), exposed.dealt[seat]]));
      const rows = [...hands, ...Object.entries(exposed.aside)].map(([label, cards]) =>
        element("div", "", element("dt", "", label), element("dd", "", ...cards.map(cardElement))),
      );
      list.style.setProperty(
        "--count",
        String(Math.max(...rows.map((row) => row.querySelectorAll(".card").length))),
      );
      list.replaceChildren(...(fold.open ? rows : []));
      if (fold.open) fold.scrollIntoView({ block: "nearest" });
    });
    return fold;
  }
}

/**
 * @param {"row" | "col"} scope
 * @param {string} text
 */
function heading(scope, text) {
  const cell = element("th", "", text);
  cell.scope = scope;
  return cell;
}
