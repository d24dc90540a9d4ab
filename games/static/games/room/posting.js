// Sending the page's forms.

import { part } from "../table/elements.js";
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
    const refusal = await post(form);
    busy = false;
    alert.textContent = refusal;
    alert.hidden = !refusal;
    if (!refusal) accepted();
  });
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<string>} why it was refused, or nothing
 */
async function post(form) {
  refreshToken(form);
  try {
    const response = await fetch(form.action, {
      method: "POST",
      body: new FormData(form),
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
