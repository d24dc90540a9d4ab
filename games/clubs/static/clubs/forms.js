// Small helps for the forms of nights and clubs. Every form works without them.

import { copyFrom } from "../web/copying.js";
import { all } from "../web/elements.js";
import { filterByName } from "./finding.js";

const COPIED_FOR_MS = 2500;

/** @param {Element} button */
async function copyLink(button) {
  const [link] = all(button.closest("[data-link]") ?? document, "input");
  if (!(await copyFrom(link))) return;
  button.textContent = "Copied";
  setTimeout(() => button.replaceChildren("Copy link"), COPIED_FOR_MS);
}

/** @param {HTMLFormElement} form */
function sumChips(form) {
  const said = form.querySelector("[data-chip-sum]");
  if (!said) return;
  const data = new FormData(form);
  const boxes = all(form, "[name^=score-]");
  const chips = boxes.map(({ name, value }) => {
    const lost = data.get(name.replace("score", "sign")) === "-";
    return lost ? -Math.abs(Number(value)) : Number(value);
  });
  const sum = chips.reduce((a, b) => a + b);
  const balanced = boxes.every((box) => box.value) ? "That sums to zero." : "Even so far.";
  const off = `${Math.abs(sum)} more ${sum > 0 ? "won than lost" : "lost than won"} so far.`;
  said.textContent = Number.isNaN(sum) ? "Chips are whole numbers." : sum ? off : balanced;
}

function countTicks() {
  const count = all(document, "[name=came]:checked").length;
  document.querySelector("[data-ticked]")?.replaceChildren(count ? `\xa0with ${count}` : "");
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.matches("[data-link] button")) copyLink(target);
  if (target.matches("[data-print]")) print();
  const { tick } = target.dataset;
  if (!tick) return;
  for (const box of all(document, "[name=came]")) box.checked = box.matches(tick);
  countTicks();
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.matches("[data-filter]")) filterByName();
  if (target.form) sumChips(target.form);
  countTicks();
});

// Enter, in a search box inside a form, would send the form.
document.addEventListener("keydown", (event) => {
  const searching = event.target instanceof Element && event.target.matches("[data-filter]");
  if (searching && event.key === "Enter") event.preventDefault();
});

// The server's day and hour may not be the hall's.
const now = new Date();
const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
for (const date of all(document, "[data-today]")) date.value ||= today;
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleTimeString([], { timeStyle: "short" });
}
countTicks();
