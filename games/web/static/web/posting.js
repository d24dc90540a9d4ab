// Asking the server without leaving the page. What these throw has a message fit to show.

/** Read afresh for each request: logging in, in any tab, replaces the token. */
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** No answer came, so the same request may be sent again. */
export class Unreachable extends Error {}

/**
 * @param {string} address
 * @param {RequestInit} [request]
 * @returns {Promise<any>} The JSON answer, or null if there is none. A redirect is not followed.
 */
export async function ask(address, request = {}) {
  const headers = { "X-CSRFToken": csrfToken(), Accept: "application/json" };
  const response = await fetch(address, { headers, redirect: "manual", ...request }).catch(() => {
    throw new Unreachable("The site could not be reached. Check your connection and try again.");
  });
  // What a proxy says while the site restarts, and the site while its database is away.
  if ([502, 503, 504].includes(response.status)) {
    const busy = await response.json().catch(() => null);
    throw new Unreachable(busy?.message ?? "The site is not answering. Try again in a moment.");
  }
  const answer = await response.json().catch(() => null);
  if (response.ok || response.type === "opaqueredirect") return answer;
  const fallback = `The site refused (error ${response.status}). Reload and try again.`;
  throw new Error(answer?.message ?? fallback);
}

/**
 * @param {string} address
 * @param {Record<string, string> | FormData} [fields]
 * @param {RequestInit} [request]
 */
export function post(address, fields = {}, request = {}) {
  const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
  return ask(address, { method: "POST", body, ...request });
}

let turn = Promise.resolve();

/**
 * One request at a time, so that neither an old change nor an old answer overtakes a new one.
 * @param {() => Promise<void>} job
 */
export function inTurn(job) {
  turn = turn.then(job).catch(reportError);
  return turn;
}

/**
 * Logging in from another tab replaces the token that the form was drawn with.
 * @param {HTMLFormElement} form
 */
export function refreshToken(form) {
  const token = csrfToken();
  if (token) form.csrfmiddlewaretoken.value = token;
}

/**
 * Posts the form without leaving the page, so that a refusal loses nothing that was typed.
 * @param {HTMLFormElement} form With a `role="alert"` in it, which shows the refusal.
 * @param {(answer: any) => void} accepted
 */
export function postInPlace(form, accepted) {
  const alert = /** @type {HTMLElement} */ (form.querySelector("[role=alert]"));
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    // A second tap would make a second guest, who would take a second seat.
    if (busy) return;
    busy = true;
    alert.hidden = true;
    refreshToken(form);
    const [fields, button] = [new FormData(form), event.submitter];
    if (button instanceof HTMLButtonElement && button.name) fields.set(button.name, button.value);
    await post(button?.getAttribute("formaction") ?? form.action, fields)
      .finally(() => {
        busy = false;
      })
      .then(accepted, (error) => {
        alert.textContent = messageOf(error);
        alert.hidden = false;
      });
  });
}

/**
 * Posts these fields as a form would, and goes to the page that answers.
 * @param {string} action
 * @param {Record<string, unknown>} fields
 */
export function postAndGo(action, fields) {
  const form = Object.assign(document.createElement("form"), { method: "post", action });
  for (const [name, value] of Object.entries({ ...fields, csrfmiddlewaretoken: csrfToken() })) {
    const input = document.createElement("input");
    form.append(Object.assign(input, { type: "hidden", name, value: value ?? "" }));
  }
  document.body.appendChild(form).submit();
}
