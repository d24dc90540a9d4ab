// A search box that hides the rows, or the tables, with no such name.

/** @param {string | null} text */
const plain = (text) => (text ?? "").normalize("NFKD").replace(/\p{M}/gu, "").trim().toLowerCase();

export function filterByName() {
  const box = document.querySelector("[data-filter]");
  if (!(box instanceof HTMLInputElement)) return;
  const sought = plain(box.value);
  for (const row of document.querySelectorAll("[data-filtered] > *")) {
    const names = [...row.querySelectorAll("bdi")].map((name) => plain(name.textContent));
    row.toggleAttribute("hidden", !names.some((name) => name.includes(sought)));
  }
}
