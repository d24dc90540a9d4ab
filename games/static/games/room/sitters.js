// Reading a room's seats.

/** @typedef {import("../table/types.js").Room} Room */

/**
 * @param {Room} room
 * @param {number} seat
 */
export const nameAt = (room, seat) => room.seats[seat].joining ?? room.seats[seat].name;

/**
 * @param {Room} room
 * @param {string[]} statuses
 */
export const count = (room, ...statuses) =>
  room.seats.filter(({ status }) => statuses.includes(status ?? "")).length;
