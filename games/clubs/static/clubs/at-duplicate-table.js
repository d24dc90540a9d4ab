// At a duplicate table: why a watcher sees nothing, and what the table's own score is worth.

import { live } from "../tables/live.js";
import { fromTemplate } from "../tables/page-controls.js";
import { element } from "../web/elements.js";

const noPeeking = fromTemplate("cards-held");
const NOTE = "This is duplicate: what counts is how you did beside the others who held your cards.";

live.on("room", (/** @type {import("../tables/types.js").Room} */ room) => {
  const seat = room.seats[room.you ?? -1];
  const hasCards = seat && seat.status !== "joining";
  live.cover(noPeeking, Boolean(room.cards_held) && !hasCards);
});

live.onSummary((slot, { winners }) => {
  if (winners.length) slot.prepend(element("p", "notice", NOTE));
});
