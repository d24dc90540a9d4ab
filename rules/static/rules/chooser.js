/**
 * Keeps a rules chooser consistent. Each option's own control holds the truth; the presets, saved
 * rules and one-tap numbers set those controls, and are marked when they agree with them.
 */

import { all } from "../web/elements.js";
import { controlOf, optionsOf, read, unlike, write } from "./chooser-controls.js";

/** @import { Settings } from "./chooser-controls.js" */

/** @type {(json?: string) => Settings} */
const parsed = (json = "{}") => JSON.parse(json);

/**
 * Switches off each option whose requirements are not met, and shows the reason.
 * @param {HTMLElement} chooser
 */
function keepToRequirements(chooser) {
  const holds = (/** @type {Record<string, string[]>} */ one) =>
    Object.entries(one).every(([name, values]) => values.includes(read(chooser, name)));
  for (const option of optionsOf(chooser)) {
    const { option: name = "", default: usual = "" } = option.dataset;
    const reasons = all(option, "[data-cases]");
    const unmet = reasons.filter(({ dataset }) => !JSON.parse(dataset.cases ?? "").some(holds));
    for (const reason of reasons) reason.hidden = reason !== unmet[0];
    // One that is wrong for the size keeps its value, for when the size changes back.
    const hides = unmet.some(({ dataset }) => "hides" in dataset);
    if (unmet.length && !hides) write(chooser, { [name]: usual });
    for (const part of [option, ...all(chooser, `[data-shortcut="${name}"]`)]) {
      part.disabled = unmet.length > 0;
      part.classList.toggle("unused", hides);
    }
    for (const line of all(option, "[data-choice]")) {
      line.classList.toggle("other", line.dataset.choice !== read(chooser, name));
    }
  }
}

/**
 * The preset that these rules differ least from.
 * @param {HTMLElement} chooser
 */
function nearestPreset(chooser) {
  const distance = (/** @type {HTMLElement} */ { dataset }) =>
    unlike(chooser, parsed(dataset.settings)).length;
  const offered = all(chooser, "label:not([hidden]) > [data-settings]");
  const [preset] = offered.sort((one, other) => distance(one) - distance(other));
  return { preset, exactly: !distance(preset) };
}

/**
 * An option as a table would announce it.
 * @param {HTMLElement} chooser
 * @param {HTMLElement} option
 */
function phrase(chooser, { dataset: { option, label } }) {
  const [control, value] = [controlOf(chooser, option), read(chooser, option)];
  if ("options" in control) return `${label}: ${control.selectedOptions[0].text.toLowerCase()}.`;
  return value === "true" ? `${label}.` : `${label}: ${value === "false" ? "off" : value}.`;
}

/** @param {HTMLElement} chooser */
function settle(chooser) {
  keepToRequirements(chooser);
  for (const label of all(chooser, "[data-sizes]")) {
    label.hidden = !label.dataset.sizes?.split(" ").includes(read(chooser, "seats"));
  }
  const { preset, exactly } = nearestPreset(chooser);
  for (const each of all(chooser, "[data-settings]")) each.checked = exactly && each === preset;
  for (const saved of all(chooser, "[data-saved]")) {
    saved.ariaPressed = String(!unlike(chooser, parsed(saved.dataset.saved)).length);
  }
  for (const number of all(chooser, "[data-shortcut] input")) {
    number.checked = number.value === read(chooser, number.name);
  }
  const usual = optionsOf(chooser).map(({ dataset }) => [dataset.option, dataset.default]);
  const asked = (/** @type {Settings} */ settings) =>
    unlike(chooser, { ...Object.fromEntries(usual), ...settings }).filter(
      (option) => !option.parentElement?.hidden,
    );
  const differing = asked({ ...parsed(preset.dataset.settings), ...parsed(preset.dataset.length) });
  for (const option of optionsOf(chooser)) {
    option.classList.toggle("differs", differing.includes(option));
  }
  const [summary] = all(chooser, ".chooser-summary");
  const said = (exactly ? asked({}) : differing).map((option) => phrase(chooser, option)).join(" ");
  const like = exactly ? "" : `${preset.nextElementSibling?.textContent}, except: `;
  const text = like + said || (summary.dataset.usual ?? "");
  if (summary.textContent !== text) summary.textContent = text;
  linkTo(chooser, asked({}));
}

/**
 * @param {HTMLElement} chooser
 * @param {HTMLElement[]} changed
 */
function linkTo(chooser, changed) {
  const link = chooser.querySelector(".chooser-save a");
  if (!(link instanceof HTMLAnchorElement)) return;
  const fields = changed.map(({ dataset: { option = "" } }) => [option, read(chooser, option)]);
  link.search = String(new URLSearchParams(fields));
  // A host who saves the table's rules stays at the table.
  link.target = chooser.closest("dialog") ? "_blank" : "";
}

/** @param {EventTarget | null} target A part of a chooser, or of the form that it is in. */
function chooserOf(target) {
  const form = target instanceof Element && target.closest("form");
  return form ? /** @type {HTMLElement | null} */ (form.querySelector(".chooser")) : null;
}

/** @param {Event} event */
async function changed({ target }) {
  const chooser = chooserOf(target);
  if (!chooser) return;
  if (target instanceof HTMLInputElement && target.type === "search") {
    return (await import("./chooser-search.js")).search(chooser, target);
  }
  if (target instanceof HTMLInputElement && target.closest("[data-shortcut]")) {
    write(chooser, { [target.name]: target.value });
  }
  settle(chooser);
}

/**
 * A preset leaves alone a length that the player set, but not one that came with other rules.
 * This waits for a click, since the preset may be the one that is already marked.
 * @param {Event} event
 */
function chosePresetOrSaved({ target }) {
  const choice = target instanceof Element && target.closest("[data-settings], [data-saved]");
  const chooser = chooserOf(target);
  if (!(choice instanceof HTMLElement && chooser)) return;
  const length = Object.entries(parsed(nearestPreset(chooser).preset.dataset.length));
  const cameWithOthers =
    chooser.querySelector("[data-saved][aria-pressed=true]") ||
    length.every(([name, value]) => read(chooser, name) === value);
  if (cameWithOthers) write(chooser, parsed(choice.dataset.length));
  write(chooser, parsed(choice.dataset.settings ?? choice.dataset.saved));
  chooser.dispatchEvent(new Event("input", { bubbles: true }));
}

function settleAll() {
  for (const chooser of all(document.body, ".chooser")) {
    chooser.classList.add("scripted");
    // What stands in for this script where there is none.
    chooser.querySelector("[name=shown]")?.remove();
    chooser.querySelector(".chooser-search")?.removeAttribute("hidden");
    settle(chooser);
  }
}

document.addEventListener("input", changed);
document.addEventListener("click", chosePresetOrSaved);
// Enter in the search box would deal.
document.addEventListener("keydown", (event) => {
  const searching = event.target instanceof Element && event.target.closest(".chooser-search");
  if (searching && event.key === "Enter") event.preventDefault();
});
// A browser cannot point at a bad number inside a closed fold, and would just do nothing.
document.addEventListener(
  "invalid",
  ({ target }) => {
    if (!(target instanceof Element && target.closest(".chooser"))) return;
    for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(target);
    target.closest(".option")?.classList.add("found");
  },
  true,
);
// Going back restores the fields without an event.
addEventListener("pageshow", settleAll);
settleAll();
