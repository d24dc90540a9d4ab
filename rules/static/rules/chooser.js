/**
 * Keeps a rules chooser consistent. Each option's own control holds the truth; the presets, saved
 * rules and one-tap numbers set those controls, and are marked when they agree with them.
 */

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

const LENGTH = ["target", "hands"];
/** @type {WeakSet<Element>} The choosers whose length was last set by saved rules. */
const withSavedLength = new WeakSet();

/**
 * @param {Element} chooser
 * @param {string} selector
 */
const inputs = (chooser, selector) =>
  /** @type {HTMLInputElement[]} */ ([...chooser.querySelectorAll(selector)]);

/**
 * @param {Element} chooser
 * @param {string} selector
 */
const fieldsets = (chooser, selector) =>
  /** @type {HTMLFieldSetElement[]} */ ([...chooser.querySelectorAll(selector)]);

/**
 * @param {Element} chooser
 * @param {string} [name]
 */
const controlOf = (chooser, name) =>
  /** @type {Control} */ (chooser.querySelector(`[data-option="${name}"] [name]`));

/** @param {Control} control */
const read = (control) =>
  control.type === "checkbox" && "checked" in control ? String(control.checked) : control.value;

/**
 * @param {Control} control
 * @param {string} value
 */
function write(control, value) {
  if (control.type === "checkbox" && "checked" in control) control.checked = value === "true";
  else control.value = value;
}

/**
 * What a preset or saved rules set.
 * @param {Element} chooser
 * @param {HTMLElement} choice
 * @returns {[Control, string][]}
 */
const settingsOf = (chooser, { dataset }) =>
  Object.entries(JSON.parse(dataset.settings ?? dataset.saved ?? "{}")).map(([name, value]) => [
    controlOf(chooser, name),
    String(value ?? ""),
  ]);

/**
 * @param {Element} chooser
 * @param {HTMLElement} choice
 */
const isChosen = (chooser, choice) =>
  settingsOf(chooser, choice).every(
    ([control, value]) => control.matches(":disabled") || read(control) === value,
  );

/**
 * @param {Element} chooser
 * @param {HTMLElement} part
 */
function suitsTheSize(chooser, part) {
  const seats = read(controlOf(chooser, "seats"));
  return part.dataset.sizes?.split(" ").includes(seats) ?? true;
}

/** @param {Element} chooser */
function hideWhatDoesNotApply(chooser) {
  for (const option of fieldsets(chooser, "[data-option]")) {
    const { option: name, needs, needsValue, ignoredWith } = option.dataset;
    const unmet = Boolean(needs) && read(controlOf(chooser, needs)) !== needsValue;
    const ignored = Boolean(ignoredWith) && read(controlOf(chooser, ignoredWith)) !== "";
    if (unmet) write(controlOf(chooser, name), option.dataset.default ?? "");
    for (const part of [option, ...fieldsets(chooser, `[data-shortcut="${name}"]`)]) {
      // One that is wrong for the size keeps its value, for when the size changes back.
      part.hidden = part.disabled = unmet || ignored || !suitsTheSize(chooser, option);
    }
  }
  for (const preset of chooser.querySelectorAll("label")) {
    preset.hidden = !suitsTheSize(chooser, preset);
  }
}

/**
 * An option as a table would announce it; nothing for one that is as usual.
 * @param {Element} chooser
 * @param {HTMLFieldSetElement} option
 */
function phrase(chooser, option) {
  const control = controlOf(chooser, option.dataset.option);
  const { label, default: usual } = option.dataset;
  const value = read(control);
  if (option.disabled || value === usual || value === "") return "";
  if ("options" in control) return `${label}: ${control.selectedOptions[0].text.toLowerCase()}.`;
  return control.type === "checkbox" ? `${label}.` : `${label}: ${value}.`;
}

/** @param {Element} chooser */
function settle(chooser) {
  hideWhatDoesNotApply(chooser);
  for (const preset of inputs(chooser, "[data-settings]")) {
    preset.checked = !preset.closest("label")?.hidden && isChosen(chooser, preset);
  }
  for (const saved of inputs(chooser, "[data-saved]")) {
    saved.setAttribute("aria-pressed", String(isChosen(chooser, saved)));
  }
  for (const number of inputs(chooser, "[data-shortcut] input")) {
    number.checked = number.value === read(controlOf(chooser, number.name));
  }
  const phrases = fieldsets(chooser, "[data-option]").map((option) => phrase(chooser, option));
  const summary = /** @type {HTMLElement} */ (chooser.querySelector(".chooser-summary"));
  const text = phrases.filter(Boolean).join(" ") || (summary.dataset.usual ?? "");
  if (summary.textContent !== text) summary.textContent = text;
  linkToTheseRules(chooser);
}

/** @param {Element} chooser */
function linkToTheseRules(chooser) {
  const link = chooser.querySelector(".chooser-save a");
  if (!(link instanceof HTMLAnchorElement)) return;
  const changed = fieldsets(chooser, "[data-option]")
    .filter((option) => phrase(chooser, option))
    .map(({ dataset: { option = "" } }) => [option, read(controlOf(chooser, option))]);
  link.search = String(new URLSearchParams(changed));
  // A host who saves the table's rules stays at the table.
  link.target = chooser.closest("dialog") ? "_blank" : "";
}

/** @param {Event} event */
function chose({ target }) {
  const chooser = target instanceof Element && target.closest(".chooser");
  if (!chooser) return;
  if (target instanceof HTMLInputElement) {
    if (LENGTH.includes(target.name)) withSavedLength.delete(chooser);
    for (const [control, value] of settingsOf(chooser, target)) write(control, value);
    if (target.closest("[data-shortcut]")) write(controlOf(chooser, target.name), target.value);
  }
  settle(chooser);
}

/** @param {Event} event */
function choseSaved({ target }) {
  const saved = target instanceof Element && target.closest("[data-saved]");
  const chooser = saved instanceof HTMLElement && saved.closest(".chooser");
  if (!chooser) return;
  for (const [control, value] of settingsOf(chooser, saved)) write(control, value);
  withSavedLength.add(chooser);
  chooser.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * A preset leaves alone a length that the player set, but not one that came with saved rules.
 * This waits for a click, since the preset may be the one that is already marked.
 * @param {Event} event
 */
function chosePreset({ target }) {
  if (!(target instanceof HTMLElement && target.dataset.settings)) return;
  const chooser = target.closest(".chooser");
  if (!chooser || !withSavedLength.delete(chooser)) return;
  for (const option of fieldsets(chooser, "[data-option]")) {
    const { option: name = "", default: usual = "" } = option.dataset;
    if (LENGTH.includes(name)) write(controlOf(chooser, name), usual);
  }
  target.dispatchEvent(new Event("input", { bubbles: true }));
}

function settleAll() {
  for (const chooser of document.querySelectorAll(".chooser")) {
    settle(chooser);
    if (chooser.querySelector("[data-saved][aria-pressed=true]")) withSavedLength.add(chooser);
  }
}

document.addEventListener("input", chose);
document.addEventListener("click", choseSaved);
document.addEventListener("click", chosePreset);
// A browser cannot point at a bad number inside a closed fold, and would just do nothing.
document.addEventListener(
  "invalid",
  ({ target }) => {
    if (!(target instanceof Element && target.closest(".chooser"))) return;
    for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(target);
  },
  true,
);
// Going back restores the fields without an event.
addEventListener("pageshow", settleAll);
settleAll();
