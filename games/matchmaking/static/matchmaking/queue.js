// The waiting page. Its socket holds the player's place, and says when there is a table.

import { Connection } from "../tables/connection.js";
import { part } from "../web/elements.js";
import { write } from "../web/redrawing.js";

/** @typedef {{waiting: number, found: number, seats: number, bots_in: number | null, answer_in?: number}} Waiting */

const page = part(document, ".queue");
const count = part(page, ".queue-count");
const clock = part(page, ".queue-clock");
const connection = new Connection(`/ws/queue/${page.dataset.game}/`, hear, {
  greeting: "waiting",
  pings: false,
});

/** @param {Waiting & {type: string, url: string}} message */
function hear(message) {
  if (message.type === "close") write(count, "You are offline. Reconnecting…");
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
  connection.stop();
  write(count, why);
  location.replace(url);
}

/** @param {Waiting} news */
function draw({ waiting, found, seats, bots_in, answer_in }) {
  // They were playing bots, and have come back to this page: that is their answer.
  if (answer_in !== undefined) {
    connection.stop();
    return /** @type {HTMLFormElement} */ (part(page, ".queue-accept")).submit();
  }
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
part(page, ".queue-cancel").addEventListener("submit", () => connection.stop());
connection.start();
