// A round's timer. It counts by the server's clock, since a phone's or a television's may be wrong.

import { write } from "../web/redrawing.js";

const TICK_MS = 250;
const NEARLY_OVER_SECONDS = 120;

/**
 * @param {Element} timer
 * @param {number} seconds
 */
export function showTimeLeft(timer, seconds) {
  const left = Math.max(Math.ceil(seconds), 0);
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  write(timer, left ? clock : "Time");
  timer.classList.toggle("nearly-over", left <= NEARLY_OVER_SECONDS);
}

/**
 * @param {HTMLElement} root Its `data-now` is when the server last drew it.
 * @returns {() => void} To be called after each change of the page.
 */
export function countDown(root) {
  let [drawnAt, ahead] = [0, 0];
  function tick() {
    const now = Date.now() / 1000;
    if (drawnAt !== Number(root.dataset.now)) {
      drawnAt = Number(root.dataset.now);
      ahead = drawnAt - now;
    }
    for (const timer of root.querySelectorAll("[data-ends]")) {
      showTimeLeft(timer, Number(timer.getAttribute("data-ends")) - now - ahead);
    }
  }
  setInterval(tick, TICK_MS);
  return tick;
}
