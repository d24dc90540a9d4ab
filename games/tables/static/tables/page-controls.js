// Everything round the felt on the live page: the bar, the menu, banners, toasts and the cover.

import { button, element, part } from "../web/elements.js";
import { openDialog } from "./dialogs.js";
import { icon } from "./drawings.js";

/** @typedef {{label: string, onClick?: () => void, href?: string}} Offer */
/** @typedef {{text: string, actions?: Offer[]}} Banner */

const TOAST_SECONDS = 5;

/** @param {string} id */
export function fromTemplate(id) {
  const template = /** @type {HTMLTemplateElement} */ (part(document, `#${id}`));
  return part(document.importNode(template.content, true), "*");
}

/**
 * @param {Offer} offer
 * @param {string} className
 */
function control({ label, onClick = () => {}, href }, className) {
  if (!href) return button(className, onClick, label);
  return Object.assign(element("a", className, label), { href });
}

export class PageControls {
  /** @type {Map<string, {words: string, text: string, made: HTMLElement, banner: Banner}>} */
  #banners = new Map();
  #menu = fromTemplate("table-menu");
  #toastTimer = 0;
  #covering = { waiting: false, asked: false };
  #root;
  #table;

  /**
   * @param {HTMLElement} root
   * @param {import("./table.js").Table} table
   */
  constructor(root, table) {
    this.#root = root;
    this.#table = table;
    const open = () => openDialog("Menu", this.#menu).classList.add("narrow");
    part(root, ".menu-button").addEventListener("click", open);
    table.keys.add("m", "Open the menu", open);
    // Closed first, so that whatever an item opens gives focus back to the menu's button.
    const close = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest("a, button") && target.closest("dialog")?.close();
    this.#menu.addEventListener("click", close, { capture: true });
  }

  /** @param {{label: string, icon: string, key?: string, onClick: () => void}} wanted */
  addButton({ label, icon: name, key, onClick }) {
    const made = button("bar-button", onClick, icon(name), element("span", "", label));
    part(this.#root, ".rules-button").before(made);
    if (key) this.#table.keys.add(key, label, onClick, () => !made.hidden);
    return made;
  }

  /** @param {Offer & {group?: "table" | "you" | "more" | "away"}} offer */
  addMenuItem({ group = "table", ...offer }) {
    return part(this.#menu, `[data-group=${group}]`).appendChild(control(offer, ""));
  }

  /** @param {string} text */
  notify(text) {
    const toast = part(this.#root, ".table-toast");
    toast.textContent = text;
    toast.hidden = false;
    this.#table.announce(text);
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => toast.setAttribute("hidden", ""), TOAST_SECONDS * 1000);
  }

  /** @param {string} text A toast that no longer holds. */
  retract(text) {
    const toast = part(this.#root, ".table-toast");
    if (toast.textContent === text) toast.hidden = true;
  }

  /**
   * @param {string} name
   * @param {Banner | null} banner
   */
  banner(name, banner) {
    const before = this.#banners.get(name);
    const words = JSON.stringify(banner);
    // The same words again keep their buttons, and so the focus.
    if (banner && before?.words === words) {
      before.banner = banner;
      return;
    }
    before?.made.remove();
    this.#banners.delete(name);
    if (!banner) return;
    const { text, actions = [] } = banner;
    const controls = actions.map((offer, index) => {
      const onClick = () => this.#banners.get(name)?.banner.actions?.[index].onClick?.();
      return control({ ...offer, onClick }, "button small");
    });
    const made = element("div", "table-banner", element("p", "", text), ...controls);
    part(this.#root, ".table-banners").append(made);
    this.#banners.set(name, { words, text, made, banner });
    if (before?.text !== text) this.#table.announce(text);
  }

  /** @param {string} name A banner's. */
  shows(name) {
    return this.#banners.has(name);
  }

  /**
   * @param {Element} content
   * @param {boolean} [now] Show it although the table is not waiting.
   */
  cover(content, now = false) {
    const cover = part(this.#root, ".table-cover");
    if (content.parentElement !== cover) cover.replaceChildren(content);
    this.#covering.asked = now;
    this.setWaiting(this.#covering.waiting);
  }

  /** @param {boolean} waiting */
  setWaiting(waiting) {
    this.#covering.waiting = waiting;
    const covered = waiting || this.#covering.asked;
    part(this.#root, ".table-cover").hidden = !covered;
    this.#root.classList.toggle("covered", covered);
  }
}
