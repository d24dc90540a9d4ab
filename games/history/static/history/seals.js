// The browser keeps the first seal it is shown for each match, so that the later check does not
// rest on the server's word.

import { recall, remember } from "../web/storage.js";

const KEY = "seals";
const KEPT = 200;

/** @returns {Record<string, string>} */
export const notedSeals = () => recall(KEY) ?? {};

/**
 * @param {string} match The table's code and the match's number.
 * @param {string} seal
 */
export function noteSeal(match, seal) {
  const noted = notedSeals();
  if (match in noted) return;
  const latest = [...Object.entries(noted), [match, seal]].slice(-KEPT);
  remember(KEY, Object.fromEntries(latest));
}
