// The organisers' list. A tick is sent in place, so that whoever is at the door keeps their place.

import { messageOf, post } from "../web/posting.js";
import { filterByName } from "./finding.js";
import { keepCurrent } from "./updates.js";

const root = /** @type {HTMLElement} */ (document.getElementById("list"));
const refusal = /** @type {HTMLElement} */ (document.getElementById("refusal"));
const refresh = keepCurrent(root, filterByName);

root.addEventListener("submit", async (event) => {
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const address = button.getAttribute("formaction") ?? root.dataset.address ?? "";
  refusal.textContent = await post(address, { [button.name]: button.value }).then(
    () => "",
    messageOf,
  );
  refusal.hidden = !refusal.textContent;
  refusal.scrollIntoView({ block: "nearest" });
  refresh();
});
