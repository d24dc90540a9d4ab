// The rules, in a dialog, so that nobody leaves the match to look something up.

import { element } from "../web/elements.js";
import { openDialog } from "./dialogs.js";

/**
 * @param {string} address The game's rules page.
 * @param {import("./types.js").Room | null} room
 */
export async function showRules(address, room) {
  const phrases = Object.values(room?.rules ?? {});
  const inForce = element(
    "p",
    "notice",
    element("strong", "", `This table plays ${room?.preset ?? "house"} rules`),
    phrases.length ? `: ${phrases.join("; ")}.` : ".",
  );
  const article = element("div", "", element("p", "muted", "Fetching the rules…"));
  openDialog("Rules", element("div", "", room && inForce, article)).classList.add("wide");

  const query = new URLSearchParams({ fragment: "1" });
  for (const [name, value] of Object.entries(room?.options ?? {})) {
    query.set(name, String(value ?? ""));
  }
  try {
    const response = await fetch(`${address}?${query}`);
    if (!response.ok) throw new Error(response.statusText);
    article.innerHTML = await response.text();
    // The article says so too, with a link to each rule.
    inForce.remove();
  } catch {
    const why = "The rules could not be fetched. Check your connection and try again.";
    article.replaceChildren(element("p", "notice error", why));
  }
  for (const link of article.querySelectorAll("a:not([href^='#'])")) {
    link.setAttribute("target", "_blank");
  }
}
