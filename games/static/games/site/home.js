/** Someone who taps a preset and then Play online means to play by it, so the queue is told too. */

for (const game of document.querySelectorAll(".game")) {
  const online = game.querySelector("select[name=preset]");
  game.querySelector(".chooser")?.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && online instanceof HTMLSelectElement) {
      if (target.name === "preset") online.value = target.value;
    }
  });
}
