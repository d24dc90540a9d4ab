// Telling everyone of the others' comings and goings, and of what the table has settled.

import { live } from "../live.js";
import { counted } from "../wording.js";
import { hasPartners, nameAt, partnerOf, seatOf, sizeName, successors } from "./sitters.js";

/** @import { Room, State } from "../types.js" */

/** @type {Room | null} */
let before = null;
/** @type {State | null} */
let stateBefore = null;

/**
 * @param {Room} old
 * @param {Room} room
 */
function news(old, room) {
  if (old.you !== null && room.you === null) return ["You no longer have a seat at this table."];
  const became = new Map(successors(old, room));
  /** @param {string | null} person As the old room knew them. */
  const seatNow = (person) => seatOf(room, became.get(person ?? "") ?? person);
  const lines = old.seats.map(({ person, status }, seat) =>
    person && status !== "left" && seatNow(person) < 0 ? `${nameAt(old, seat)} left.` : "",
  );
  for (const [seat, { person }] of room.seats.entries()) {
    if (!person || seat === room.you) continue;
    const returned = [...became.values()].includes(person);
    lines.push(returned ? returnOf(old, seat) : newsOf(old, room, seat));
  }
  if (room.host !== null && room.host !== seatNow(old.seats[old.host ?? -1]?.person)) {
    lines.push(
      `${room.host === room.you ? "You are" : `${nameAt(room, room.host)} is`} now the host.`,
    );
  }
  return [...lines, ownNews(old, room, seatNow), tableNews(old, room)].filter(Boolean);
}

/**
 * @param {Room} old
 * @param {number} seat
 */
function returnOf(old, seat) {
  const claimed = old.requests.some((request) => request.seat === seat);
  return `${nameAt(old, seat)} ${claimed ? "is back, in another browser" : "logged in"}.`;
}

/**
 * @param {Room} old
 * @param {Room} room
 * @param {number} seat
 */
function newsOf(old, room, seat) {
  const [now, name, playing] = [room.seats[seat], nameAt(room, seat), room.status === "playing"];
  const was = old.seats[seatOf(old, now.person)];
  if (was?.status === now.status) return "";
  if (now.status === "joining") return `${name} will join at the next deal.`;
  if (now.status === "left") return `${name} left.${playing ? " A bot stands in." : ""}`;
  if (now.status === "away") return `A bot stands in for ${name}.`;
  if (!was || was.status === "joining") return `${name} sat down.`;
  return playing && room.match === old.match ? `${name} is back.` : "";
}

/**
 * @param {Room} old
 * @param {Room} room
 * @param {(person: string | null) => number} seatNow
 */
function ownNews(old, room, seatNow) {
  if (room.you === null || !hasPartners(room)) return "";
  const partner = partnerOf(room, room.you) ?? 0;
  const earlier = old.you === null ? null : old.seats[partnerOf(old, old.you) ?? -1]?.person;
  const changed = room.seats[partner].person && seatNow(earlier) !== partner;
  return changed ? `Your partner is ${nameAt(room, partner)}.` : "";
}

/**
 * @param {Room} old
 * @param {Room} room
 */
function tableNews(old, room) {
  if (room.seats.length !== old.seats.length) return `Now ${sizeName(room, room.seats.length)}.`;
  if (room.next_size && room.next_size !== old.next_size) {
    const word = live.table.terms.match_word;
    return `This ${word} ends after this hand, and the next is ${sizeName(room, room.next_size)}.`;
  }
  const ended = old.status === "playing" && room.status === "waiting";
  return ended ? `The host ended the ${live.table.terms.match_word}.` : "";
}

live.on("room", (/** @type {Room} */ room) => {
  const lines = before && room.status !== "closed" ? news(before, room) : [];
  before = room;
  if (lines.length) live.notify(lines.join(" "));
});

live.on("state", (/** @type {State} */ state) => {
  const [was, { view }] = [stateBefore, state];
  stateBefore = state;
  if (was?.match !== state.match || view.winners.length || !view.hands_left) return;
  if (was.view.options.hands === view.options.hands) return;
  // There a thrown-in hand leaves one fewer to score, and the end is where it was.
  if (live.room?.duplicate && view.result) return;
  const left = view.hands_left;
  live.notify(left === 1 ? "Last hand!" : `Last round: ${counted(left, "hand")} to go.`);
});
