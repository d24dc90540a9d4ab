// Keeps a night's page current. It asks whether anything has changed, and replaces the parts that
// have. Plain requests, and no socket, so that it works on whatever drives a hall's television.

import { markupOf, redraw } from "../web/redrawing.js";

const WHILE_HIDDEN_MS = 10_000;
const GIVE_UP_ON_ONE_MS = 15_000;
const MISSES_WORTH_A_WORD = 2;

/**
 * @param {HTMLElement} root
 * @param {() => void} drawn Called now, and after each change.
 * @returns {() => Promise<void>} Asks at once.
 */
export function keepCurrent(root, drawn) {
  const { address = "" } = root.dataset;
  const parts = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-live]")]);
  const asSent = new Map(parts.map((part) => [part, markupOf(part)]));
  let [timer, misses, asking] = [0, 0, false];

  /** @param {string} html */
  function show(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const fresh = page.getElementById(root.id);
    if (!fresh || fresh.dataset.visitor !== root.dataset.visitor) return location.replace(address);
    Object.assign(root.dataset, fresh.dataset);
    for (const part of parts) {
      const next = page.getElementById(part.id);
      if (!next || markupOf(next) === asSent.get(part)) continue;
      asSent.set(part, markupOf(next));
      redraw(part, ...next.childNodes);
    }
    drawn();
  }

  async function ask() {
    if (asking) return;
    asking = true;
    clearTimeout(timer);
    const patience = new AbortController();
    setTimeout(() => patience.abort(), GIVE_UP_ON_ONE_MS);
    try {
      const answer = await fetch(`${address}?since=${root.dataset.since}`, patience);
      if (answer.status === 404) return location.replace(address);
      if (answer.status === 200) show(await answer.text());
      misses = answer.ok ? 0 : misses + 1;
    } catch {
      misses += 1;
    }
    document.getElementById("offline")?.toggleAttribute("hidden", misses < MISSES_WORTH_A_WORD);
    asking = false;
    timer = setTimeout(ask, document.hidden ? WHILE_HIDDEN_MS : Number(root.dataset.poll));
  }

  document.addEventListener("visibilitychange", () => document.hidden || ask());
  addEventListener("online", ask);
  timer = setTimeout(ask, Number(root.dataset.poll));
  drawn();
  return ask;
}
