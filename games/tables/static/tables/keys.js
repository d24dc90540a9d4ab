// The keyboard. Arrows move among the buttons and cards; single letters can be switched off.

import { element } from "../web/elements.js";
import { openDialog } from "./dialogs.js";

const MOVING = [
  ["← →", "Move along the buttons and your cards"],
  ["Enter", "Play the card, or press the button"],
  ["Space", "Tap the card"],
  ["Esc", "Put lifted cards back"],
  ["1 to 9, 0", "Go to that card: 0 is the tenth"],
];

export class Keys {
  /** @type {Map<string, {does: string, run: () => void, offered: () => boolean}>} */
  #shortcuts = new Map();
  #felt;
  #enabled;

  /**
   * @param {HTMLElement} felt
   * @param {() => boolean} enabled Whether single keys are shortcuts.
   */
  constructor(felt, enabled) {
    this.#felt = felt;
    this.#enabled = enabled;
    this.add("?", "List the keys", () => this.list());
    document.addEventListener("keydown", (event) => {
      if (this.#answer(event)) event.preventDefault();
    });
  }

  /**
   * @param {string} key
   * @param {string} does
   * @param {() => void} run
   * @param {() => boolean} [offered]
   */
  add(key, does, run, offered = () => true) {
    this.#shortcuts.set(key, { does, run, offered });
  }

  list() {
    const shortcuts = [...this.#shortcuts]
      .filter(([, { offered }]) => offered())
      .map(([key, { does }]) => [key.toUpperCase(), does]);
    const rows = [...MOVING, ...shortcuts].map(([key, does]) =>
      element("div", "", element("dt", "", element("kbd", "", key)), element("dd", "", does)),
    );
    const off = "Letters and numbers are switched off in your preferences.";
    const warning = !this.#enabled() && element("p", "notice", off);
    openDialog("Keys", element("div", "", warning, element("dl", "key-list", ...rows)));
  }

  /** @param {KeyboardEvent} event */
  #answer(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
    if (!(target instanceof Element) || document.querySelector("dialog:modal")) return false;
    if (target.closest("input, textarea, select")) return false;
    if (key === "ArrowLeft" || key === "ArrowRight") return this.#move(target, key);
    if (!this.#enabled() || event.repeat) return false;
    if (/^\d$/.test(key)) return focus(this.#all("button.held")[(Number(key) || 10) - 1]);
    const shortcut = this.#shortcuts.get(key.toLowerCase());
    if (!shortcut?.offered()) return false;
    shortcut.run();
    return true;
  }

  /**
   * @param {Element} from
   * @param {string} key
   */
  #move(from, key) {
    const row = this.#all(".felt-choices button, .felt-finish:not([hidden]), button.held");
    const at = row.indexOf(/** @type {HTMLElement} */ (from));
    const step = key === "ArrowRight" ? 1 : -1;
    if (at >= 0) return focus(row.at((at + step) % row.length));
    if (from !== document.body && !from.matches(".felt-prompt")) return false;
    const legal = this.#all("button.held.legal");
    return focus(legal.at(step > 0 ? 0 : -1) ?? row[0]);
  }

  /** @param {string} selector */
  #all(selector) {
    return [.../** @type {NodeListOf<HTMLElement>} */ (this.#felt.querySelectorAll(selector))];
  }
}

/** @param {HTMLElement | undefined} control */
function focus(control) {
  control?.focus();
  return control !== undefined;
}
