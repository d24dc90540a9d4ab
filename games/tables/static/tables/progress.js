// What happened between two views. Motion, sound and announcements all follow from this, so a
// frame that is repeated says nothing and frames that were missed are made good.

/** @import { Play, Position, Trick, Turn, View } from "./types.js" */

/**
 * @typedef {object} Progress
 * @property {boolean} dealt Whether this is another hand.
 * @property {Turn[]} bids
 * @property {(Play & {ends: Trick | null})[]} plays
 * @property {boolean} ended
 */

/** @param {View} view */
function playsOf(view) {
  const gathered = view.tricks.flatMap((trick) =>
    trick.plays.map((play) => ({ ...play, ends: play === trick.plays.at(-1) ? trick : null })),
  );
  return [...gathered, ...view.trick.map((play) => ({ ...play, ends: null }))];
}

/** @param {View} view */
export const turnsTaken = (view) => view.bids.length + playsOf(view).length;

/**
 * @param {Position} one
 * @param {Position} other
 */
const sameHand = (one, other) => one.match === other.match && one.view.hand === other.view.hand;

/**
 * Whether no move was made between them. `seq` cannot tell: it rises for other reasons too.
 * @param {Position} one
 * @param {Position} other
 */
export const samePoint = (one, other) =>
  sameHand(one, other) &&
  one.view.seat === other.view.seat &&
  turnsTaken(one.view) === turnsTaken(other.view);

/**
 * @param {Position | null} before
 * @param {Position} after
 * @returns {Progress | null} Null if `after` does not follow on: it is earlier, or another seat's.
 */
export function progress(before, after) {
  const { view } = after;
  const since = before && sameHand(before, after) ? before.view : null;
  if (since && (since.seat !== view.seat || turnsTaken(since) > turnsTaken(view))) return null;
  if (before && before.match === after.match && before.view.hand > view.hand) return null;
  return {
    dealt: !since,
    bids: view.bids.slice(since?.bids.length),
    plays: playsOf(view).slice(since ? playsOf(since).length : 0),
    ended: view.result !== null && !since?.result,
  };
}
