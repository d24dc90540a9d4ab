// Says what a step of the replay did.

import { element } from "../table/elements.js";
import { FACE_DOWN, Wording } from "../table/wording.js";
import { spelled } from "./grades.js";

/** @typedef {import("../table/types.js").View} View */

/**
 * Read from the view, so that it tells nothing the chosen seat did not know.
 * @param {View} view
 * @param {import("../table/types.js").Company} room
 */
export function caption(view, room) {
  const wording = Object.assign(new Wording(), { room });
  const { trick, tricks, bids, result } = view;
  const taken = trick.length ? undefined : tricks.at(-1);
  const [play, bid] = [(taken?.plays ?? trick).at(-1), bids.at(-1)];
  const line = element("p", "viewer-caption");
  if (play) {
    const card = play.card === FACE_DOWN ? "a card face down" : `{${play.card}}`;
    const winner = taken ? ` {${taken.winner}} took the trick.` : "";
    line.append(...wording.write(`{${play.seat}} played ${card}.${winner}`));
  } else if (bid) {
    line.append(`${wording.nameOf(bid.seat)}: `, ...spelled(bid.action), ".");
  } else {
    line.append(...wording.write(`{${view.dealer}} dealt.`));
  }
  if (!result) return [line];
  const lines = result.lines.flatMap((text) => [" ", ...wording.write(text)]);
  return [line, element("p", "", element("strong", "", `${result.headline}.`), ...lines)];
}
