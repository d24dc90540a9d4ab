// Draws a review: one decision in full, a hand's decisions, and the costliest of a match.

import { button, element, unseen } from "../table/elements.js";
import { capitalised, counted, Wording } from "../table/wording.js";

/** @typedef {import("./reviews.js").Grade} Grade */
/** @typedef {(grade: Grade) => void} Visit */

const COSTLIEST = 5;
const MOST_CHOICES = 6;
const wording = new Wording();

/**
 * An action with its cards and suits marked, for wording.js.
 * @param {string} action
 */
const marked = (action) => action.replace(/\b[789TJQKA]?[CDHS]\b/g, (mark) => `{${mark}}`);

/** @param {string} action */
const spelled = (action) => wording.write(marked(action));

/**
 * What the seat did next, and how good that was: two sentences with marks.
 * @param {Grade} grade
 * @param {number} seat
 * @param {string} unit "point" or "chip"
 */
export function verdict({ played, best, clear, loss }, seat, unit) {
  const judged = clear
    ? `That cost about ${loss.toFixed(2)} ${unit}s. Better: ${marked(best)}.`
    : best === played
      ? "That was the best choice."
      : `That was no clear mistake. The expert's choice: ${marked(best)}.`;
  return [`Here {${seat}} chose: ${marked(played)}.`, judged];
}

/**
 * @param {Grade} grade
 * @param {(Node | string)[][]} told Its verdict, written out.
 * @param {string} unit
 */
export function decision(grade, [chose, judged], unit) {
  return element(
    "div",
    `grade${grade.clear ? " flagged" : ""}`,
    element("p", "", ...chose, " ", element("strong", "", ...judged)),
    element("p", "", grade.why),
    choices(`Expected ${unit}s, from what this seat could see`, grade.values, grade, 2),
    Object.keys(grade.hindsight).length > 0 &&
      element(
        "details",
        "fold",
        element("summary", "", "Hindsight, with all cards open"),
        choices(
          `${capitalised(unit)}s with open cards. No part of the grade.`,
          grade.hindsight,
          grade,
          1,
        ),
      ),
  );
}

/**
 * @param {Grade[]} grades
 * @param {Visit} visit
 */
export function handReview(grades, visit) {
  const flagged = grades.filter((grade) => grade.clear).length;
  const found = flagged ? counted(flagged, "clear mistake") : "no clear mistake";
  return section(
    "This hand",
    grades.length
      ? `${counted(grades.length, "decision")}, ${found}.`
      : "There was no choice to make.",
    grades.map((grade) => entry(grade, "", visit)),
  );
}

/**
 * @param {Grade[]} grades
 * @param {{ unit: string, matchWord: string }} words
 * @param {Visit} visit
 */
export function matchReview(grades, { unit, matchWord }, visit) {
  const flagged = grades.filter((grade) => grade.clear).sort((a, b) => b.loss - a.loss);
  const lost = flagged.reduce((sum, grade) => sum + grade.loss, 0).toFixed(1);
  const found = flagged.length
    ? `${counted(flagged.length, "clear mistake")}, costing about ${lost} ${unit}s. The costliest:`
    : "no clear mistake.";
  return section(
    `The ${matchWord}`,
    `${counted(grades.length, "decision")}, ${found}`,
    flagged.slice(0, COSTLIEST).map((grade) => entry(grade, `Hand ${grade.hand + 1}: `, visit)),
  );
}

/**
 * @param {string} title
 * @param {string} summary
 * @param {HTMLElement[]} entries
 */
function section(title, summary, entries) {
  const heading = element("h2", "", title);
  heading.tabIndex = -1;
  const list = entries.length > 0 && element("ol", "grades", ...entries);
  return element("section", "", heading, element("p", "", summary), list);
}

/**
 * @param {Grade} grade
 * @param {string} prefix
 * @param {Visit} visit
 */
function entry(grade, prefix, visit) {
  const mark = grade.clear
    ? element("span", "badge bad", unseen("cost "), `−${grade.loss.toFixed(2)}`)
    : element("span", "badge good", grade.best === grade.played ? "Best" : "Fine");
  const label = element(
    "span",
    "",
    prefix,
    ...spelled(prefix ? grade.played : capitalised(grade.played)),
  );
  const made = button("", () => visit(grade), label, " ", mark);
  made.dataset.at = `${grade.hand}/${grade.action}`;
  return element("li", "", made);
}

/**
 * The best few actions, and always the one played and the one preferred.
 * @param {string} caption
 * @param {Record<string, number>} values
 * @param {Grade} grade
 * @param {number} decimals
 */
function choices(caption, values, grade, decimals) {
  const ranked = Object.entries(values).sort(([, a], [, b]) => b - a);
  const format = new Intl.NumberFormat("en", {
    signDisplay: "exceptZero",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  const rows = ranked
    .filter(
      ([action], place) => place < MOST_CHOICES || [grade.played, grade.best].includes(action),
    )
    .map(([action, value]) => {
      const chosen = action === grade.played && element("span", "badge", "chosen");
      const name = element("th", "", ...spelled(capitalised(action)), " ", chosen);
      name.scope = "row";
      return element("tr", "", name, element("td", "", format.format(value).replace("-", "−")));
    });
  const some = rows.length < ranked.length ? ` (${rows.length} of ${ranked.length} choices)` : "";
  return element(
    "table",
    "choices",
    element("caption", "", caption, some),
    element("tbody", "", ...rows),
  );
}
