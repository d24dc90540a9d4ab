// Drawing only what has changed, so that a screen reader keeps its place and says nothing twice.

/**
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Replaces the children if they differ. What was typed, unfolded or focused
 * stays so, wherever its id is still there. Other focus goes to the button in the same position.
 * @param {HTMLElement} parent
 * @param {...(Node | string | null | false)} children
 */
export function redraw(parent, ...children) {
  const fresh = document.createElement("div");
  fresh.append(...children.filter((child) => child !== null && child !== false));
  if (markupOf(fresh) === markupOf(parent)) return;
  carryEntries(parent, fresh);
  const focused = parent.querySelector(":focus");
  const position = [...parent.querySelectorAll("button")].findIndex((each) =>
    each.matches(":focus"),
  );
  parent.replaceChildren(...fresh.childNodes);
  const again = focused?.id ? document.getElementById(focused.id) : null;
  if (again) return again.focus({ preventScroll: true });
  if (position < 0) return;
  const buttons = parent.querySelectorAll("button");
  if (!buttons.length) parent.tabIndex = -1;
  (buttons[position] ?? buttons[0] ?? parent).focus({ preventScroll: true });
}

/**
 * Without the forms' tokens, which differ every time.
 * @param {Element} parent
 */
export const markupOf = (parent) =>
  parent.innerHTML.replace(/name="(csrfmiddlewaretoken|once)" value="[^"]*"/g, "");

/**
 * @param {Element} from
 * @param {Element} to
 */
function carryEntries(from, to) {
  for (const old of from.querySelectorAll("details[id], input[id]")) {
    const fresh = to.querySelector(`#${CSS.escape(old.id)}`);
    if (!(old instanceof HTMLInputElement)) fresh?.toggleAttribute("open", old.matches("[open]"));
    else if (old.type === "radio") fresh?.toggleAttribute("checked", old.checked);
    else fresh?.setAttribute("value", old.value);
  }
}
