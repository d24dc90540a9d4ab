// The browser keeps the first seal it is shown for each match, so that the later check does not
// rest on the server's word.

const KEY = "seals";
const KEPT = 200;

/** @returns {Record<string, string>} */
export function notedSeals() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} match The table's code and the match's number.
 * @param {string} seal
 */
export function noteSeal(match, seal) {
  const noted = notedSeals();
  if (match in noted) return;
  const latest = [...Object.entries(noted), [match, seal]].slice(-KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(latest)));
  } catch {
    // With storage switched off, there is only the server's word.
  }
}
