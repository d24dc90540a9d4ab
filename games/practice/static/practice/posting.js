import { csrfToken } from "../web/csrf.js";

/**
 * Posts a form. What it throws has a message fit to show.
 * @param {string} url
 * @param {Record<string, string>} fields
 * @returns {Promise<any>} The JSON answer, or null after a redirect, which is not followed.
 */
export async function post(url, fields) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken(), Accept: "application/json" },
    body: new URLSearchParams(fields),
    redirect: "manual",
  }).catch(() => {
    throw new Error("You are offline. Try again in a moment.");
  });
  if (response.type === "opaqueredirect") return null;
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.message ?? "That did not work. Try reloading the page.");
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
