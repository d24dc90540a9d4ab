// Keeps today's deals to the browser's own day: on a first visit, when the server did not yet know
// its zone, and on a page left open past midnight.

const DATED = "[data-today]";

function today() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

async function catchUp() {
  if (
    document.hidden ||
    document.querySelector(".daily-leaf")?.getAttribute("datetime") === today()
  ) {
    return;
  }
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const drawn = fresh.querySelector(DATED);
  if (drawn) document.querySelector(DATED)?.replaceWith(drawn);
}

document.addEventListener("visibilitychange", catchUp);
catchUp();
