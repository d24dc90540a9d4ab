// Tells the server the browser's time zone: with each form, and by a cookie for everything else.

const YEAR_SECONDS = 365 * 24 * 60 * 60;

function tell() {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `zone=${timeZone}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  return timeZone;
}

tell();

addEventListener("submit", ({ target: form, defaultPrevented }) => {
  if (defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
  const field = form.querySelector("input[name=zone]") ?? document.createElement("input");
  form.append(Object.assign(field, { type: "hidden", name: "zone", value: tell() }));
});
