// How a hand came out, told from one seat's side.

import { counted, named } from "./wording.js";

/** @import { Result, View } from "./types.js" */

/**
 * @typedef {object} Side
 * @property {number[]} seats
 * @property {boolean} makers
 * @property {boolean} won
 * @property {number} count Its card points where those decide, or else its tricks.
 */

/**
 * The makers and the defenders: the viewer's side first or, for an onlooker, the makers.
 * @param {View} view
 * @param {Result} result
 * @returns {Side[]} None when nobody made trump or picked.
 */
export function twoSides(view, { maker, partner, made, card_points }) {
  if (maker === null) return [];
  const counts = card_points.length ? card_points : view.taken;
  const team = view.teams.find((seats) => seats.includes(maker)) ?? [];
  const making = (/** @type {number} */ seat) => team.includes(seat) || seat === partner;
  const sides = [true, false].map((makers) => {
    const seats = view.dealt_in.filter((seat) => making(seat) === makers);
    const count = seats.reduce((sum, seat) => sum + counts[seat], 0);
    return { seats, makers, won: makers === made, count };
  });
  return sides[1].seats.includes(view.seat ?? -1) ? sides.reverse() : sides;
}

/**
 * @param {View} view
 * @param {Result} result
 * @returns {{text: string, mood: "won" | "lost" | "neither"}}
 */
export function ownResult(view, result) {
  if (!result.scored) return { text: result.headline, mood: "neither" };
  const playing = view.dealt_in.includes(view.seat ?? -1);
  const [ours, theirs] = twoSides(view, result);
  if (!ours) return oneAgainstAll(view, result, playing);
  const mood = ours.won ? "won" : "lost";
  const count = result.card_points.length ? ours.count : counted(ours.count, "trick");
  const text = `${playing ? "You" : `{${result.maker}}`} ${mood}, ${count} to ${theirs.count}`;
  return { text, mood: playing ? mood : "neither" };
}

/**
 * Nobody picked, so one seat won from all the others or paid them. The hand's tag names it.
 * @param {View} view
 * @param {Result} result
 * @param {boolean} playing
 * @returns {ReturnType<typeof ownResult>}
 */
function oneAgainstAll(view, { changes, card_points, trump_counts, tags: [name] }, playing) {
  const sizes = changes.map(Math.abs);
  const one = sizes.indexOf(Math.max(...sizes));
  if (!changes[one]) return { text: `Nobody won the ${name}`, mood: "neither" };
  const fate = changes[one] > 0 ? "won" : "lost";
  const count = card_points[one] ?? trump_counts[one];
  const did = `${fate} the ${name}${count === undefined ? "" : ` with ${count}`}`;
  if (one === view.seat) return { text: `You ${did}`, mood: fate };
  if (!playing) return { text: `{${one}} ${did}`, mood: "neither" };
  if (fate === "lost") return { text: `{${one}} ${did}`, mood: "won" };
  return { text: `You lost the ${name} to ${named([one])}`, mood: "lost" };
}

/**
 * A level match is won by nobody.
 * @param {View} view
 * @param {number | null} seat
 */
export const wonMatch = ({ winners, scores }, seat) =>
  winners.includes(seat ?? -1) && winners.length < scores.length;
