// What a friend is asked on opening the link: their name, and where they want to sit.

import { element, part, smallButton } from "../../web/elements.js";
import { postInPlace } from "../../web/posting.js";
import { redraw, write } from "../../web/redrawing.js";
import { live } from "../live.js";
import { freeSeats, hasPartners, nameAt, partnerOf, people, sizeName } from "./sitters.js";

/** @import { Room } from "../types.js" */

const form = /** @type {HTMLFormElement} */ (part(document, ".room-arrive"));
const choices = part(form, ".room-choices");
let asked = false;

/** @param {Room} room */
const welcome = (room) => room.you === null && !room.removed && room.status !== "closed";

/** @param {Room} room */
export const maySit = (room) => welcome(room) && freeSeats(room).length > 0;

/** @param {Room} room */
export const mayAsk = (room) =>
  welcome(room) && !maySit(room) && room.seats.length < Math.max(...room.sizes);

/** @param {Room} room */
export const hasAsked = (room) =>
  room.requests.some(({ person, seat }) => person === room.me && seat === null);

/**
 * @param {string} label
 * @param {number | string} seat
 * @param {string} style
 */
const seatButton = (label, seat, style) =>
  Object.assign(element("button", `button large ${style}`, label), { name: "seat", value: seat });

/**
 * A free seat for each partner to be had, and one beside nobody.
 * @param {Room} room
 * @returns {[string | null, number][]}
 */
function partners(room) {
  /** @type {Map<string | null, number>} */
  const seats = new Map();
  for (const seat of freeSeats(room)) {
    const across = partnerOf(room, seat) ?? 0;
    const name = people(room).includes(across) ? nameAt(room, across) : null;
    if (!seats.has(name)) seats.set(name, seat);
  }
  return [...seats].sort(([one], [other]) => Number(!one) - Number(!other));
}

/**
 * @param {Room} room
 * @returns {[string, HTMLElement[]]} What the visitor is told or asked, and their answers.
 */
function offer(room) {
  if (mayAsk(room)) {
    const bigger = sizeName(room, room.next_size ?? room.seats.length + 1);
    const ask = element("button", "button large primary", "Ask to join");
    ask.formAction = form.dataset.ask ?? "";
    if (hasAsked(room)) return [askedFor(room), []];
    return [`The table is full, but it could play ${bigger}.`, [ask]];
  }
  const options = hasPartners(room) ? partners(room) : [];
  if (options.length > 1) {
    const buttons = options.map(([name, seat]) =>
      seatButton(`Partner ${name ?? "someone else"}`, seat, name ? "primary" : ""),
    );
    return ["Whom do you want to partner?", buttons];
  }
  // During a match a seat must be named. Before one, any will do, so two at once both get in.
  const seat = room.status === "playing" ? freeSeats(room)[0] : "";
  const partner = options[0]?.[0];
  return [
    partner ? `You will partner ${partner}.` : "",
    [seatButton("Take a seat", seat, "primary")],
  ];
}

/** @param {Room} room */
export function askedFor(room) {
  if ((room.next_size ?? 0) <= room.seats.length)
    return "The host has been asked to make room for you.";
  return room.status === "playing" ? "You are in after this hand." : "You are in at the next deal.";
}

/** @param {Room} room */
function drawAbsent(room) {
  /** @type {HTMLElement | null} */
  const group = form.querySelector(".room-absent");
  if (!group) return;
  const field = /** @type {HTMLInputElement} */ (part(form, "[name=name]"));
  const choose = (/** @type {string} */ name) => () => {
    field.value = name;
    choices.querySelector("button")?.focus();
  };
  group.hidden = !room.absent.length || room.me !== null;
  redraw(part(group, ".actions"), ...room.absent.map((name) => smallButton(name, choose(name))));
}

/** @param {Room} room */
export function drawArrival(room) {
  if (asked && !hasAsked(room) && room.you === null) live.notify("The host said not now.");
  asked = hasAsked(room);
  form.hidden = !maySit(room) && !mayAsk(room);
  if (form.hidden) return;
  const [question, answers] = offer(room);
  drawAbsent(room);
  write(part(form, ".room-question"), question);
  redraw(choices, ...answers);
  part(form, ".room-late").hidden = room.status !== "playing" || !maySit(room);
  form.classList.toggle("asked", !answers.length);
}

// The socket was opened by a stranger; a new page opens it as the guest they have just become.
postInPlace(form, () => location.reload());
// Enter after the name must not choose a partner.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  if (choices.childElementCount === 1) return;
  event.preventDefault();
  choices.querySelector("button")?.focus();
});
