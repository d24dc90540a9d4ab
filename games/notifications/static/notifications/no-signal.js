// This page stands at the address that was wanted, so reloading it carries on from there.

const SECONDS_BETWEEN_TRIES = 5;

async function reloadIfBack() {
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.replace(location.pathname === "/no-signal/" ? "/" : pageWanted());
}

/** With its fragment, the browser would only scroll. */
const pageWanted = () => location.pathname + location.search;

addEventListener("online", reloadIfBack);
setInterval(reloadIfBack, SECONDS_BETWEEN_TRIES * 1000);
