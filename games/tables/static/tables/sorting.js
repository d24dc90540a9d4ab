// The order of the hand: trump first, then suits that alternate in colour where they can.

/** @import { GameModule, Held, View } from "./types.js" */

/** @param {string} suit */
const isRed = (suit) => suit === "H" || suit === "D";

/**
 * Suits already played from the hand still count, so that nothing changes place during play.
 * @param {View} view
 * @param {GameModule} game
 * @returns {Held[]}
 */
export function sortedHand(view, game) {
  const trump = game.trump(view);
  const isTrump = (/** @type {string} */ card) => game.isTrump(view, card);
  const played = [...view.tricks.flatMap((trick) => trick.plays), ...view.trick]
    .filter((play) => play.seat === view.seat)
    .map((play) => play.card);
  const dealt = [...view.cards.map((held) => held.card), ...played];
  const plain = dealt.filter((card) => !isTrump(card));
  const left = [..."SHCD"].filter((suit) => plain.some((card) => card[1] === suit));
  const mostlyRed = left.filter(isRed).length * 2 > left.length;
  let wantsRed = trump && dealt.some(isTrump) ? !isRed(trump) : mostlyRed;
  const order = ["trump"];
  while (left.length) {
    const next = left.findIndex((suit) => isRed(suit) === wantsRed);
    const [suit] = left.splice(Math.max(next, 0), 1);
    order.push(suit);
    wantsRed = !isRed(suit);
  }
  // An under card counts as a suit that the hand lacks.
  order.push(..."SHCD");
  return view.cards.toSorted((one, other) => order.indexOf(one.suit) - order.indexOf(other.suit));
}
