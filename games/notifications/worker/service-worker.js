// Shows notifications, and a page of the site's own when there is no signal. It answers no other
// request, so no page is ever given an old script.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => {
  const kept = caches.open(SITE.version).then((cache) => cache.addAll([SITE.page, ...SITE.files]));
  event.waitUntil(kept.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name !== SITE.version);
  await Promise.all(old.map((name) => caches.delete(name)));
  // So that a page does not wait for this worker to start.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(orKept(pageFor(event), SITE.page));
  else if (SITE.files.includes(pathname + search))
    event.respondWith(orKept(fetch(request), request.url));
});

/** @param {FetchEvent} event */
async function pageFor(event) {
  return (await event.preloadResponse) ?? fetch(event.request);
}

/**
 * @param {Promise<Response>} answer
 * @param {string} address
 */
function orKept(answer, address) {
  return answer.catch(
    async () => (await caches.match(address, { ignoreVary: true })) ?? Response.error(),
  );
}

worker.addEventListener("push", (event) => {
  const { title, body, tag, url, stop } = event.data?.json() ?? {};
  const options = {
    body,
    tag,
    // Without it, the next notice of the same topic would replace this one in silence.
    renotify: true,
    icon: SITE.icon,
    data: { url, stop },
    actions: [{ action: "stop", title: "Stop these" }],
  };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  const { url, stop } = event.notification.data;
  event.notification.close();
  event.waitUntil(event.action === "stop" ? fetch(stop, { method: "POST" }) : show(url));
});

/** @param {string} path */
async function show(path) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const open = pages.find((page) => new URL(page.url).pathname === path);
  if (!open) return worker.clients.openWindow(path);
  // It may have been drawn days ago, when the table was closed.
  return (await open.focus()).navigate(path);
}
