// Keeps the operator's announcement up to date. A table's socket brings it; other pages ask.

const EVERY_MS = 20_000;

const region = document.querySelector("#announcement");
const [bar, words] = ["aside", "p"].map((part) => region?.querySelector(part));

/** @param {{text: string, html: string}} announcement The server has escaped its HTML. */
function show({ text, html }) {
  if (!(region instanceof HTMLElement && words) || region.dataset.text === text) return;
  region.dataset.text = text;
  words.innerHTML = html;
  bar?.toggleAttribute("hidden", !text);
}

async function ask() {
  if (document.hidden || !(region instanceof HTMLElement)) return;
  try {
    const response = await fetch(region.dataset.url ?? "");
    if (response.ok) show(await response.json());
  } catch {
    // Offline for a moment: what is shown stands until the next try.
  }
}

const asking = setInterval(ask, EVERY_MS);
document.addEventListener("visibilitychange", ask);
bar?.querySelector("button")?.addEventListener("click", () => bar.toggleAttribute("hidden", true));

/** @param {(type: string, listener: (message: any) => void) => void} on Listens to the socket. */
export function hearAnnouncements(on) {
  clearInterval(asking);
  on("announcement", show);
  let openedBefore = false;
  on("open", () => {
    if (openedBefore) ask();
    openedBefore = true;
  });
}
