// Says what a step of the replay did. It reads the view, so it tells nothing the seat did not know.

import { FACE_DOWN } from "../tables/wording.js";

/** @import { GameModule, View } from "../tables/types.js" */

/**
 * Sentences with the marks of wording.js: the step itself, then any result.
 * @param {View} view
 * @param {GameModule} game
 */
export function caption(view, game) {
  const { result } = view;
  const outcome = result ? [`${result.headline}.`, ...result.lines].join(" ") : "";
  return [latest(view, game), outcome];
}

/**
 * The cards out of play, once they may be seen: "Kitty: {9C} {TD}"
 * @param {View} view
 * @param {string[]} guessed
 */
export function setAside(view, guessed) {
  const marked = (/** @type {string} */ card) => `{${card}}${guessed.includes(card) ? "?" : ""}`;
  return Object.entries(view.exposed?.aside ?? {})
    .filter(([, cards]) => cards.length)
    .map(([name, cards]) => `${name}: ${cards.map(marked).join(" ")}`)
    .join(" · ");
}

/**
 * @param {View} view
 * @param {GameModule} game
 */
function latest(view, game) {
  const taken = view.trick.length ? undefined : view.tricks.at(-1);
  const [play, bid] = [(taken?.plays ?? view.trick).at(-1), view.bids.at(-1)];
  if (!play) return bid ? game.tell(bid, view) : `{${view.dealer}} dealt hand ${view.hand + 1}.`;
  const card = play.card === FACE_DOWN ? "a card face down" : `{${play.card}}`;
  return `{${play.seat}} played ${card}.${taken ? ` {${taken.winner}} took the trick.` : ""}`;
}
