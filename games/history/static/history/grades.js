// Draws a review: one decision in full, a hand's decisions, and the costliest of a match.
// Every verdict and badge here is read from the grade's `standings`; nothing is judged again.

import { capitalised, counted, Wording } from "../tables/wording.js";
import { button, element, unseen } from "../web/elements.js";

/** @import { Grade, Layout } from "./reviews.js" */
/** @typedef {(grade: Grade) => void} Visit */

const COSTLIEST = 5;
const MOST_CHOICES = 6;
/** @type {Record<string, string>} */
const BADGES = { best: "Best", level: "Level", customary: "Customary", unsure: "Close call" };
const plain = new Wording();

/**
 * An action with its cards and suits marked, for wording.js.
 * @param {string} action
 */
const marked = (action) => action.replace(/\b([789TJQKA]?[CDHS]|BY)\b/g, "{$1}");

/** @param {string} action */
const spelled = (action) => plain.write(marked(action));

/**
 * What the seat did next, and how good that was: two sentences with marks.
 * @param {Grade} grade
 * @param {number} seat
 * @param {string} unit "point" or "chip"
 */
export function verdict({ played, best, standings, loss, guessed }, seat, unit) {
  if (guessed) return [`Here {${seat}} had a choice.`, "It is not graded."];
  const judged = {
    best: "That was the best choice.",
    level: `That was level with the best, ${marked(best)}.`,
    customary: "That was the customary choice.",
    unsure: `Too close to call: ${marked(best)} may be better.`,
    mistake: `That cost about ${loss.toFixed(2)} ${unit}s. Better: ${marked(best)}.`,
  }[standings[played]];
  return [`Here {${seat}} chose: ${marked(played)}.`, judged];
}

/**
 * @param {Grade} grade
 * @param {number} seat
 * @param {string} unit
 * @param {Wording} wording Knows the seats' names.
 */
export function decision(grade, seat, unit, wording) {
  const [chose, judged] = verdict(grade, seat, unit).map((text) => wording.write(text));
  const told = element("p", "", ...chose, " ", element("strong", "", ...judged));
  if (grade.guessed) return element("div", "grade unsure", told, element("p", "", grade.why));
  const expected = `Worth in ${unit}s, from what this seat could see`;
  const open = `${capitalised(unit)}s with open cards. No part of the grade.`;
  return element(
    "div",
    `grade ${grade.standings[grade.played]}`,
    told,
    grade.kind_name && element("p", "grade-kind", grade.kind_name),
    grade.why_worse ? element("p", "", grade.why_worse) : null,
    element("p", "", grade.why),
    choices(expected, grade.values, grade, 2, grade.standings),
    grade.layout ? fold("A likely layout that shows it", layout(grade.layout, wording)) : null,
    Object.keys(grade.hindsight).length > 0 &&
      fold("Hindsight, with all cards open", choices(open, grade.hindsight, grade, 1, {})),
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
    grades.length ? `${howMany(grades)}, ${found}.` : "There was no choice to make.",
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
    `${howMany(grades)}, ${found}`,
    flagged.slice(0, COSTLIEST).map((grade) => entry(grade, `Hand ${grade.hand + 1}: `, visit)),
  );
}

/** @param {Grade[]} grades */
function howMany(grades) {
  const left = grades.filter((grade) => grade.guessed).length;
  return counted(grades.length, "decision") + (left ? ` (${left} not graded)` : "");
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
  // The card itself may be the guess.
  const played = grade.guessed
    ? grade.played.replace(/ ([789TJQKA][CDHS]|BY)\b/g, "")
    : grade.played;
  const label = element(
    "span",
    "",
    prefix,
    ...spelled(prefix ? played : capitalised(played)),
    grade.kind_name && element("small", "muted", unseen(", "), grade.kind_name),
  );
  const made = button("", () => visit(grade), label, " ", badge(grade, grade.played));
  made.dataset.at = `${grade.hand}/${grade.action}`;
  return element("li", "", made);
}

/**
 * @param {Grade} grade
 * @param {string} action The one played, or else one that is level with the best.
 */
function badge(grade, action) {
  if (grade.guessed) return element("span", "badge", "Not graded");
  const standing = grade.standings[action];
  return standing === "mistake"
    ? element("span", "badge bad", unseen("cost "), `−${grade.loss.toFixed(2)}`)
    : element("span", standing === "unsure" ? "badge" : "badge good", BADGES[standing]);
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
function fold(title, content) {
  return element("details", "fold", element("summary", "", title), content);
}

/**
 * @param {Layout} shown
 * @param {Wording} wording
 */
function layout({ hands, aside, story }, wording) {
  const piles = hands.map((cards, seat) => ({ name: wording.nameOf(seat), cards }));
  const rows = [...piles, { name: "Out of play", cards: aside }]
    .filter(({ cards }) => cards.length)
    .map(({ name, cards }) => [
      element("dt", "", element("bdi", "", name)),
      element("dd", "", ...spelled(cards.join(" "))),
    ]);
  return element(
    "div",
    "",
    element(
      "p",
      "muted small",
      "One way the cards might have lain, for all this seat knew, and how the bots play it out.",
    ),
    element("dl", "grade-layout", ...rows.flat()),
    element("p", "", story),
  );
}

/**
 * The best few actions, and always the one played and the one preferred.
 * @param {string} caption
 * @param {Record<string, number>} values Highest first.
 * @param {Grade} grade
 * @param {number} decimals
 * @param {Record<string, string>} standings
 */
function choices(caption, values, grade, decimals, standings) {
  const ranked = Object.entries(values);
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
      const chosen = action === grade.played;
      const judged = ["best", "level"].includes(standings[action]) || (chosen && standings[action]);
      const name = element(
        "th",
        chosen ? "chosen" : "",
        ...spelled(capitalised(action)),
        chosen && " (chosen)",
        " ",
        judged ? badge(grade, action) : null,
      );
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
