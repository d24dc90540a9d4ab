// What a private table keeps from week to week: its link, its call, and who its people are.

import { part } from "../../web/elements.js";
import { write } from "../../web/redrawing.js";
import { live } from "../live.js";
import { postToTable } from "./asking.js";
import { nameAt, onRoom, seatOf } from "./sitters.js";

/** @import { Room } from "../types.js" */

const peopleLink = /** @type {HTMLAnchorElement} */ (part(document, ".room-people"));
const peopleItem = live.addMenuItem({
  label: peopleLink.text,
  href: peopleLink.href,
  group: "more",
});
const callItem = live.addMenuItem({ label: "Join the call", href: "#" });
const callLinks = /** @type {HTMLAnchorElement[]} */ ([part(document, ".room-call"), callItem]);
callItem.parentElement?.querySelector("h3")?.after(callItem);

/** @param {Room} room */
function drawCall({ call }) {
  for (const link of callLinks) {
    link.hidden = !call;
    if (!call) continue;
    Object.assign(link, { href: call.url, target: "_blank", rel: "noopener noreferrer" });
    write(link, `Join the call at ${call.site}`);
  }
}

/** @param {Room} room */
function question(room) {
  const asked = room.returning.find(({ person }) => person !== room.me);
  if (!asked || room.you === null) return null;
  const { person, earlier, name } = asked;
  const answer = (/** @type {boolean} */ yes) => () =>
    postToTable("people/merge", { person, earlier, yes: String(yes) });
  return {
    text: `Is ${nameAt(room, seatOf(room, person))} the ${name} who has played here before?`,
    actions: [
      { label: "Yes", onClick: answer(true) },
      { label: "No", onClick: answer(false) },
    ],
  };
}

onRoom((room) => {
  if (room.code !== live.code) return location.replace(`/t/${room.code}/`);
  peopleLink.hidden = peopleItem.hidden = room.you === null;
  part(document, ".room-evenings").hidden = room.you === null || !room.match;
  drawCall(room);
  live.banner("returning", question(room));
});
live.on("room", async (/** @type {Room} */ room) => {
  if (room.match < 2 || live.table.terms.score_word !== "chip") return;
  (await import("./evening.js")).showEvening(room);
});
live.on("watchers", async ({ watchers }) => (await import("./watchers.js")).showWatchers(watchers));
