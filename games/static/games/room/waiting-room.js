// A private table before and between matches, and what a friend sees on opening its link.

import { element, part } from "../table/elements.js";
import { live } from "../table/live.js";
import { showRules } from "../table/rules.js";
import { redraw, smallButton, write } from "./dom.js";
import "./invitation.js";
import { leave } from "./own-seat.js";
import { postInPlace } from "./posting.js";
import { drawSeats } from "./seats.js";
import { houseRules, openSetup, tableRules } from "./setup.js";
import { count } from "./sitters.js";

/** @typedef {import("../table/types.js").Room} Room */

const page = part(document, "#waiting-room");
const arrival = /** @type {HTMLFormElement} */ (part(page, ".room-arrive"));
const openSwitch = /** @type {HTMLInputElement} */ (part(page, ".room-open input"));
const invitation = part(page, ".room-invite");
const addButton = part(page, ".room-add");
const rulesButton = part(page, ".room-learn");
const menuItem = live.addMenuItem({ label: "Seats and invitation", onClick: show });

/** @type {Room | null} */
let before = null;
let covering = false;

function show() {
  cover(true);
  part(page, ".room-title").focus();
}

/** @param {boolean} wanted Over a match; a table that is waiting is covered anyway. */
function cover(wanted) {
  covering = wanted;
  live.cover(page, wanted);
  live.banner("watching", live.room && watching(live.room));
}

/** @param {Room} room */
function hasRoom(room) {
  if (room.status === "closed") return false;
  return (room.status === "playing" ? count(room, "bot") : count(room, "bot", "empty", "left")) > 0;
}

/** @param {Room} room */
function draw(room) {
  const wasAdding = document.activeElement === addButton;
  const [seated, between] = [room.you !== null, ["waiting", "finished"].includes(room.status)];
  const hosting = seated && room.you === room.host && between;
  const title = part(page, ".room-title");
  const host = room.host === null ? null : room.seats[room.host].name;
  const owner = room.you === room.host ? "Your" : `${host}’s`;
  write(title, `${host ? owner : "A"} ${title.dataset.game} table`);
  part(page, ".room-back").hidden = room.status === "waiting";
  write(part(page, ".room-back"), seated ? "Back to the table" : "Just watch");
  arrival.hidden = seated || !hasRoom(room);
  invitation.hidden = !seated;
  // On a phone, a host needs the link first; the others want to see who is here.
  if (!before && !hosting) part(page, ".room-seats").after(invitation);
  part(page, ".room-open").hidden = !hosting || !(room.open || count(room, "empty"));
  part(page, ".room-change").hidden = part(page, ".room-start").hidden = !hosting;
  part(page, ".room-leave").hidden = !seated;
  part(page, ".room-foot").hidden = !between || (!seated && hasRoom(room));
  addButton.hidden = !hosting || !count(room, "empty");
  openSwitch.checked = room.open;
  // During a match, only a bot's seat can be taken, and it must be asked for.
  const bots = room.seats.findIndex((seat) => seat.status === "bot");
  arrival.seat.value = room.status === "playing" ? bots : "";
  write(
    part(page, ".room-filled"),
    `${room.seats.length - count(room, "empty")} of ${room.seats.length} taken`,
  );
  write(part(page, ".room-status"), status(room, host));
  drawSeats(room);
  drawRules(room);
  if (wasAdding && addButton.hidden) part(page, ".room-start").focus();
}

/**
 * @param {Room} room
 * @param {string | null} host
 */
function status(room, host) {
  if (room.you === null) return "Every seat is taken, but you are welcome to watch.";
  if (room.you !== room.host) return `Waiting for ${host ?? "the host"} to start.`;
  const empty = count(room, "empty", "left");
  if (!empty) return "Everyone is seated.";
  return empty === 1 ? "A bot takes the empty seat." : `Bots take the ${empty} empty seats.`;
}

/** @param {Room} room */
function drawRules(room) {
  const { name, rules } = houseRules(room);
  write(part(page, "#room-rules"), name);
  const items = [
    ...rules.map((rule) => element("li", "house", rule)),
    ...tableRules(room).map((rule) => element("li", "", rule)),
  ];
  redraw(part(page, ".room-rules ul"), items);
  part(page, ".room-late").hidden = room.status !== "playing";
  const clock = room.clock ? ` ${tableRules(room)[0]}.` : "";
  const terms = ` ${rules.join(". ")}.${clock}`;
  part(page, ".room-gist").replaceChildren(element("b", "", `${name}.`), terms);
}

/**
 * @param {Room} old
 * @param {Room} room
 */
function tellOfNewRules(old, room) {
  const changes = tableRules(room).filter((rule) => !tableRules(old).includes(rule));
  if (gist(room) !== gist(old)) changes.unshift(gist(room));
  if (changes.length) live.notify(`Changed: ${changes.join(". ")}.`);
}

/** @param {Room} room */
function gist(room) {
  const { name, rules } = houseRules(room);
  return [name, ...rules].join(". ");
}

/** @param {Room} room */
function watching(room) {
  if (covering || room.you !== null || ["waiting", "closed"].includes(room.status)) return null;
  if (hasRoom(room))
    return { text: "You are watching.", actions: [{ label: "Take a seat", onClick: show }] };
  const play = { label: "Play your own", href: "/" };
  return { text: "The table is full, so you are watching.", actions: [play] };
}

live.on("room", (/** @type {Room} */ room) => {
  draw(room);
  live.banner("watching", watching(room));
  menuItem.hidden = room.status === "waiting" || room.status === "closed";
  if (!before && room.you === null && hasRoom(room)) cover(true);
  if (before && (room.match !== before.match || room.status === "closed")) cover(false);
  if (before) tellOfNewRules(before, room);
  before = room;
});
live.on("presence", () => live.room && drawSeats(live.room));
live.onSummary((slot, state) => {
  if (!state.winners.length || live.room?.status !== "finished" || live.room.you === null) return;
  slot.append(smallButton("Change seats or rules", show));
});

// The socket was opened by a stranger; a new page opens it as the guest they have just become.
postInPlace(arrival, () => location.reload());
openSwitch.addEventListener("change", () => {
  if (!live.send({ type: "open", open: openSwitch.checked }))
    openSwitch.checked = !openSwitch.checked;
});
addButton.addEventListener("click", () => {
  const seat = live.room?.seats.findIndex(({ status }) => status === "empty");
  live.send({ type: "add_bot", seat });
});
part(page, ".room-back").addEventListener("click", () => cover(false));
part(page, ".room-change").addEventListener("click", openSetup);
part(page, ".room-leave").addEventListener("click", leave);
part(page, ".room-start").addEventListener("click", () => {
  if (!live.send({ type: "start" })) live.notify("You are offline. Try again in a moment.");
});
rulesButton.addEventListener("click", () => showRules(rulesButton.dataset.rules ?? "", live.room));
live.cover(page);
