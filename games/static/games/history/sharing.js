import { part } from "../table/elements.js";

/**
 * Copies the link, and shows it too: a page served over plain HTTP has no clipboard.
 * @param {HTMLElement} field
 * @param {URL} link
 */
export async function share(field, link) {
  const input = /** @type {HTMLInputElement} */ (part(field, "input"));
  field.hidden = false;
  input.value = link.href;
  input.focus();
  input.select();
  const copied = await navigator.clipboard?.writeText(link.href).then(
    () => true,
    () => false,
  );
  part(field, "span").textContent = copied ? "Link copied" : "Copy this link";
}
