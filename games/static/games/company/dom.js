/**
 * An element that the page's template is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {T}
 */
export function part(root, selector) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} text
 * @param {() => void} onClick
 * @param {string} [label] what it does, where the text relies on what is around it
 */
export function button(text, onClick, label) {
  const element = make("button", "button small", text);
  element.type = "button";
  if (label) element.setAttribute("aria-label", label);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * Writing the same words again would make a screen reader repeat them.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Logging in from another tab replaces the token that the form was drawn with.
 * @param {HTMLFormElement} form
 */
export function refreshToken(form) {
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (token) form.csrfmiddlewaretoken.value = token;
}

/**
 * Replace a list's rows, if they differ, keeping the focus on the button in the same position.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function redraw(list, rows) {
  if (list.innerHTML === rows.map((row) => row.outerHTML).join("")) return;
  const focused = [...list.querySelectorAll("button")].findIndex((each) => each.matches(":focus"));
  list.replaceChildren(...rows);
  if (focused < 0) return;
  const buttons = list.querySelectorAll("button");
  if (!buttons.length) list.tabIndex = -1;
  (buttons[focused] ?? buttons[0] ?? list).focus();
}
