// Which positions, and pages of them, have been got right. It is kept in this browser alone.

import { recall, remember } from "../web/storage.js";

/** @param {string} page */
const keyOf = (page) => `solved ${page}`;

/** @param {string} page */
export const markSolved = (page) => remember(keyOf(page), 1);

/** @param {string} page */
export const isSolved = (page) => recall(keyOf(page)) !== null;
