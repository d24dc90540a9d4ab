/** Marks the exercises. The server has flagged each right card with `data-right`. */

/** @param {Element} card */
const isChosen = (card) => card.getAttribute("aria-pressed") === "true";

/** @param {Element} exercise */
function setUp(exercise) {
  const cards = [...exercise.querySelectorAll(".choices button")];
  const check = exercise.querySelector("[data-check]");
  const verdict = /** @type {HTMLElement} */ (exercise.querySelector(".verdict"));
  const why = /** @type {HTMLTemplateElement} */ (exercise.querySelector("template"));

  function mark() {
    const right = cards.every((card) => isChosen(card) === card.hasAttribute("data-right"));
    const word = document.createElement("b");
    word.textContent = right ? "Right. " : "Not quite. ";
    verdict.className = `verdict notice ${right ? "success" : "error"}`;
    verdict.replaceChildren(word, why.content.cloneNode(true));
  }

  for (const card of cards) {
    card.addEventListener("click", () => {
      if (check) {
        card.setAttribute("aria-pressed", String(!isChosen(card)));
        verdict.className = "verdict";
        verdict.replaceChildren();
      } else {
        for (const each of cards) each.setAttribute("aria-pressed", String(each === card));
        mark();
      }
    });
  }
  check?.addEventListener("click", mark);
}

for (const exercise of document.querySelectorAll(".exercise")) setUp(exercise);
