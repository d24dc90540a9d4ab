// Sending the page's forms.

import { part } from "../elements.js";
import { refreshToken } from "./dom.js";

/**
 * Post the form without leaving the page, so that a refusal loses nothing that was typed.
 * @param {HTMLFormElement} form
 * @param {() => void} accepted
 */
export function postInPlace(form, accepted) {
  const alert = part(form, "[role=alert]");
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // A second tap would make a second guest, who would take a second seat.
    if (busy) return;
    busy = true;
    alert.hidden = true;
    const refusal = await post(form, event.submitter);
    busy = false;
    alert.textContent = refusal;
    alert.hidden = !refusal;
    if (!refusal) accepted();
  });
}

/**
 * Post only these fields to where the form goes.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} fields
 */
export function postFields(form, fields) {
  refreshToken(form);
  const csrfmiddlewaretoken = form.csrfmiddlewaretoken.value;
  return fetchRefusal(form.action, new URLSearchParams({ ...fields, csrfmiddlewaretoken }));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function post(form, button) {
  refreshToken(form);
  const fields = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) fields.set(button.name, button.value);
  return fetchRefusal(button?.getAttribute("formaction") ?? form.action, fields);
}

/**
 * @param {string} address
 * @param {FormData | URLSearchParams} body
 * @returns {Promise<string>} why it was refused, or nothing
 */
async function fetchRefusal(address, body) {
  try {
    const response = await fetch(address, {
      method: "POST",
      body,
      headers: { Accept: "application/json" },
      redirect: "manual",
    });
    if (response.ok || response.type === "opaqueredirect") return "";
    const answer = await response.json().catch(() => ({}));
    return answer.message ?? `The site refused (error ${response.status}). Reload and try again.`;
  } catch {
    return "The site could not be reached. Check your connection and try again.";
  }
}
