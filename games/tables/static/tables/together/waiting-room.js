// A private table before and between matches, and what a friend sees on opening its link.

import { element, part, smallButton } from "../../web/elements.js";
import { redraw, write } from "../../web/redrawing.js";
import { live } from "../live.js";
import { showRules } from "../rules.js";
import { askedFor, drawArrival, hasAsked, mayAsk, maySit } from "./arrival.js";
import { send } from "./asking.js";
import { claimForm, unconnected } from "./claims.js";
import "./ending.js";
import "./invitation.js";
import { leave, loggedOut } from "./own-seat.js";
import { drawSeats } from "./seats.js";
import { houseRules, openRules, openSettings, tableRules } from "./setup.js";
import { hosting, nameAt, onRoom, people, seatsThatAre } from "./sitters.js";
import { start } from "./sizes.js";

/** @import { Room } from "../types.js" */

const page = part(document, "#waiting-room");
const openSwitch = /** @type {HTMLInputElement} */ (part(page, ".room-open input"));
const invitation = part(page, ".room-invite");
const addButton = part(page, ".room-add");
const startButton = part(page, ".room-start");
const rulesButton = part(page, ".room-learn");
const menuItem = live.addMenuItem({ label: "Seats and invitation", onClick: show });
const settingsItem = live.addMenuItem({ label: "Table settings", onClick: openSettings });

/** @type {Room | null} */
let before = null;
let covering = false;
let greeted = false;

function show() {
  cover(true);
  part(page, ".room-title").focus();
}

/** @param {boolean} wanted Over a match; a table that is waiting is covered anyway. */
function cover(wanted) {
  const { room } = live;
  covering = wanted;
  live.cover(page, wanted);
  live.banner("watching", room && watching(room));
}

/** @param {Room} room */
function draw(room) {
  const wasAdding = document.activeElement === addButton;
  const [seated, between] = [room.you !== null, ["waiting", "finished"].includes(room.status)];
  const arranging = hosting(room) && between;
  const empty = seatsThatAre(room, "empty").length;
  const usualSize = !("seats" in room.options);
  drawTitle(room);
  invitation.hidden = !seated;
  // On a phone, a host needs the link first; the others want to see who is here.
  if (!before && !(arranging && empty)) part(page, ".room-seats").after(invitation);
  // Starting, or opening the seats, would take them out of the queue.
  const queued = Boolean(room.queued) && room.status === "waiting";
  part(page, ".room-open").hidden = !arranging || queued || !usualSize || !(room.open || empty);
  part(page, ".room-change").hidden = !arranging;
  startButton.hidden = !arranging || queued;
  part(page, ".room-settings").hidden = settingsItem.hidden = !hosting(room);
  part(page, ".room-draw").hidden = !arranging || people(room).length < 2;
  part(page, ".room-leave").hidden = !seated;
  part(page, ".room-ask").hidden =
    !seated || hosting(room) || queued || room.status !== "waiting" || room.waited !== null;
  part(page, ".room-foot").hidden =
    !between || maySit(room) || mayAsk(room) || room.removed !== null;
  addButton.hidden = !arranging || !empty;
  openSwitch.checked = room.open;
  write(part(page, ".room-filled"), `${room.seats.length - empty} of ${room.seats.length} taken`);
  write(part(page, ".room-status"), status(room));
  drawArrival(room);
  drawSeats(room);
  drawRules(room);
  if (wasAdding && addButton.hidden) startButton.focus();
}

/** @param {Room} room */
function drawTitle(room) {
  const title = part(page, ".room-title");
  const owner = room.host === null ? "A" : hosting(room) ? "Your" : `${nameAt(room, room.host)}’s`;
  write(title, room.title ?? `${owner} ${title.dataset.game} table`);
  part(page, ".room-back").hidden = room.status === "waiting";
  write(part(page, ".room-back"), room.you === null ? "Just watch" : "Back to the table");
}

/** @param {Room} room */
function status(room) {
  const host = room.host === null ? "the host" : nameAt(room, room.host);
  if (room.you === null) return "Every seat is taken, but you are welcome to watch.";
  if (room.queued && room.status === "waiting") return "Waiting for opponents.";
  if (!hosting(room)) {
    const asked = room.status === "waiting" && room.waited !== null;
    return asked ? `${host} has been asked to start.` : `Waiting for ${host} to start.`;
  }
  const empty = seatsThatAre(room, "empty", "left").length;
  const offline = people(room).filter(
    (seat) => seat !== room.you && !live.connected.includes(seat),
  );
  if (!empty && !offline.length) return "Everyone is seated.";
  // Several names would make the bar so tall that it hid the seats.
  if (!empty && offline.length > 1) return `${offline.length} people are offline.`;
  if (!empty) return `${nameAt(room, offline[0])} is offline.`;
  return empty === 1 ? "A bot takes the empty seat." : `Bots take the ${empty} empty seats.`;
}

/** @param {Room} room */
function drawRules(room) {
  const { name, length } = houseRules(room);
  const explained = (/** @type {"li" | "span"} */ tag) =>
    Object.entries(room.explained).map(([rule, line]) =>
      element(tag, "explained", element("b", "", `${room.rules[rule]}.`), ` ${line}`),
    );
  write(part(page, "#room-rules"), name);
  const items = [
    ...explained("li"),
    element("li", "house", length),
    ...tableRules(room).map((rule) => element("li", "", rule)),
  ];
  redraw(part(page, ".room-rule-list"), ...items);
  const clock = room.clock ? ` ${tableRules(room)[0]}.` : "";
  part(page, ".room-gist").replaceChildren(element("b", "", `${name}.`), ` ${length}.${clock}`);
  // Below the way to a seat, which a long list would push out of sight.
  part(page, ".room-lines").replaceChildren(...explained("span"));
}

/**
 * @param {Room} old
 * @param {Room} room
 */
function tellOfNewRules(old, room) {
  const changes = tableRules(room).filter((rule) => !tableRules(old).includes(rule));
  if (gist(room) !== gist(old) && room.seats.length === old.seats.length)
    changes.unshift(gist(room));
  if (changes.length) live.notify(`Changed: ${changes.join(". ")}.`);
}

/** @param {Room} room */
function gist(room) {
  const { name, rules } = houseRules(room);
  return [name, ...rules].join(". ");
}

/** @param {Room} room */
function watching(room) {
  if (room.you !== null || room.status === "closed") return null;
  if (room.removed === "good") return { text: "The host removed you from this table for good." };
  if (room.removed) {
    const word = live.table.terms.match_word;
    return { text: `The host removed you for one ${word}. You can sit down again after it.` };
  }
  if (covering || room.status === "waiting" || loggedOut(room)) return null;
  if (hasAsked(room) && !maySit(room)) return { text: askedFor(room) };
  if (maySit(room) || mayAsk(room) || unconnected(room).length) {
    return { text: "You are watching.", actions: [{ label: "Take a seat", onClick: show }] };
  }
  const play = { label: "Play your own", href: "/" };
  return { text: "The table is full, so you are watching.", actions: [play] };
}

/** @param {Room} room */
function askedToStart(room) {
  if (!hosting(room) || room.status !== "waiting" || room.waited === null) return null;
  const actions = [
    { label: "Start now", onClick: start },
    { label: "Not yet", onClick: () => send("not_yet") },
  ];
  return { text: "The others would like to start.", actions };
}

live.on("room", (/** @type {Room} */ room) => {
  const satDown = before?.you === null && room.you !== null;
  if (before && (room.match !== before.match || room.status === "closed" || satDown)) cover(false);
  if (before) tellOfNewRules(before, room);
});
onRoom((room) => {
  draw(room);
  live.banner("watching", watching(room));
  live.banner("asked", askedToStart(room));
  menuItem.hidden = room.status === "waiting" || room.status === "closed";
  before = room;
});
// Only now is it known whether a seat is waiting for its person to come back.
live.on("presence", () => {
  const { room } = live;
  if (greeted || !room) return;
  greeted = true;
  if (maySit(room) || (mayAsk(room) && !hasAsked(room)) || unconnected(room).length) cover(true);
});
live.onSummary((slot, state) => {
  if (!state.winners.length || live.room?.status !== "finished" || live.room.you === null) return;
  const seats = smallButton("Change seats or rules", show);
  seats.classList.add("moves-on");
  slot.append(seats);
});

openSwitch.addEventListener("change", () => {
  if (!send("open", { open: openSwitch.checked })) openSwitch.checked = !openSwitch.checked;
});
addButton.addEventListener("click", () => {
  send("add_bot", { seat: live.room?.seats.findIndex(({ status }) => status === "empty") });
});
startButton.addEventListener("click", () => {
  if (live.room?.status === "waiting") start();
  else if (send("rematch")) cover(false);
});
part(page, ".room-draw").addEventListener("click", () => send("draw_seats"));
part(page, ".room-ask").addEventListener("click", () => send("nudge"));
part(page, ".room-back").addEventListener("click", () => cover(false));
part(page, ".room-change").addEventListener("click", openRules);
part(page, ".room-settings").addEventListener("click", openSettings);
part(page, ".room-leave").addEventListener("click", leave);
rulesButton.addEventListener("click", () => showRules(rulesButton.dataset.rules ?? "", live.room));
part(page, ".room-arrive").before(claimForm);
settingsItem.hidden = true;
live.cover(page);
