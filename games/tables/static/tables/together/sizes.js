// The table follows the group: its size, and the host's say when people come or go.

import { element, part } from "../../web/elements.js";
import { live } from "../live.js";
import { capitalised, listed } from "../wording.js";
import { choose, send } from "./asking.js";
import {
  hasPartners,
  hosting,
  namesAt,
  onRoom,
  people,
  seatsThatAre,
  sizeName,
} from "./sitters.js";

/** @import { Room } from "../types.js" */

const picker = part(document, ".room-size");
const choices = part(picker, ".segmented");
/** The leavers for whom the host would rather have bots. */
let declined = "";

/** Three people at a table for four are asked what they mean. */
export function start() {
  const { room } = live;
  const odd = room && hasPartners(room) && people(room).length === 3;
  if (!odd || !seatsThatAre(room, "empty").length) return send("start");
  return choose("There are three of you", [
    { label: "Add a bot", about: "Two teams, as usual.", onClick: () => send("start") },
    {
      label: "Play cutthroat",
      about: "Whoever makes trump plays against the other two.",
      onClick: () => send("size", { seats: 3 }) && send("start"),
    },
  ]);
}

/** @param {Room} room */
function drawPicker(room) {
  picker.hidden = !hosting(room);
  if (!choices.childElementCount) choices.append(...room.sizes.map(choice));
  for (const radio of choices.querySelectorAll("input")) {
    radio.checked = Number(radio.value) === (room.next_size ?? room.seats.length);
    radio.disabled = Number(radio.value) < people(room).length;
  }
}

/** @param {number} size */
function choice(size) {
  const radio = Object.assign(element("input"), { type: "radio", name: "size", value: size });
  radio.addEventListener("change", () => askForSize(size));
  return element("label", "", radio, element("span", "", String(size)));
}

/** @param {Room} room */
function growing(room) {
  const asking = room.requests.filter(({ seat }) => seat === null);
  const size = Math.min(people(room).length + asking.length, Math.max(...room.sizes));
  if (size <= (room.next_size ?? room.seats.length)) return null;
  const names = listed(asking.map(({ name }) => name));
  const decline = () => asking.map(({ id }) => send("answer", { id, yes: false }));
  return {
    text: `${names} would like to join.`,
    actions: [resize(room, size), { label: "Not now", onClick: decline }],
  };
}

/** @param {Room} room */
function shrinking(room) {
  const [left, size] = [seatsThatAre(room, "left"), people(room).length];
  const names = namesAt(room, left);
  if (!left.length || names === declined || room.status !== "playing") return null;
  if (!room.sizes.includes(size) || size >= (room.next_size ?? room.seats.length)) return null;
  const keep = () => {
    declined = names;
    live.banner("size", null);
  };
  return {
    text: `${names} left.`,
    actions: [resize(room, size), { label: "Keep the bot", onClick: keep }],
  };
}

/**
 * @param {Room} room
 * @param {number} size
 */
const resize = (room, size) => ({
  label: capitalised(`play ${sizeName(room, size)}`),
  onClick: () => askForSize(size),
});

/** @param {number} seats */
function askForSize(seats) {
  const { room } = live;
  if (room?.status !== "playing" || seats === room.seats.length) return send("size", { seats });
  drawPicker(room);
  const word = live.table.terms.match_word;
  return choose(`Play ${sizeName(room, seats)}?`, [
    {
      label: `End this ${word} after the hand`,
      about: `Its result stands, and a new ${word} starts. ${chipsCarryOn()}`,
      onClick: () => send("size", { seats }),
    },
    { label: "Not now", about: `This ${word} goes on.`, onClick: () => {} },
  ]);
}

const chipsCarryOn = () =>
  live.table.terms.score_word === "chip" ? "The evening’s chips carry on." : "";

onRoom((room) => {
  drawPicker(room);
  live.banner("size", hosting(room) ? (growing(room) ?? shrinking(room)) : null);
});
