// Small things that this browser remembers. With storage switched off, it forgets them.

/** @typedef {"localStorage" | "sessionStorage"} Store The second is this tab's alone. */

/**
 * @param {string} key
 * @param {Store} [store]
 */
export function recall(key, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Store} [store]
 */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(key, JSON.stringify(value));
  } catch {
    // Nothing depends on it.
  }
}
