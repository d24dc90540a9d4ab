// When the table waits for somebody: nudging them, and then going on without them.

import { live } from "../live.js";
import { turnsTaken } from "../progress.js";
import { playSound } from "../sounds.js";
import { send } from "./asking.js";
import { hosting, nameAt, namesAt, onRoom, seatsThatAre } from "./sitters.js";

/** @import { Room, State } from "../types.js" */

// In seconds. The first is long enough for a reload, or a step between Wi-Fi and mobile data.
const DROPPED_AFTER = 4;
const NUDGE_AFTER = 20;
const PASS_OVER_AFTER = 45;
const BETWEEN_NUDGES = 10;

/** When the wait began, and when "Wait" stops hiding the question, as from `Date.now()`. */
let [since, quietUntil] = [/** @type {number | null} */ (null), 0];
/** @type {Map<number, number>} */
const droppedAt = new Map();
let [point, timer] = ["", 0];
/** @type {{at: string, heard: number, text: string} | null | undefined} Undefined at first. */
let nudge;
let usualTitle = "";

/** @param {number | null | undefined} time */
const secondsSince = (time) => (time == null ? -1 : (Date.now() - time) / 1000);

/**
 * The people whom the table waits for, with no clock to move it on.
 * @param {Room} room
 */
function awaited(room) {
  const present = seatsThatAre(room, "here", "joining");
  if (room.status === "waiting") return room.host === null ? [] : [room.host];
  if (room.status === "finished") {
    return present.filter((seat) => !room.seats[seat].ready && live.connected.includes(seat));
  }
  const seat = live.state?.to_act ?? null;
  if (room.status !== "playing") return [];
  if (seat === null) return room.seats.flatMap(({ holding }, seat) => (holding ? [seat] : []));
  return room.seats[seat]?.status === "here" && (!room.clock || room.paused) ? [seat] : [];
}

/**
 * @param {Room} room
 * @param {number[]} seats
 */
function offer(room, seats) {
  const [waited, names] = [secondsSince(since), namesAt(room, seats)];
  const justNudged = nudge && secondsSince(nudge.heard) < BETWEEN_NUDGES;
  const nudging =
    room.allows.nudge && !justNudged ? [{ label: "Nudge", onClick: () => send("nudge") }] : [];
  const text = justNudged ? `Nudged ${names}.` : `Waiting for ${names}.`;
  if (room.status !== "playing") {
    const asked = room.status === "waiting" || room.seats[room.you ?? 0].ready;
    const label = room.status === "waiting" ? "Start anyway" : "Start without them";
    const start = { label, onClick: () => send("start_anyway") };
    if (!asked || waited < NUDGE_AFTER) return null;
    return {
      text,
      actions: waited >= PASS_OVER_AFTER || hosting(room) ? [...nudging, start] : nudging,
    };
  }
  const passOver = {
    label: live.state?.to_act === null ? "Deal anyway" : "Let a bot stand in",
    onClick: () => seats.map((seat) => send("stand_in", { seat })),
  };
  if (seats.every((seat) => secondsSince(droppedAt.get(seat)) >= DROPPED_AFTER)) {
    const wait = { label: "Wait", onClick: keepWaiting };
    const text = `${names} ${seats.length > 1 ? "are" : "is"} not connected.`;
    return Date.now() < quietUntil ? null : { text, actions: [wait, passOver] };
  }
  if (!room.allows.nudge || waited < NUDGE_AFTER) return null;
  return { text, actions: waited >= PASS_OVER_AFTER ? [...nudging, passOver] : nudging };
}

function keepWaiting() {
  quietUntil = Date.now() + PASS_OVER_AFTER * 1000;
  draw();
}

function draw() {
  const { room } = live;
  clearTimeout(timer);
  if (!room) return;
  const seats = room.you === null ? [] : awaited(room);
  const mine = seats.includes(room.you ?? -1);
  live.banner("idle", seats.length && !mine ? offer(room, seats) : null);
  if (nudge && !mine) nudge.text = "";
  drawNudge(room);
  if (seats.length && !mine) timer = setTimeout(draw, 1000);
}

/** @param {Room} room */
function drawNudge(room) {
  const text = nudge?.text;
  // The waiting room answers a nudge in its own words.
  live.banner("nudged", text && room.status !== "waiting" ? { text } : null);
  const ringing = document.title.startsWith("🔔");
  if (text && !ringing) [usualTitle, document.title] = [document.title, `🔔 ${text}`];
  if (!text && ringing) document.title = usualTitle;
}

/** @param {Room} room */
function hearNudge(room) {
  const [latest, first] = [room.nudge, nudge === undefined];
  if (!latest) nudge = null;
  if (!latest || latest.at === nudge?.at) return;
  const forMe = !first && latest.seats.includes(room.you ?? -1);
  const text = forMe ? `${nameAt(room, latest.by)} is waiting for you.` : "";
  nudge = { at: latest.at, heard: first ? 0 : Date.now(), text };
  if (!forMe) return;
  if (live.table.preferences.sound) playSound("hurry");
  // Chromium logs an error if the page has never been touched.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
}

live.on("room", (/** @type {Room} */ room) => {
  since = room.waited === null ? null : Date.now() - room.waited * 1000;
  hearNudge(room);
});
live.on("state", (/** @type {State} */ { match, view }) => {
  const now = [match, view.hand, turnsTaken(view)].join();
  if (point && now !== point) {
    quietUntil = 0;
    if (live.room?.status === "playing") since = Date.now();
    if (nudge) Object.assign(nudge, { heard: 0, text: "" });
  }
  point = now;
});
onRoom(
  (room) => {
    for (const seat of room.seats.keys()) {
      if (live.connected.includes(seat)) droppedAt.delete(seat);
      else if (!droppedAt.has(seat)) droppedAt.set(seat, Date.now());
    }
    draw();
  },
  "state",
  "shown",
);
live.on("close", () => {
  // The next room says how long the table has waited.
  point = "";
  clearTimeout(timer);
  live.banner("idle", null);
});
