/** Narrows a rules chooser to the rules that go by the words typed. */

import { all } from "../web/elements.js";
import { optionsOf } from "./chooser-controls.js";

const SIZES = ["three", "four", "five", "six", "seven"];

/** @param {string | null} text */
const wordsOf = (text) =>
  (text ?? "")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/\b[3-7]\b/g, (digit) => SIZES[Number(digit) - 3])
    .match(/[\p{L}\d]+/gu) ?? [];

/**
 * Each word must begin one of the text's, give or take a plural.
 * @param {string[]} wanted
 * @param {Element[]} parts
 */
function mention(wanted, parts) {
  const words = parts.flatMap((part) => wordsOf(part.textContent));
  return wanted.every((one) => words.some((word) => word.startsWith(one.replace(/(?<=..)s$/, ""))));
}

/**
 * @param {HTMLElement} chooser
 * @param {HTMLInputElement} box
 */
export function search(chooser, box) {
  const wanted = wordsOf(box.value);
  const options = optionsOf(chooser).filter((option) => !option.parentElement?.hidden);
  const by = (/** @type {string} */ parts) =>
    wanted.length ? options.filter((option) => mention(wanted, all(option, parts))) : [];
  const named = by("label, option, .option-names");
  const found = named.length ? named : by("label, .hint p:not(.option-why)");
  chooser.classList.toggle("searching", wanted.length > 0);
  for (const option of options) {
    option.classList.toggle("found", found.includes(option));
    for (const line of all(option, "[data-choice]")) {
      line.classList.toggle("found", wanted.length > 0 && mention(wanted, [line]));
    }
  }
  for (const fold of chooser.querySelectorAll("details")) {
    fold.open ||= found.some((option) => fold.contains(option));
  }
  const labels = found.map(({ dataset }) => dataset.label).join(", ");
  const said = labels ? `Found: ${labels}.` : "No rule here goes by that name. Try one word of it.";
  box.nextElementSibling?.replaceChildren(wanted.length ? said : "");
}
