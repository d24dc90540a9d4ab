// Reading a room's seats.

import { live } from "../live.js";
import { listed } from "../wording.js";

/** @import { Room } from "../types.js" */

const NUMBERS = ["", "", "", "three", "four", "five", "six", "seven"];

/**
 * Calls `draw` whenever the room, or who is connected to it, has changed.
 * @param {(room: Room) => void} draw
 * @param {string[]} events Others that call for it too.
 */
export function onRoom(draw, ...events) {
  for (const event of ["room", "presence", ...events]) {
    live.on(event, () => live.room && draw(live.room));
  }
}

/**
 * @param {Room} room
 * @param {number} seat
 */
export const nameAt = (room, seat) => room.seats[seat].joining ?? room.seats[seat].name;

/**
 * @param {Room} room
 * @param {number[]} seats
 */
export const namesAt = (room, seats) => listed(seats.map((seat) => nameAt(room, seat)));

/**
 * @param {Room} room
 * @param {string[]} statuses
 */
export const seatsThatAre = (room, ...statuses) =>
  statuses.flatMap((wanted) =>
    room.seats.flatMap(({ status }, seat) => (status === wanted ? [seat] : [])),
  );

/** @param {Room} room */
export const people = (room) => seatsThatAre(room, "here", "away", "joining").sort();

/**
 * The seats that anyone may take, the best first.
 * @param {Room} room
 */
export const freeSeats = (room) => seatsThatAre(room, "empty", "left", "bot");

/**
 * @param {Room} room
 * @param {string | null} person
 */
export const seatOf = (room, person) =>
  person ? room.seats.findIndex((seat) => seat.person === person) : -1;

/** @param {Room} room */
export const hosting = (room) =>
  room.allows.hosted && room.you !== null && room.you === room.host && room.status !== "closed";

/** @param {Room} room */
export const hasPartners = (room) => room.teams.length < room.seats.length;

/**
 * @param {Room} room
 * @param {number} seat
 */
export const partnerOf = (room, seat) =>
  room.teams.find((team) => team.includes(seat))?.find((other) => other !== seat);

/**
 * @param {Room} room
 * @param {number} size
 */
export const sizeName = (room, size) =>
  room.game === "euchre" && size === 3 ? "cutthroat" : `${NUMBERS[size]}-handed`;

/**
 * Who has become somebody else in the same seat, by logging in or from another browser.
 * @param {Room} old
 * @param {Room} room
 * @returns {[string, string][]} Each as they were and as they are.
 */
export function successors(old, room) {
  if (old.seats.length !== room.seats.length) return [];
  return room.seats.flatMap(({ person }, seat) => {
    const was = old.seats[seat];
    if (!person || !was.person || seatOf(old, person) >= 0 || seatOf(room, was.person) >= 0)
      return [];
    const claimed = old.requests.some((one) => one.person === person && one.seat === seat);
    return claimed || was.status !== "left" ? [[was.person, person]] : [];
  });
}
