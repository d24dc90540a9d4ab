// What stays in sight all hand long: trump and who made it, and the score.

import { element, part, refill } from "./elements.js";
import { sides } from "./narration.js";
import { figure, named } from "./wording.js";

/** @import { Fact, Terms, View } from "./types.js" */
/** @import { Wording } from "./wording.js" */

/**
 * @param {HTMLElement} felt
 * @param {Fact[]} facts
 * @param {Wording} wording
 */
export function drawFacts(felt, facts, wording) {
  const entry = (/** @type {Fact} */ { label, value }) =>
    element(
      "div",
      /^\{\d\}$/.test(value) || /\{\d\}/.test(label) ? "named" : "",
      element("dt", "", wording.say(label)),
      element("dd", "", ...wording.write(value)),
    );
  refill(part(felt, ".felt-facts"), ...facts.filter((fact) => !fact.byScore).map(entry));
  refill(part(felt, ".felt-score"), ...facts.filter((fact) => fact.byScore).map(entry));
}

/**
 * The teams' scores and the goal. A seat that plays for itself has its score on its plate.
 * @param {View} view
 * @param {Terms} terms
 * @param {Wording} wording
 * @returns {Fact[]}
 */
export function scoreFacts(view, terms, wording) {
  const teams = sides(view, terms).filter((side) => side.length > 1);
  const seated = view.seat !== null && view.seat === wording.room.you;
  const scores = teams.map((side, index) => ({
    label: seated && teams.length === 2 ? ["Us", "Them"][index] : named(side),
    value: figure(view.scores[side[0]]),
  }));
  const { hands, target } = view.options;
  const hand = view.hands_scored + (view.result?.scored ? 0 : 1);
  const goal = hands
    ? { label: "Hand", value: `${hand} of ${hands}` }
    : { label: "Play to", value: String(target) };
  return [...scores, goal].map((fact) => ({ ...fact, byScore: true }));
}
