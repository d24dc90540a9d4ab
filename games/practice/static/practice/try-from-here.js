// Keeps the replay's "Try it from here" pointing at the step on show.

const form = /** @type {HTMLFormElement} */ (document.querySelector(".try-from-here"));

document.addEventListener("replay-step", (event) => {
  const { view, ...moment } = /** @type {CustomEvent} */ (event).detail;
  // A loner's partner sits out, but may first have a card to give.
  const out = view.sitting_out.includes(moment.seat) && view.to_act !== moment.seat;
  form.hidden = view.to_act === null || out;
  for (const field of form.querySelectorAll("input")) {
    if (field.name in moment) field.value = moment[field.name];
  }
});
