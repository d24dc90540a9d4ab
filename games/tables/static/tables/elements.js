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

/**
 * @param {string} id A symbol in the page.
 * @param {string} className
 */
export function drawing(id, className) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS(svg.namespaceURI, "use");
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @param {string} name One of the symbols in templates/tables/icons.html. */
export const icon = (name) => drawing(`table-icon-${name}`, "table-icon");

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

/**
 * Shows a modal dialog, which is removed when it closes.
 * @param {string} title
 * @param {Node} content
 */
export function openDialog(title, content) {
  const close = button("table-dialog-close", () => dialog.close(), icon("close"), unseen("Close"));
  const body = element("div", "table-dialog-body", content);
  const dialog = element(
    "dialog",
    "table-dialog",
    element("div", "table-dialog-head", element("h2", "", title), close),
    body,
  );
  dialog.ariaLabel = title;
  // So that a long text scrolls by keyboard.
  body.tabIndex = 0;
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
