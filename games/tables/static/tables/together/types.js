// What the room's modules read of the socket's `room`, beyond what the table does.

/** @import * as Table from "../types.js" */

/**
 * @typedef {Table.Seat & {
 *   status: string, person: string | null, guest: boolean, kept: boolean, holding: boolean
 * }} Seat
 */

/** @typedef {{id: number, person: string, name: string, seat: number | null}} Request */

/**
 * @typedef {Omit<Table.Room, "seats"> & {
 *   seats: Seat[], me: string | null, title: string | null, teams: number[][], sizes: number[],
 *   next_size: number | null, until_we_stop: boolean, change_partners: boolean,
 *   watchers_write: boolean, paused: boolean, waited: number | null, requests: Request[],
 *   nudge: {at: string, by: number, seats: number[]} | null, removed: "match" | "good" | null,
 *   chat: boolean, call: {url: string, site: string} | null, absent: string[],
 *   queued: {asked: boolean} | null, matched: string | null,
 *   returning: {person: string, earlier: string, name: string}[]
 * }} Room
 */

export {};
