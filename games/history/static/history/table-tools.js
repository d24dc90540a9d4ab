// History at the live table: the score sheet, the seal, and the way from a summary to its review.

import { live } from "../tables/live.js";
import { element } from "../web/elements.js";
import { ask } from "../web/posting.js";
import { noteSeal } from "./seals.js";

const tableUrl = `/t/${live.code}/`;

const sheetButton = live.addButton({
  label: "Score sheet",
  icon: "sheet",
  key: "o",
  onClick: openSheet,
});
const sealItem = live.addMenuItem({ label: "Sealed deals", onClick: openSeal, group: "more" });
sheetButton.hidden = sealItem.hidden = true;

live.on("room", (room) => {
  sheetButton.hidden = room.you === null || !room.match;
  sealItem.hidden = !room.seal;
  sealItem.textContent = `Deals sealed: ${room.seal?.slice(0, 8)}`;
  if (room.you !== null && room.seal && !room.secret) {
    noteSeal(`${live.code}/${room.match}`, room.seal);
  }
});

live.onSummary((slot, state) => {
  if (state.seat === null || live.room?.cards_held) return;
  const viewer = `${tableUrl}match/${state.match}/replay/?hand=${state.view.hand + 1}`;
  slot.append(link("Review this hand", `${viewer}&review=hand`));
  if (state.view.winners.length) {
    slot.append(link(`Review the ${live.table.terms.match_word}`, `${viewer}&review=match`));
    if (live.room?.allows.counts && live.room.allows.rematch) showRecord(state.match);
  }
});

/** @param {number} match */
async function showRecord(match) {
  // The result is complete without it.
  const answer = await ask(`${tableUrl}match/${match}/rivalry.json`).catch(() => null);
  const { table } = live;
  if (!answer?.record || table.shown?.match !== match) return;
  table.summaryRecord.textContent = answer.record;
  live.announce(`${answer.record}.`);
}

async function openSheet() {
  const sheet = element("div", "", "Fetching the sheet…");
  live.openDialog("Score sheet", sheet);
  const response = await fetch(`${tableUrl}sheet/`).catch(() => null);
  if (!response?.ok) {
    sheet.textContent = "The sheet could not be fetched. Check your connection and try again.";
    return;
  }
  sheet.innerHTML = await response.text();
  sheet.querySelector(".sheet tbody tr:last-child")?.scrollIntoView({ block: "nearest" });
}

function openSeal() {
  const { seal = "", secret, match, you } = live.room ?? {};
  const page = you === null ? "/sealed-deals/" : `${tableUrl}match/${match}/seal/`;
  const content = element(
    "div",
    "stack",
    element("p", "", "Every deal was fixed before the first card, under this seal:"),
    element("code", "", seal ?? ""),
    element("p", "", secret ? "The secret that opens it:" : "Its secret is revealed at the end."),
    secret ? element("code", "", secret) : null,
    link(secret ? "Check it" : "What this proves", page),
  );
  live.openDialog("Sealed deals", content);
}

/**
 * Opens beside the table, so that nobody loses their seat by looking back.
 * @param {string} label
 * @param {string} href
 */
function link(label, href) {
  return Object.assign(element("a", "button small", label), { href, target: "_blank" });
}
