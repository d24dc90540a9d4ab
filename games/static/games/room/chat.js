// Table talk: phrases for everyone, free text among friends, and mute and report.

import { element, part } from "../table/elements.js";
import { live } from "../table/live.js";
import { redraw, smallButton, write } from "./dom.js";
import { nameAt } from "./sitters.js";

/** @typedef {import("../table/types.js").Room} Room */
/** @typedef {{id: number, seat: number, name: string, text: string, old: boolean}} Line */

const LINES_KEPT = 100;
const MUTED_KEY = `muted ${live.code}`;

const panel = part(document, "#chat");
const log = part(panel, ".chat-log");
const note = part(panel, ".chat-note");
const phrases = part(panel, ".chat-phrases");
const form = panel.querySelector("form");
const opener = live.addButton({ label: "Chat", icon: "chat", key: "c", onClick: open });

/** @type {Map<number, Line & {mine: boolean, bubble: HTMLElement}>} */
const lines = new Map();
/** @type {Set<string>} */
const muted = new Set(recallMuted());
/** @type {Set<number>} */
const reported = new Set();
/** @type {HTMLDialogElement | null} */
let dialog = null;
/** @type {Room["seats"]} */
let seatsBefore = [];
let unread = 0;
// Typed and sent, but not yet heard back: a refusal returns it to the box.
let unheard = "";

function open() {
  if (dialog?.open) return;
  dialog = live.openDialog("Chat", panel);
  countUnread(0);
  write(note, "");
  log.scrollTop = log.scrollHeight;
  // On a phone the keyboard would cover the phrases.
  if (matchMedia("(pointer: fine)").matches) form?.text.focus();
}

/** @param {number} count */
function countUnread(count) {
  unread = count;
  opener.ariaLabel = count ? `Chat, ${count} unread` : null;
  if (count) opener.dataset.badge = String(count);
  else delete opener.dataset.badge;
}

/** @param {object} message */
function send(message) {
  const sent = live.send(message);
  write(note, sent ? "" : "You are offline, so that was not sent.");
  return sent;
}

/** @param {Line} line */
function hear(line) {
  // Reconnecting repeats the latest lines.
  if (lines.has(line.id)) return;
  const room = live.room;
  const you = room?.you ?? null;
  // An old line may have been said from another seat.
  const mine =
    !!room && you !== null && line.name === nameAt(room, you) && (line.old || line.seat === you);
  const bubble = element(
    "p",
    mine ? "mine" : "",
    element("bdi", mine ? "visually-hidden" : "chat-name", line.name),
    " ",
    element("bdi", "", line.text),
  );
  bubble.hidden = !mine && muted.has(line.name);
  keep({ ...line, mine, bubble });
  if (mine) unheard = "";
  if (line.old || bubble.hidden || dialog?.open) return;
  if (!mine) countUnread(unread + 1);
  if (room?.status === "waiting") return live.notify(`${line.name}: ${line.text}`);
  live.say(line.seat, line.text);
  live.announce(`${line.name} says: ${line.text}`);
}

/** @param {Line & {mine: boolean, bubble: HTMLElement}} line */
function keep(line) {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  lines.set(line.id, line);
  log.append(line.bubble);
  opener.hidden = false;
  if (lines.size > LINES_KEPT) {
    const [oldest] = lines.values();
    oldest.bubble.remove();
    lines.delete(oldest.id);
  }
  if (following || line.mine) log.scrollTop = log.scrollHeight;
  drawPlayers();
}

/** Everyone else who is seated, or who spoke before leaving. */
function drawPlayers() {
  const room = live.room;
  if (!room) return;
  const seats = room.seats.flatMap(({ status }, seat) =>
    seat === room.you || status === "bot" || status === "empty" ? [] : [seat],
  );
  const spoken = [...lines.values()].filter((line) => !line.mine);
  const names = new Set([
    ...seats.map((seat) => nameAt(room, seat)),
    ...spoken.map((line) => line.name),
  ]);
  const rows = [...names].map((name) => {
    const verb = muted.has(name) ? "Unmute" : "Mute";
    const row = element(
      "li",
      "",
      element("bdi", "", name),
      smallButton(verb, () => toggleMute(name), `${verb} ${name}`),
    );
    if (saidBy(name).length && room.you !== null) {
      row.append(smallButton("Report", () => chooseLineToReport(name), `Report ${name}`));
    }
    return row;
  });
  part(panel, ".chat-players").hidden = rows.length === 0;
  redraw(part(panel, ".chat-players ul"), rows);
}

/** @param {string} name */
const saidBy = (name) => [...lines.values()].filter((line) => !line.mine && line.name === name);

/** @param {string} name */
function chooseLineToReport(name) {
  const rows = saidBy(name)
    .slice(-10)
    .map(({ id, text }) => {
      const report = () => {
        send({ type: "report", id });
        chooser.close();
      };
      const action = reported.has(id)
        ? element("span", "badge", "Reported")
        : smallButton("Report", report, `Report: ${text}`);
      return element("li", "", element("bdi", "", text), action);
    });
  const why = element("p", "muted", "Whoever runs the site will read the message you choose.");
  const chooser = live.openDialog(
    `Report ${name}`,
    element("div", "chat-players", why, element("ul", "", ...rows)),
  );
}

/** @param {string} name */
function toggleMute(name) {
  if (!muted.delete(name)) muted.add(name);
  for (const line of lines.values()) line.bubble.hidden = !line.mine && muted.has(line.name);
  drawPlayers();
  try {
    sessionStorage.setItem(MUTED_KEY, JSON.stringify([...muted]));
  } catch {
    // With storage switched off, a mute lasts until the page is reloaded.
  }
}

/** @param {Room} room */
function keepMutedThroughRenames(room) {
  room.seats.forEach(({ name, status }, seat) => {
    const was = seatsBefore[seat];
    if (was?.status === status && muted.has(was.name) && !muted.has(name)) toggleMute(name);
  });
  seatsBefore = room.seats;
}

/** @returns {string[]} */
function recallMuted() {
  try {
    return JSON.parse(sessionStorage.getItem(MUTED_KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {string} text */
function phraseButton(text) {
  return smallButton(text, () => send({ type: "say", text }) && dialog?.close());
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = form.text.value.trim();
  if (!text || !send({ type: "say", text })) return;
  unheard = text;
  form.reset();
});

live.on("chat", hear);
live.on("room", (/** @type {Room} */ room) => {
  keepMutedThroughRenames(room);
  const silent = room.you === null || room.status === "closed";
  if (!phrases.childElementCount) phrases.append(...room.phrases.map(phraseButton));
  phrases.hidden = silent;
  if (form) form.hidden = silent;
  opener.hidden = room.you === null && lines.size === 0;
  drawPlayers();
});
live.on("shown", (/** @type {import("../table/types.js").State} */ state) => {
  part(panel, ".chat-turn").hidden = state.legal.length === 0;
});
live.on("reported", (/** @type {{id: number}} */ { id }) => {
  reported.add(id);
  write(note, "Reported. Thank you.");
});
live.on("error", (/** @type {{message: string}} */ { message }) => {
  if (dialog?.open) write(note, message);
  if (form && !form.text.value) form.text.value = unheard;
  unheard = "";
});
