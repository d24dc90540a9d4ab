// Each game's panel on the home page: the line that sums up its options, and the queue's preset.

/** @param {Element} game */
function sumUp(game) {
  const line = game.querySelector(".chosen");
  if (!(line instanceof HTMLElement)) return;
  /** @param {string} selector */
  const words = (selector) => game.querySelector(selector)?.textContent;
  /**
   * @param {string} name
   * @param {string} unit
   * @param {boolean} [evenIfUsual]
   */
  function amount(name, unit, evenIfUsual = true) {
    const option = game.querySelector(`[data-option=${name}]`);
    const { value = "" } = /** @type {HTMLInputElement} */ (option?.querySelector("[name]") ?? {});
    if (!value || (!evenIfUsual && value === option?.getAttribute("data-default"))) return "";
    return `${value} ${unit}${value === "1" ? "" : "s"}`;
  }
  const parts = [
    words("[data-saved][aria-pressed=true]") ?? words("[name=preset]:checked + *") ?? "Own rules",
    amount("seats", "player", false),
    amount("hands", "hand") || amount("target", line.dataset.unit ?? ""),
    `${words("[name=level]:checked + *")} bots`,
  ];
  line.textContent = parts.filter(Boolean).join(" · ");
}

for (const game of document.querySelectorAll(".game")) {
  // On the window, these are heard after the chooser has settled.
  for (const type of ["DOMContentLoaded", "pageshow", "input"]) {
    addEventListener(type, () => sumUp(game));
  }
  // Someone who taps a preset and then Play online means to play by it.
  const online = game.querySelector("select[name=preset]");
  game.querySelector(".chooser")?.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && online instanceof HTMLSelectElement) {
      if (target.name === "preset") online.value = target.value;
    }
  });
}
