// The others' comings and goings, and whether to wait for someone who has dropped.

import { live } from "../table/live.js";

/** @typedef {import("../table/types.js").Room} Room */
/** @typedef {import("../table/types.js").Seat} Seat */

// Long enough for a reload, or a step between Wi-Fi and mobile data.
const ASK_AFTER_MS = 4000;
const ASK_AGAIN_MS = 45000;

/** @type {Room | null} */
let before = null;
/** @type {number | null} */
let awaited = null;
let asking = 0;

/** @param {Seat} seat */
const personIn = (seat) =>
  seat.joining ?? (seat.status === "empty" || seat.status === "bot" ? null : seat.name);

/**
 * @param {Room} old
 * @param {Room} room
 */
function news(old, room) {
  if (old.you !== null && room.you === null) return ["You no longer have a seat at this table."];
  const lines = room.seats.map((_, seat) => (seat === room.you ? "" : seatNews(old, room, seat)));
  const moved = room.host !== null && old.host !== null && sameHost(old, room);
  if (room.host !== null && room.host !== old.host && !moved) {
    const host = room.host === room.you ? "You are" : `${room.seats[room.host].name} is`;
    lines.push(`${host} now the host.`);
  }
  return lines.filter(Boolean);
}

/**
 * @param {Room} old
 * @param {Room} room
 */
const sameHost = (old, room) => old.seats[old.host ?? 0].name === room.seats[room.host ?? 0].name;

/**
 * @param {Room} old
 * @param {Room} room
 * @param {number} seat
 */
function seatNews(old, room, seat) {
  const [was, now] = [old.seats[seat], room.seats[seat]];
  const [left, came] = [personIn(was), personIn(now)];
  if (was.status === now.status) return "";
  if (!came) {
    const gone = left && was.status !== "left" && !room.seats.map(personIn).includes(left);
    return gone ? `${left} left.` : "";
  }
  if (now.status === "joining") return `${came} will join at the next deal.`;
  if (now.status === "left")
    return `${came} left.${room.status === "playing" ? " A bot stands in." : ""}`;
  if (now.status === "away") return `A bot stands in for ${came}.`;
  if (was.status === "away" || was.status === "left")
    return room.status === "playing" ? `${came} is back.` : "";
  const moved = was.status !== "joining" && old.seats.map(personIn).includes(came);
  return `${came} ${moved ? "changed seats" : "sat down"}.`;
}

/** The seat whose turn it is, if its player is gone and no clock will move the table on. */
function holdingUp() {
  const { room, state } = live;
  if (room?.status !== "playing" || room.clock || room.you === null) return null;
  const seat = state?.to_act ?? null;
  if (seat === null || seat === room.you || room.seats[seat].status !== "here") return null;
  return live.connected.includes(seat) ? null : seat;
}

/**
 * @param {number | null} seat
 * @param {number} delay
 */
function waitFor(seat, delay) {
  awaited = seat;
  clearTimeout(asking);
  live.banner("dropped", null);
  if (seat !== null) asking = setTimeout(() => ask(seat), delay);
}

/** @param {number} seat */
function ask(seat) {
  live.banner("dropped", {
    text: `${live.room?.seats[seat].name} is not connected.`,
    actions: [
      { label: "Wait", onClick: () => waitFor(seat, ASK_AGAIN_MS) },
      { label: "Let a bot stand in", onClick: () => live.send({ type: "stand_in", seat }) },
    ],
  });
}

function reconsider() {
  const seat = holdingUp();
  if (seat !== awaited) waitFor(seat, ASK_AFTER_MS);
}

live.on("room", (/** @type {Room} */ room) => {
  const lines = before && room.status !== "closed" ? news(before, room) : [];
  before = room;
  if (lines.length) live.notify(lines.join(" "));
});
for (const type of ["room", "state", "presence"]) live.on(type, reconsider);
live.on("close", () => waitFor(null, 0));
