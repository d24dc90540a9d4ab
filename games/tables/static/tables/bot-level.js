// After a heavy loss to bots the summary offers easier ones, and after a run of wins, harder.

import { button, element } from "../web/elements.js";
import { postAndGo } from "../web/posting.js";
import { recall, remember } from "../web/storage.js";
import { wonMatch } from "./outcome.js";

/** @import { Room, View } from "./types.js" */

const LEVELS = ["beginner", "club", "expert"];
const RUN_OF_WINS = 3;

/**
 * @param {Room} room
 * @param {View} view Of a finished match.
 * @param {string} address Where a table of bots is opened.
 */
export function levelOffer(room, view, address) {
  if (view.seat === null) return null;
  const won = wonMatch(view, view.seat);
  const wins = countWins(room, won);
  const step = wins >= RUN_OF_WINS ? 1 : !won && lostHeavily(view.scores, view.seat) ? -1 : 0;
  const level = step && LEVELS[LEVELS.indexOf(room.level) + step];
  if (!level) return null;
  const why = won ? `That is ${wins} wins in a row.` : "A hard one.";
  const label = `Try ${won ? "harder" : "easier"} bots`;
  const fields = { ...room.options, level, pace: room.pace };
  const accept = button("button small", () => postAndGo(address, fields), label);
  return element("p", "level-offer", why, " ", accept);
}

/**
 * Last, and with under half the winner's points or, where chips are paid, well out of pocket.
 * @param {number[]} scores
 * @param {number} seat
 */
function lostHeavily(scores, seat) {
  const [own, best] = [scores[seat], Math.max(...scores)];
  if (own > Math.min(...scores)) return false;
  return own < 0 ? own <= -5 : own * 2 < best && best - own >= 3;
}

/**
 * @param {Room} room
 * @param {boolean} won
 * @returns {number} The wins in a row at this level, this match counted once however often seen.
 */
function countWins(room, won) {
  const [key, match] = [`wins ${room.game} ${room.level}`, `${room.code}/${room.match}`];
  const run = recall(key) ?? { wins: 0 };
  if (run.match === match) return run.wins;
  const wins = won ? run.wins + 1 : 0;
  remember(key, { match, wins });
  return wins;
}
