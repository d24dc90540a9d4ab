// What each side gained and now has, and the chips or points on their way there.

import { element, unseen } from "../web/elements.js";
import { portrait } from "./faces.js";
import { flourish, send } from "./motion.js";
import { sides } from "./narration.js";
import { wonMatch } from "./outcome.js";
import { figure, named, signed } from "./wording.js";

/** @import { Result, Terms, View } from "./types.js" */

const MOST_COUNTERS = 12;

/**
 * @param {View} view
 * @param {Result} result
 * @param {Terms} terms
 * @param {import("./wording.js").Wording} wording
 */
export function scoresOf(view, result, terms, wording) {
  const teams = sides(view);
  const over = view.winners.length > 0;
  if (over) teams.sort((a, b) => view.scores[b[0]] - view.scores[a[0]]);
  const items = teams.map((side) => {
    const [seat] = side;
    const change = result.changes[seat];
    const moved = view.dealt_in.includes(seat) ? change !== 0 && signed(change) : "out";
    const gain = element("span", `score-change ${change > 0 ? "gain" : change < 0 ? "loss" : ""}`);
    if (moved) gain.append(moved, unseen(" this hand, "));
    const total = element(
      "span",
      "score-total",
      element("b", "", figure(view.scores[seat])),
      element("i", "counter"),
    );
    const item = element(
      "li",
      side.includes(view.seat ?? -1) ? "own" : "",
      element("span", "score-faces", ...side.map((one) => portrait(one, view, wording))),
      element("span", "score-name clipped", wording.say(named(side))),
      gain,
      total,
      unseen(` ${terms.score_word}${Math.abs(view.scores[seat]) === 1 ? "" : "s"} in all`),
    );
    item.classList.toggle("champion", wonMatch(view, seat));
    item.dataset.change = String(change);
    item.dataset.before = figure(view.scores[seat] - change);
    return item;
  });
  const list = element("ul", "summary-scores", ...items);
  list.dataset.sides = String(teams.length);
  list.ariaLabel = "Scores";
  return list;
}

/**
 * Counters cross from those who pay, or else from the picture, and then the totals turn over.
 * @param {HTMLElement} felt
 * @param {HTMLElement} scores
 * @param {Element} picture
 * @param {number} glide
 */
export function settleUp(felt, scores, picture, glide) {
  const items = [...scores.querySelectorAll("li")];
  const totalOf = (/** @type {Element} */ item) => item.querySelector(".score-total") ?? item;
  const counters = (/** @type {number} */ sign) =>
    items.flatMap((item) =>
      Array(Math.max(sign * Number(item.dataset.change), 0)).fill(totalOf(item)),
    );
  const [paid, won] = [counters(-1), counters(1)];
  const every = Math.ceil(won.length / MOST_COUNTERS);
  const journeys = won
    .map((to, index) => [paid[index] ?? picture, to])
    .filter((_, index) => index % every === 0);
  const timing = { duration: glide * 2, delay: glide * 1.5, apart: glide / journeys.length };
  send(felt, "counter", journeys, timing);

  for (const item of items.filter(({ dataset }) => dataset.change !== "0")) {
    const [total, duration] = [totalOf(item), glide];
    const delay = glide * (Number(item.dataset.change) > 0 ? 3.5 : 1.5);
    flourish(total.children[0], [{ opacity: 0, scale: "1.8", offset: 0 }], { duration, delay });
    const was = total.appendChild(element("span", "score-before", item.dataset.before ?? ""));
    was.ariaHidden = "true";
    flourish(was, [{ opacity: 1 }, { opacity: 1 }], { duration: delay }).onfinish = () =>
      was.remove();
  }
}
