/** Reading and setting the controls of a rules chooser. */

import { all } from "../web/elements.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */
/** @typedef {Record<string, string>} Settings Values, by the option's name. */

/**
 * @param {Element} chooser
 * @returns {HTMLFieldSetElement[]}
 */
export const optionsOf = (chooser) => all(chooser, "[data-option]");

/**
 * The chooser's own, unless its form asks for that option by a field marked `data-control`.
 * @param {Element} chooser
 * @param {string} [name]
 */
export const controlOf = (chooser, name) =>
  /** @type {Control} */ (
    chooser.closest("form")?.querySelector(`[data-control="${name}"]`) ??
      chooser.querySelector(`[data-option="${name}"] [name]`)
  );

/**
 * @param {HTMLElement} chooser
 * @param {string} [name]
 */
export function read(chooser, name) {
  const control = controlOf(chooser, name);
  const size = name === "seats" && control.form?.[chooser.dataset.sizeField ?? ""]?.value;
  const ticks = control.type === "checkbox" && "checked" in control;
  return String(size || (ticks ? control.checked : control.value));
}

/**
 * @param {Element} chooser
 * @param {Settings} settings
 */
export function write(chooser, settings) {
  for (const [name, value] of Object.entries(settings)) {
    const control = controlOf(chooser, name);
    if (control.type === "checkbox" && "checked" in control) control.checked = value === "true";
    else control.value = value;
  }
}

/**
 * The options that are not as these settings have them. One that is out of sight is not counted.
 * @param {HTMLElement} chooser
 * @param {Settings} settings
 */
export const unlike = (chooser, settings) =>
  optionsOf(chooser).filter(
    ({ classList, dataset: { option = "" } }) =>
      !classList.contains("unused") &&
      option in settings &&
      read(chooser, option) !== settings[option],
  );
