// Table talk: beside the table on a wide screen, and otherwise over its far side.

import { element, part, smallButton } from "../../web/elements.js";
import { postInPlace } from "../../web/posting.js";
import { write } from "../../web/redrawing.js";
import { live } from "../live.js";
import { isMuted, noteMuted, offerMutes } from "./mutes.js";
import { nameAt, seatOf } from "./sitters.js";

/** @import { Room } from "../types.js" */
/** @typedef {{id: number, person: string, name: string, text: string, old: boolean, muted: boolean}} Line */

const LINES_KEPT = 100;

const panel = part(document, "#chat");
const log = part(panel, ".chat-log");
const note = part(panel, ".chat-note");
const phrases = part(panel, ".chat-phrases");
/** @type {HTMLFormElement | null} */
const form = panel.querySelector(".chat-form");
/** @type {HTMLFormElement | null} */
const nameForm = panel.querySelector(".chat-name-form");
const opener = live.addButton({ label: "Chat", icon: "chat", key: "c", onClick: toggle });
// Where table/page.css gives `.table-side` a column.
const wide = matchMedia(
  "(orientation: landscape) and (min-width: 64rem) and (min-height: 32.01rem)",
);

/** @type {Map<number, Line & {bubble: HTMLElement}>} */
const lines = new Map();
let unread = 0;
// Typed and sent, but not yet heard back: a refusal returns it to the box.
let unheard = "";

const inSight = () => wide.matches || panel.classList.contains("open");

function toggle() {
  if (wide.matches || !inSight()) open();
  else close();
}

function open() {
  panel.classList.add("open");
  opener.ariaExpanded = "true";
  countUnread(0);
  write(note, "");
  log.scrollTop = log.scrollHeight;
  // On a phone the keyboard would cover the hand.
  (matchMedia("(pointer: fine)").matches && form && !form.hidden ? form.text : log).focus();
}

function close() {
  if (panel.contains(document.activeElement) && !wide.matches) opener.focus();
  panel.classList.remove("open");
  opener.ariaExpanded = String(wide.matches);
}

/** @param {number} count */
function countUnread(count) {
  unread = count;
  opener.ariaLabel = count ? `Chat, ${count} unread` : null;
  if (count) opener.dataset.badge = String(count);
  else delete opener.dataset.badge;
}

/** @param {string} text */
function say(text) {
  const sent = live.send({ type: "say", text });
  write(note, sent ? "" : "You are offline, so that was not sent.");
  return sent;
}

/**
 * Everyone seated or heard from.
 * @param {Room} room
 */
function names(room) {
  const known = new Map([...lines.values()].map(({ person, name }) => [person, name]));
  for (const [seat, { person }] of room.seats.entries()) {
    if (person) known.set(person, nameAt(room, seat));
  }
  return known;
}

function drawLines() {
  const { room } = live;
  if (!room) return;
  const known = names(room);
  for (const { person, bubble } of lines.values()) {
    const [name, mine] = [part(bubble, "bdi"), person === room.me];
    write(name, known.get(person) ?? "");
    name.className = mine ? "visually-hidden" : "chat-name";
    bubble.classList.toggle("mine", mine);
    bubble.hidden = !mine && isMuted(person);
  }
  part(panel, ".chat-mutes").hidden =
    !room.chat || [...known.keys()].every((person) => person === room.me);
}

/** @param {Line} line */
function hear(line) {
  const { room } = live;
  if (!room) return;
  noteMuted(line.person, line.muted);
  if (lines.has(line.id)) return hearAgain(line);
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  const bubble = element("p", "", element("bdi"), " ", element("bdi", "", line.text));
  const [mine, seat] = [line.person === room.me, seatOf(room, line.person)];
  lines.set(line.id, { ...line, bubble });
  drawLines();
  log.append(bubble);
  if (lines.size > LINES_KEPT) {
    const [oldest] = lines.values();
    oldest.bubble.remove();
    lines.delete(oldest.id);
  }
  if (following || mine) log.scrollTop = log.scrollHeight;
  if (mine) unheard = "";
  if (line.old || bubble.hidden || inSight()) return;
  if (!mine) countUnread(unread + 1);
  const name = names(room).get(line.person);
  if (seat < 0 || document.querySelector(".covered")) return live.notify(`${name}: ${line.text}`);
  live.say(seat, line.text);
  live.announce(`${name} says: ${line.text}`);
}

/**
 * The latest lines are repeated on reconnecting, and when a speaker has become somebody else.
 * @param {Line} line
 */
function hearAgain({ id, person, name }) {
  const was = lines.get(id)?.person;
  for (const line of lines.values()) if (line.person === was) Object.assign(line, { person, name });
  drawLines();
}

/** @param {Room} room */
const mayWrite = (room) =>
  room.status !== "closed" && (room.you !== null || (room.allows.free_chat && room.chat));

function showMutes() {
  const { room } = live;
  if (!room) return;
  const speakers = [...names(room)]
    .filter(([person]) => person !== room.me)
    .map(([person, name]) => {
      return { person, name, lines: [...lines.values()].filter((line) => line.person === person) };
    });
  offerMutes(speakers, room.me !== null && mayWrite(room), drawLines);
}

/** @param {string} text */
const phraseButton = (text) => smallButton(text, () => say(text) && close());

live.on("chat", hear);
live.on("room", (/** @type {Room} */ room) => {
  if (!phrases.childElementCount) phrases.append(...room.phrases.map(phraseButton));
  phrases.hidden = !mayWrite(room) || !room.me;
  if (form) form.hidden = phrases.hidden;
  if (nameForm) nameForm.hidden = room.status === "closed" || room.me !== null;
  part(panel, ".chat-private").hidden = room.chat;
  log.hidden = !room.chat;
  panel.hidden = opener.hidden = room.removed !== null && room.you === null;
  drawLines();
});
live.on("shown", (/** @type {import("../types.js").State} */ state) => {
  part(panel, ".chat-turn").hidden = state.legal.length === 0;
});
live.on("error", (/** @type {{message: string}} */ { message }) => {
  if (unheard && inSight()) write(note, message);
  if (form && !form.text.value) form.text.value = unheard;
  unheard = "";
});

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = form.text.value.trim();
  if (!text || !say(text)) return;
  unheard = text;
  form.reset();
});
if (nameForm) postInPlace(nameForm, () => location.reload());
panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());
part(panel, ".chat-close").addEventListener("click", close);
part(panel, ".chat-mutes").addEventListener("click", showMutes);
wide.addEventListener("change", close);
part(document, ".table-layout").append(panel);
close();
