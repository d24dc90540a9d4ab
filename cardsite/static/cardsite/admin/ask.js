// A download leaves the page as it is, so the last try's complaint must not stay on it.

document.querySelector("form.confirm")?.addEventListener("submit", () => {
  for (const complaint of document.querySelectorAll("form.confirm .errorlist")) complaint.remove();
});
