// What stays at the top all hand long: trump and the score.

import { suitElement } from "../web/deck/cards.js";
import { element, part } from "../web/elements.js";
import { redraw } from "../web/redrawing.js";
import { sides } from "./narration.js";
import { capitalised, figure, named } from "./wording.js";

/** @import { Fact, GameModule, Terms, View } from "./types.js" */
/** @import { Wording } from "./wording.js" */

/**
 * @param {HTMLElement} felt
 * @param {View} view
 * @param {GameModule} game
 * @param {Terms} terms
 * @param {Wording} wording
 */
export function drawFacts(felt, view, game, terms, wording) {
  const teams = namedTeams(view, wording);
  const length = wording.room.duplicate ? dealNumber(view) : goal(view);
  const facts = [...scores(view, teams, terms), length, ...game.facts(view)];
  for (const place of ["facts", "score"]) {
    const here = facts.filter((fact) => (fact.place ?? "facts") === place);
    redraw(part(felt, `.felt-${place}`), ...here.map((fact) => tile(fact, wording)));
  }
}

/**
 * @param {Fact} fact
 * @param {Wording} wording
 */
function tile({ label, value, kind = "", suit }, wording) {
  const hasName = /\{\d\}/.test(label + value);
  return element(
    "div",
    `fact ${kind} ${hasName ? "named" : ""}`,
    element("dt", "", suit ? suitElement(suit) : null, wording.say(label)),
    element("dd", "", ...wording.write(suit ? capitalised(value) : value)),
  );
}

/**
 * None where everyone plays for themselves.
 * @param {View} view
 * @param {Wording} wording
 */
function namedTeams(view, wording) {
  const teams = sides(view).filter((side) => side.length > 1);
  const seated = view.seat !== null && view.seat === wording.room.you;
  return teams.map((seats, index) => ({
    label: seated ? ["Us", "Them"][index] : named(seats),
    seats,
  }));
}

/**
 * Each team's score, or else the viewer's own. The others' are on their plates.
 * @param {View} view
 * @param {{label: string, seats: number[]}[]} teams
 * @param {Terms} terms
 * @returns {Fact[]}
 */
function scores(view, teams, terms) {
  const label = capitalised(`${terms.score_word}s`);
  const own = view.seat === null ? [] : [{ label, seats: [view.seat] }];
  return (teams.length ? teams : own).map(({ label, seats }) => ({
    label,
    value: figure(view.scores[seats[0]]),
    place: "score",
    kind: "score",
  }));
}

/**
 * @param {View} view
 * @returns {Fact}
 */
function goal({ options: { hands, target }, hands_scored, hands_left, open_ended, result }) {
  const hand = hands_scored + (result?.scored ? 0 : 1);
  const place = "score";
  if (open_ended) return { label: "Hand", value: String(hand), place };
  if (!hands) return { label: "Play to", value: String(target), place };
  const last = hands_left === 1 && hands > 1 && !result;
  return { label: "Hand", value: last ? "Last" : `${hand} of ${hands}`, place };
}

/**
 * In duplicate a hand that is thrown in counts too, so that every table calls a deal the same.
 * @param {View} view
 * @returns {Fact}
 */
function dealNumber({ hand, hands_left, result, winners }) {
  const later = winners.length ? 0 : (hands_left ?? 0) - (result ? 0 : 1);
  return { label: "Hand", value: `${hand + 1} of ${hand + 1 + later}`, place: "score" };
}
