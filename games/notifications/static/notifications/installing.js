// On every page: the service worker, which browsers allow only over HTTPS or on this computer.

export const WORKER = "/service-worker.js";

// Private windows and some settings refuse it, and the site works without.
addEventListener("load", () => navigator.serviceWorker?.register(WORKER).catch(() => {}));
