// Keeps the replay's "Try it from here" pointing at the step on show.

const form = /** @type {HTMLFormElement} */ (document.querySelector(".try-from-here"));

document.addEventListener("replay-step", (event) => {
  const { view, ...moment } = /** @type {CustomEvent} */ (event).detail;
  form.hidden = view.to_act === null || view.sitting_out.includes(moment.seat);
  for (const field of form.querySelectorAll("input")) {
    if (field.name in moment) field.value = moment[field.name];
  }
});
