// Finding opponents together, from a private table's waiting room.

import { live } from "../tables/live.js";
import { send } from "../tables/together/asking.js";
import { hasPartners, hosting, onRoom, people } from "../tables/together/sitters.js";
import { part } from "../web/elements.js";
import { write } from "../web/redrawing.js";

/** @import { Room } from "../tables/types.js" */

const panel = part(document, "#party");
const [find, bots, stop] = [".party-find", ".party-bots", ".party-stop"].map((one) =>
  part(panel, one),
);
const leave = () => send("queue", { queue: false });
const stopItem = live.addMenuItem({ label: "Stop looking for opponents", onClick: leave });
let wasQueued = false;

/** @param {Room} room */
function about(room) {
  const count = people(room).length;
  if (!room.queued) {
    const partners = hasPartners(room) && count === 2;
    return partners
      ? "You two stay partners, against people who play online."
      : "You sit together, and people who play online fill the table.";
  }
  if (people(room).some((seat) => !live.connected.includes(seat)))
    return "You are in line, once everyone here is connected.";
  return "You will all be taken to the table when it is ready.";
}

/** @param {Room} room */
function banner(room) {
  if (room.matched) {
    const actions = [{ label: "Go to it", href: room.matched }];
    return { text: "Your table with opponents is ready.", actions };
  }
  if (room.queued && room.status === "waiting") return { text: "Looking for opponents…" };
  if (!room.queued?.asked) return null;
  if (!hosting(room)) return { text: "Opponents are ready. The host is asked whether to go." };
  const actions = [
    { label: "Join them", onClick: () => send("queue", { queue: true }) },
    { label: "Stay here", onClick: leave },
  ];
  return { text: "A table of people is ready.", actions };
}

onRoom((room) => {
  const [count, between] = [people(room).length, ["waiting", "finished"].includes(room.status)];
  const mayQueue = hosting(room) && count > 1 && count < room.seats.length;
  panel.hidden = !between || room.you === null || !(room.queued || mayQueue);
  find.hidden = room.queued !== null;
  bots.hidden = !hosting(room) || !room.queued || room.status !== "waiting";
  stop.hidden = !hosting(room) || !room.queued;
  stopItem.hidden = stop.hidden || between;
  write(part(panel, "[role=status]"), about(room));
  live.banner("party", banner(room));
  if (wasQueued && !room.queued && !room.matched) live.notify("You are out of the queue.");
  wasQueued = room.queued !== null;
});

live.on("matched", ({ url }) => location.assign(url));
find.addEventListener("click", () => send("queue", { queue: true }));
bots.addEventListener("click", () => send("queue", { queue: true, play: true }));
stop.addEventListener("click", leave);
stopItem.hidden = true;
part(document, "#waiting-room .room-chairs").before(panel);
