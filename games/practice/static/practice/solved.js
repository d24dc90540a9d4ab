// Which pages of positions have been played through. It is kept in this browser alone.

/** @param {string} page */
const keyOf = (page) => `solved ${page}`;

/** @param {string} page */
export function markSolved(page) {
  try {
    localStorage.setItem(keyOf(page), "1");
  } catch {
    // Storage is switched off, and a tick is not worth a complaint.
  }
}

/** @param {string} page */
export function isSolved(page) {
  try {
    return localStorage.getItem(keyOf(page)) !== null;
  } catch {
    return false;
  }
}
