// Keeps the "who is waiting" lines fresh while the page is being looked at.

const EVERY_MS = 5000;

async function refresh() {
  if (document.hidden) return;
  try {
    const response = await fetch("/queue/");
    /** @type {Record<string, string>} */
    const lines = await response.json();
    for (const [game, line] of Object.entries(lines)) {
      for (const count of document.querySelectorAll(`[data-lobby="${game}"]`)) {
        if (count.textContent !== line) count.textContent = line;
      }
    }
  } catch {
    // Offline for a moment: the last line stands until the next try.
  }
}

setInterval(refresh, EVERY_MS);
document.addEventListener("visibilitychange", refresh);
