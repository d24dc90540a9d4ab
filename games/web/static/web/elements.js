/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} [className]
 * @param {...(Node | string | null | false)} children
 */
export function element(name, className = "", ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children.filter((child) => child !== null && child !== false));
  return made;
}

/**
 * @param {string} className
 * @param {() => void} onClick
 * @param {...(Node | string)} children
 */
export function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", () => onClick());
  return made;
}

/**
 * @param {string} text
 * @param {() => void} onClick
 * @param {string} [label] what it does, where the text relies on what is around it
 */
export function smallButton(text, onClick, label) {
  const made = button("button small", onClick, text);
  if (label) made.setAttribute("aria-label", label);
  return made;
}

/**
 * A part that the template promises.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function part(parent, selector) {
  const found = parent.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * @template {HTMLElement} [Part=HTMLInputElement]
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const all = (parent, selector) =>
  /** @type {Part[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {Element} subject */
export const isShown = (subject) =>
  subject.getClientRects().length > 0 && getComputedStyle(subject).visibility === "visible";

/** @param {string} text */
export const unseen = (text) => element("span", "visually-hidden", text);

/**
 * Makes these the parent's children, in order, without ever moving the one that has focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  if (children.every((child, index) => parent.children[index] === child)) return;
  const fixed = children.findIndex((child) => child.contains(document.activeElement));
  if (fixed < 0) {
    parent.append(...children);
  } else {
    children[fixed].before(...children.slice(0, fixed));
    children[fixed].after(...children.slice(fixed + 1));
  }
}
