// Keeps the screen on during a match, where the browser allows.

/** A table that nobody has moved at for this long may go dark like any other page. */
const IDLE_MS = 10 * 60_000;

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;
let idle = 0;

/** @param {boolean} awake Say it again at each move. */
export function keepAwake(awake) {
  clearTimeout(idle);
  if (awake) idle = setTimeout(() => keepAwake(false), IDLE_MS);
  wanted = awake;
  update();
}

function update() {
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => {
      // Safari refuses until the page has been touched, so the next move asks again.
      lock = null;
      return null;
    });
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

document.addEventListener("visibilitychange", update);
