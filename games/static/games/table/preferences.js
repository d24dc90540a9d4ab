// The preferences form. A change takes effect at once, and is then saved with the player.

import { csrfToken } from "../site/csrf.js";
import { part } from "./elements.js";
import { fromTemplate } from "./page-controls.js";

/** @param {(change: Partial<import("./types.js").Preferences>) => void} apply */
export function preferencesForm(apply) {
  const form = /** @type {HTMLFormElement} */ (fromTemplate("table-preferences"));
  const problem = part(form, ".notice");
  // One at a time, so that quick changes are saved in the order they were made.
  let saving = Promise.resolve();
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const value = target.type === "checkbox" ? target.checked : target.value;
    apply({ [target.name]: value });
    saving = saving.then(async () => {
      problem.hidden = await save(form, target.name, String(value));
      problem.textContent = "That change holds for now, but it could not be saved.";
    });
  });
  return form;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 */
async function save(form, name, value) {
  const response = await fetch(form.action, {
    method: "POST",
    body: new URLSearchParams({ [name]: value }),
    headers: { "X-CSRFToken": csrfToken() },
    keepalive: true,
  }).catch(() => null);
  return response?.ok ?? false;
}
