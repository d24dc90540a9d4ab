// A password is typed only once, so it can be looked at.

for (const toggle of document.querySelectorAll("button[data-shows]")) {
  if (!(toggle instanceof HTMLButtonElement)) continue;
  const input = document.getElementById(toggle.dataset.shows ?? "");
  if (!(input instanceof HTMLInputElement)) continue;
  const show = (/** @type {boolean} */ shown) => {
    input.type = shown ? "text" : "password";
    toggle.ariaPressed = String(shown);
  };
  toggle.hidden = false;
  toggle.addEventListener("click", () => show(input.type === "password"));
  // Sent as plain text, a browser would remember it among its suggestions.
  input.form?.addEventListener("submit", () => show(false));
}
