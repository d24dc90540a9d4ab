// The waiting page. Its socket holds the player's place, and says when there is a table.

import { part } from "../table/elements.js";
import { write } from "./dom.js";

/** @typedef {{waiting: number, found: number, seats: number, bots_in: number | null}} Waiting */

const WHO_CHANGED = 4001;

const page = part(document, ".queue");
const count = part(page, ".queue-count");
const clock = part(page, ".queue-clock");
const address = `${location.origin.replace("http", "ws")}/ws/queue/${page.dataset.game}/`;

/** @type {WebSocket | null} */
let socket = null;
let retry = 0;
let failures = 0;

function connect() {
  hangUp();
  socket = new WebSocket(address);
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = ({ code }) => {
    if (code === WHO_CHANGED) location.reload();
    else tryAgain();
  };
}

function tryAgain() {
  hangUp();
  write(count, "You are offline. Reconnecting…");
  retry = setTimeout(connect, Math.min(500 * 2 ** failures++, 5000));
}

function hangUp() {
  clearTimeout(retry);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

/** @param {Waiting & {type: string, url: string}} message */
function hear(message) {
  failures = 0;
  if (message.type === "waiting") draw(message);
  if (message.type === "matched") go(message.url, "Found a table.");
  if (message.type === "left") go(location.pathname, "You have left the queue.");
}

/**
 * Replacing the page keeps Back from bouncing off it into the table again.
 * @param {string} url
 * @param {string} why
 */
function go(url, why) {
  hangUp();
  write(count, why);
  location.replace(url);
}

/** @param {Waiting} news */
function draw({ waiting, found, seats, bots_in }) {
  page.querySelectorAll(".queue-seat").forEach((seat, index) => {
    seat.classList.toggle("taken", index < found);
  });
  const others = waiting > found ? `, and ${waiting - found} for other rules` : "";
  write(count, `${found} of ${seats} players waiting${others}`);
  if (bots_in === null) return;
  const when = bots_in > 1 ? `in ${bots_in} seconds` : "now";
  write(clock, `Bots take any empty seats ${when}.`);
}

// Otherwise the socket's "left" could overtake the answer, and lead somewhere else.
part(page, ".queue-cancel").addEventListener("submit", hangUp);
// A socket that slept with the phone may look open and be dead, so waking starts afresh.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
addEventListener("offline", tryAgain);
addEventListener("pagehide", hangUp);
addEventListener("pageshow", (event) => event.persisted && connect());
connect();
