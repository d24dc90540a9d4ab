// The preferences form. A change takes effect at once, in every tab, and is saved with the player.

import { part } from "../web/elements.js";
import { inTurn, post } from "../web/posting.js";
import { fromTemplate } from "./page-controls.js";

/** @typedef {Partial<import("./types.js").Preferences>} Change */

export class PreferencesForm {
  element = /** @type {HTMLFormElement} */ (fromTemplate("table-preferences"));
  #otherTabs = new BroadcastChannel("preferences");
  #apply;

  /** @param {(change: Change) => void} apply */
  constructor(apply) {
    this.#apply = apply;
    this.#otherTabs.onmessage = ({ data }) => this.#show(data.name, data.value);
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.set(target.name, target.type === "checkbox" ? target.checked : target.value);
    });
  }

  /**
   * @param {string} name
   * @param {string | boolean} value
   */
  set(name, value) {
    this.#show(name, value);
    this.#otherTabs.postMessage({ name, value });
    inTurn(() => this.#save(name, String(value)));
  }

  /**
   * @param {string} name
   * @param {string | boolean} value
   */
  #show(name, value) {
    this.element[name][typeof value === "boolean" ? "checked" : "value"] = value;
    this.#apply({ [name]: value });
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  async #save(name, value) {
    const saved = await post(this.element.action, { [name]: value }, { keepalive: true }).then(
      () => true,
      () => false,
    );
    const problem = part(this.element, ".notice");
    problem.hidden = saved;
    problem.textContent = "That change holds for now, but it could not be saved.";
  }
}
