// The night's table that this tab was last at.

import { recall, remember } from "../web/storage.js";

const KEY = "night's table";

/** @param {string} path */
export function noteVisit(path) {
  remember(KEY, path, "sessionStorage");
}

/** @param {string} path */
export const hasVisited = (path) => recall(KEY, "sessionStorage") === path;
