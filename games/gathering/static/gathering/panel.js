// "Who can play?": its forms post in place, and it keeps itself up to date while it is in sight.

import { obstacle } from "../notifications/subscribing.js";
import { copyFrom } from "../web/copying.js";
import { part } from "../web/elements.js";
import { messageOf, post, refreshToken } from "../web/posting.js";
import { markupOf, redraw, write } from "../web/redrawing.js";

const SECONDS_BETWEEN_LOOKS = 10;
const COPIED_FOR_MS = 2500;

const panel = part(document, ".gathering");
const [board, refusal] = [part(panel, ".gathering-board"), part(panel, ".gathering-refusal")];

/** The board as the site last drew it, before anything was unfolded or chosen. */
let drawn = markupOf(board);
let latestLook = 0;
let busy = false;

export async function refresh() {
  const look = ++latestLook;
  const answer = await fetch(panel.dataset.board ?? "").catch(() => null);
  const fresh = document.createElement("div");
  fresh.innerHTML = (answer?.ok && (await answer.text().catch(() => ""))) || "";
  if (look !== latestLook || !fresh.childElementCount || markupOf(fresh) === drawn) return;
  const opened = panel.closest(".closed-table") && fresh.querySelector("[data-table-open]");
  if (opened) return location.reload();
  drawn = markupOf(fresh);
  const chosen = [...board.querySelectorAll("select")].filter(isChanged);
  // What was not touched takes the site's new value, which `redraw` would otherwise overwrite.
  for (const input of board.querySelectorAll("input[id]"))
    if (input instanceof HTMLInputElement && input.value === input.defaultValue)
      input.value = fresh.querySelector(`#${input.id}`)?.getAttribute("value") ?? "";
  redraw(board, ...fresh.childNodes);
  for (const { id, value } of chosen) {
    const again = board.querySelector(`#${id}`);
    if (again instanceof HTMLSelectElement) again.value = value;
  }
}

/** @param {HTMLSelectElement} select */
function isChanged({ options, selectedIndex }) {
  const first = [...options].findIndex((option) => option.defaultSelected);
  return selectedIndex !== Math.max(first, 0);
}

function refreshIfInSight() {
  if (!document.hidden && panel.offsetParent && !busy) refresh();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function send(form, button) {
  refreshToken(form);
  const fields = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) fields.set(button.name, button.value);
  const name = panel.querySelector(".gathering-name:not([hidden]) input");
  if (name instanceof HTMLInputElement && "named" in form.dataset) {
    if (!name.value.trim()) {
      name.focus();
      throw new Error("Type your name first, so that the others know who is in.");
    }
    fields.set("name", name.value);
  }
  await post(form.action, fields);
  if (fields.has("name")) part(panel, ".gathering-name").hidden = true;
  const fold = form.closest("details");
  fold?.removeAttribute("open");
  fold?.querySelector("summary")?.focus();
  await refresh();
  // Where notifications do not work, the group's own chat is the next step.
  if ("named" in form.dataset && obstacle())
    part(panel, "#gathering-chat").setAttribute("open", "");
  write(part(panel, ".gathering-said"), form.dataset.done ?? "");
}

board.addEventListener("submit", async (event) => {
  event.preventDefault();
  // A second tap would make a second guest, who would be counted too.
  if (busy || !(event.target instanceof HTMLFormElement)) return;
  busy = refusal.hidden = true;
  await send(event.target, event.submitter).catch((error) => {
    write(refusal, messageOf(error));
    refusal.hidden = false;
    refusal.scrollIntoView({ block: "nearest" });
  });
  busy = false;
});

board.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || target.id !== "gathering-copy") return;
  const copied = await copyFrom(part(panel, ".gathering-message"));
  write(target, copied ? "Copied" : "Selected: copy it from there");
  setTimeout(() => write(target, "Copy message"), COPIED_FOR_MS);
});

setInterval(refreshIfInSight, SECONDS_BETWEEN_LOOKS * 1000);
document.addEventListener("visibilitychange", refreshIfInSight);
// On a first visit, the page was drawn before the site knew the zone.
if (panel.dataset.zone !== Intl.DateTimeFormat().resolvedOptions().timeZone) refresh();
