// After a match with strangers: the way back into the queue.

import { part, smallButton } from "../../web/elements.js";
import { refreshToken } from "../../web/posting.js";
import { live } from "../live.js";

const form = /** @type {HTMLFormElement} */ (part(document, "#next-table"));

function queueAgain() {
  refreshToken(form);
  form.submit();
}

live.onSummary((slot, state) => {
  if (state.winners.length) slot.append(smallButton("Find new players", queueAgain));
});

let hadSeat = false;
live.on("room", ({ you }) => {
  hadSeat ||= you !== null;
  if (!hadSeat || you !== null) return;
  const actions = [{ label: "Find new players", onClick: queueAgain }];
  live.banner("own-seat", { text: "They have started again without you.", actions });
});
