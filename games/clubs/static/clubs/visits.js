// The night's table that this tab was last at.

const KEY = "night's table";

/** @param {string} path */
export function noteVisit(path) {
  sessionStorage.setItem(KEY, path);
}

/** @param {string} path */
export const hasVisited = (path) => sessionStorage.getItem(KEY) === path;
