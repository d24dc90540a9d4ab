// This browser's subscription to its push service.

import { ask } from "../web/posting.js";
import { WORKER } from "./installing.js";

/** @typedef {{endpoint: string, p256dh: string, auth: string}} Subscription */

/** Safari on an iPhone or iPad has this, and it is true once the site is on the home screen. */
export const needsInstalling = () =>
  isSecureContext && !("PushManager" in window) && Reflect.get(navigator, "standalone") === false;

/** Why this browser cannot be told anything, or nothing if it may be. */
export function obstacle() {
  if (!isSecureContext) return "Notifications need a site with HTTPS, and this one has none.";
  if (needsInstalling()) return "An iPhone or iPad is notified only from its home screen.";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker))
    return "This browser has no notifications.";
  if (Notification.permission === "denied")
    return "Notifications from this site are blocked. Allow them in the browser’s settings.";
  return "";
}

export async function isSubscribed() {
  if (obstacle()) return false;
  const registration = await navigator.serviceWorker.getRegistration();
  return Boolean(await registration?.pushManager.getSubscription());
}

/**
 * Call it straight from a tap, or Safari will not ask. What it throws is fit to show.
 * @returns {Promise<Subscription>}
 */
export async function subscribe() {
  if (obstacle()) throw new Error(obstacle());
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(obstacle() || "The browser asked first, and was not told yes.");
  const { key } = await ask("/notifications/key.json");
  try {
    const { endpoint = "", keys = {} } = (await subscription(key)).toJSON();
    return { endpoint, p256dh: keys.p256dh, auth: keys.auth };
  } catch {
    throw new Error("This browser could not start notifications. A private window has none.");
  }
}

/** @param {string} applicationServerKey */
async function subscription(applicationServerKey) {
  await navigator.serviceWorker.register(WORKER);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may be for another key, or one that the service has dropped.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
