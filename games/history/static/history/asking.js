import { csrfToken } from "../web/csrf.js";

/**
 * Asks the server for JSON. What it throws has a message fit to show.
 * @param {string} path
 * @param {Record<string, number | null>} query Nulls are left out.
 * @param {"GET" | "POST"} [method]
 */
export async function ask(path, query, method = "GET") {
  const given = Object.entries(query).filter(([, value]) => value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const headers = { "X-CSRFToken": csrfToken() };
  const response = await fetch(`${path}?${search}`, { method, headers }).catch(() => {
    throw new Error("The server cannot be reached. Check your connection and try again.");
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.message ?? "That could not be fetched. Try reloading the page.");
}
