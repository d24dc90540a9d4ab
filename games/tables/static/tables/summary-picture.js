// The one picture of a hand: card points against their marks, or the tricks.

import { cardElement } from "../web/deck/cards.js";
import { element } from "../web/elements.js";
import { portrait } from "./faces.js";
import { twoSides } from "./outcome.js";
import { counted, named } from "./wording.js";

/** @import { Side } from "./outcome.js" */
/** @import { Result, View } from "./types.js" */
/** @import { Wording } from "./wording.js" */

/**
 * @param {View} view
 * @param {Result} result
 * @param {Wording} wording
 */
export function pictureOf(view, result, wording) {
  const sides = twoSides(view, result);
  if (result.trump_counts.length) {
    const counts = bySeat(view.dealt_in, result.trump_counts, result, wording);
    return element("div", "summary-picture", counts);
  }
  if (!result.card_points.length) return tricks(view, sides, wording);
  const makers = sides.find((side) => side.makers);
  const takers = view.dealt_in.filter((seat) => view.taken[seat]);
  const chart = makers
    ? pointsBar(result, makers, wording)
    : bySeat(takers, result.card_points, result, wording);
  const label = makers ? "Bury" : "Blind";
  const cards = view.exposed?.aside[label]?.map(cardElement) ?? [];
  const aside = element("p", "summary-aside", label, element("span", "", ...cards));
  return element("div", "summary-picture", chart, view.exposed && aside);
}

/**
 * Each trick by the card that took it: the viewer's side's on the left, the others' on the right.
 * @param {View} view
 * @param {Side[]} sides
 * @param {Wording} wording
 */
function tricks(view, sides, wording) {
  const groups = sides
    .filter(({ count }) => count > 0)
    .map((side) => {
      const cards = view.tricks
        .filter(({ winner }) => side.seats.includes(winner))
        .flatMap(({ plays, winner }) => plays.filter(({ seat }) => seat === winner))
        .map(({ seat, card }) => {
          const drawn = cardElement(card);
          drawn.ariaLabel = wording.say(`{${seat}} took a trick with the {${card}}`);
          return element("span", "", drawn, portrait(seat, view, wording));
        });
      const ours = side.seats.includes(view.seat ?? -1);
      const whose = view.seat === null ? (side.makers ? "Makers" : "Others") : ours ? "Us" : "Them";
      const group = element("figure", "", ...cards, element("figcaption", "", whose));
      group.classList.toggle("ahead", side.won);
      return group;
    });
  return element("div", "summary-picture summary-tricks", ...groups);
}

/**
 * The marks are the picker's, so the bar fills with the points of the picker's side.
 * @param {Result} result
 * @param {Side} makers
 * @param {Wording} wording
 */
function pointsBar({ card_points, marks, partner }, makers, wording) {
  const total = card_points.reduce((sum, points) => sum + points);
  const at = (/** @type {HTMLElement} */ made, /** @type {number} */ points) => {
    made.style.setProperty("--share", String(points / total));
    return made;
  };
  const pickerFirst = makers.seats.toSorted(
    (a, b) => Number(a === partner) - Number(b === partner),
  );
  const whose = wording.say(named(pickerFirst));
  const chart = element(
    "div",
    "points-chart",
    element(
      "p",
      "summary-pickers",
      element("span", "clipped", whose),
      element("b", "", String(makers.count)),
    ),
    element("div", "points-bar", at(element("i"), makers.count)),
    ...marks.map((mark) => at(element("span", "points-mark", String(mark)), mark)),
  );
  chart.classList.toggle("ahead", makers.won);
  chart.role = "img";
  chart.ariaLabel = `${whose}: ${counted(makers.count, "point")}. The marks are ${marks.join(", ")}.`;
  return chart;
}

/**
 * Where all play for themselves: what each of these seats counts, the least first.
 * @param {number[]} seats
 * @param {number[]} counts
 * @param {Result} result
 * @param {Wording} wording
 */
function bySeat(seats, counts, { changes }, wording) {
  const rows = seats
    .toSorted((one, other) => counts[one] - counts[other])
    .map((seat) => {
      const bar = element("span", "points-bar", element("i"));
      bar.style.setProperty("--share", String(counts[seat] / Math.max(...counts)));
      const name = element("span", "clipped", wording.nameOf(seat));
      const points = element("b", "", String(counts[seat]));
      return element("li", changes[seat] > 0 ? "ahead" : "", name, bar, points);
    });
  return element("ul", "points-list", ...rows);
}
