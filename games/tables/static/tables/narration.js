// The table in words: what has just happened, and the answers to the reading keys.

import { ownResult } from "./outcome.js";
import { cardName, counted, figure, listed, named, theCards } from "./wording.js";

/** @import { GameModule, Held, Play, Terms, View } from "./types.js" */

const PLACINGS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];

/**
 * "jack of diamonds, left bower, trump"
 * @param {Held} held
 */
export const heldName = (held) =>
  [cardName(held.card), held.note, held.suit === "trump" && "trump"].filter(Boolean).join(", ");

/** @param {Play} play */
const played = (play) => `{${play.seat}} played ${theCards([play.card])}.`;

/** @param {Play} play */
const laid = (play) => `${cardName(play.card)} from {${play.seat}}`;

/**
 * @param {import("./progress.js").Progress} progress
 * @param {View | null} before
 * @param {View} view
 * @param {GameModule} game
 * @param {Terms} terms
 * @param {boolean} [duplicate]
 */
export function narrate(progress, before, view, game, terms, duplicate) {
  const lines = [];
  if (progress.dealt) {
    // After a reconnect, the last hand may have ended unseen.
    if (before && !before.result && view.hand > 0) lines.push(readScore(view));
    lines.push(`{${view.dealer}} dealt hand ${view.hand + 1}.`);
    if (view.hands_left === 1 && view.hand > 0) lines.push("This is the last hand.");
    if (view.seat !== null) lines.push(readHand(view));
  }
  const news = game.news(progress.dealt ? null : before, view);
  if (progress.dealt) lines.push(...news);
  lines.push(...progress.bids.map((bid) => game.tell(bid, view)));
  for (const play of progress.plays) {
    lines.push(played(play));
    if (play.ends) lines.push(`{${play.ends.winner}} took the trick.`);
  }
  if (!progress.dealt) lines.push(...news);
  if (progress.ended && view.result) lines.push(...outcome(view, view.result, terms, duplicate));
  return lines;
}

/** @param {import("./types.js").Finished} finished */
export const endedEarly = ({ seat, how }) =>
  ({
    claim: `{${seat}} claimed the rest.`,
    decided: `{${seat}} chose to play it out.`,
    skip: "Skipped to the result.",
  })[how];

/**
 * How things stand, for someone who arrives in the middle of a hand.
 * @param {View} view
 * @param {GameModule} game
 * @param {Terms} terms
 * @param {boolean} [duplicate]
 */
export function recap(view, game, terms, duplicate) {
  if (view.result) return outcome(view, view.result, terms, duplicate);
  const trick = view.trick.length ? `On the table: ${view.trick.map(laid).join("; ")}.` : "";
  const hand = view.seat === null ? "" : readHand(view);
  return [readScore(view), readFacts(view, game), hand, trick];
}

/**
 * @param {View} view
 * @param {import("./types.js").Result} result
 * @param {Terms} terms
 * @param {boolean} [duplicate]
 */
function outcome(view, result, terms, duplicate) {
  const own = result.scored ? [`${ownResult(view, result).text}.`] : [];
  const lines = [...own, `${result.headline}.`, ...result.lines, readScore(view)];
  if (!view.winners.length) return lines;
  const beaten = !duplicate && view.seat !== null && !view.winners.includes(view.seat);
  const by = beaten ? ` ${named(view.winners)} won the ${terms.match_word}.` : "";
  return [...lines, `${verdict(view, terms, duplicate)}.${by}`];
}

/**
 * @param {View} view
 * @param {Terms} terms
 * @param {boolean} [duplicate] There the side with fewer points may well have done better.
 */
export function verdict(view, terms, duplicate) {
  if (duplicate) return "This table has finished";
  if (view.winners.length === view.scores.length) return `The ${terms.match_word} is tied`;
  if (view.seat === null) return `${named(view.winners)} won the ${terms.match_word}`;
  if (view.winners.includes(view.seat)) return `You won the ${terms.match_word}`;
  if (view.teams.length === 2) return `You lost the ${terms.match_word}`;
  const own = view.scores[view.seat];
  const ahead = view.scores.filter((score) => score > own).length;
  const tied = view.scores.filter((score) => score === own).length > 1;
  return `You ${tied ? "tied for" : "came"} ${PLACINGS[ahead]} of ${view.scores.length}`;
}

/**
 * @param {number[]} seats
 * @param {View} view
 */
const youFirst = (seats, view) =>
  seats.toSorted((one, other) => Number(other === view.seat) - Number(one === view.seat));

/**
 * The sides, the viewer's first.
 * @param {View} view
 */
export function sides(view) {
  const own = (/** @type {number[]} */ team) => Number(team.includes(view.seat ?? 0));
  return view.teams.toSorted((a, b) => own(b) - own(a)).map((team) => youFirst(team, view));
}

/**
 * For a viewer who was not dealt in: that, and when they next are.
 * @param {View} view
 */
export function sittingOut(view) {
  const wait = view.seat === null ? 0 : view.next_in[view.seat];
  if (!wait) return "";
  if (view.hands_left === 1) return "You sit out this hand, which is the last.";
  if (wait === 1) return "You sit this hand out. You are in the next one.";
  return "You sit out this hand and the next, and are in after that.";
}

/** @param {View} view */
export function readHand(view) {
  if (view.cards.length) return `Your hand: ${view.cards.map(heldName).join("; ")}.`;
  const unseen = view.phase !== "play" && view.counts[view.seat ?? -1];
  return unseen ? "You may not look at your cards yet." : sittingOut(view) || "You hold no cards.";
}

/** @param {View} view */
export function readTrick(view) {
  return view.trick.map(played).join(" ") || "No card has been played to this trick.";
}

/** @param {View} view */
export function readLastTrick(view) {
  const last = view.tricks.at(-1);
  if (!last) return "No trick has been taken yet.";
  return `Last trick: ${last.plays.map(played).join(" ")} {${last.winner}} took it.`;
}

/**
 * @param {View} view
 * @param {GameModule} game
 */
export function readBids(view, game) {
  const bids = view.bids.map((bid) => game.tell(bid, view));
  return [`{${view.dealer}} dealt.`, ...bids].join(" ");
}

/**
 * @param {View} view
 * @param {GameModule} game
 */
export function readFacts(view, game) {
  return game
    .facts(view)
    .map((fact) => `${fact.label}: ${fact.value}.`)
    .join(" ");
}

/** @param {View} view */
export function readScore(view) {
  const scores = sides(view).map((side) => `${named(side)} ${figure(view.scores[side[0]])}`);
  return `Score: ${scores.join(", ")}.`;
}

/** @param {View} view */
export function readTaken(view) {
  const taken = sides(view)
    .filter((side) => tricksOf(view, side))
    .map((side) => `${named(side)} took ${counted(tricksOf(view, side), "trick")}`);
  return taken.length ? `So far ${listed(taken)}.` : "";
}

/**
 * @param {View} view
 * @param {number[]} side
 */
const tricksOf = (view, side) => side.reduce((sum, seat) => sum + view.taken[seat], 0);
