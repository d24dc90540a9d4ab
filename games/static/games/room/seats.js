// The waiting room's seats, round a table, each with what the viewer may do about it.

import { element, icon, part } from "../table/elements.js";
import { live } from "../table/live.js";
import { redraw, smallButton } from "./dom.js";
import { mayRename, offerRename } from "./naming.js";
import { nameAt } from "./sitters.js";

/** @typedef {import("../table/types.js").Room} Room */

const ring = part(document, ".room-ring");
const { teams } = live.table.terms;

/** @param {Room} room */
export function drawSeats(room) {
  room.seats.forEach(({ status }, seat) => {
    const chair = part(ring, `li:nth-child(${seat + 1})`);
    chair.dataset.status = status;
    chair.dataset.team = String(teams.findIndex((team) => team.includes(seat)));
    chair.classList.toggle("own", seat === room.you);
    const action = offer(room, seat);
    redraw(chair, [face(room, seat), who(room, seat), ...(action ? [action] : [])]);
  });
}

/** @param {number} seat */
const partnerOf = (seat) => teams.find((team) => team.includes(seat))?.find((one) => one !== seat);

/**
 * @param {Room} room
 * @param {number} seat
 */
function face(room, seat) {
  const [initial = ""] = nameAt(room, seat);
  const bot = room.seats[seat].status === "bot";
  const made = element("span", "chair-face", bot ? icon("bot") : initial.toUpperCase());
  made.ariaHidden = "true";
  return made;
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function who(room, seat) {
  const { status } = room.seats[seat];
  const person = status !== "empty" && status !== "bot" && seat !== room.you;
  const marks = [
    seat === room.you && "You",
    seat === room.host && "Host",
    status === "bot" && "Bot",
    partnerOf(seat) === room.you && "Your partner",
    person && (status === "left" ? "Left" : !live.connected.includes(seat) && "Offline"),
  ];
  const name =
    status === "empty"
      ? element("span", "muted", room.open ? "Open to anyone" : "Empty seat")
      : element("bdi", "", nameAt(room, seat));
  const small = element("small", "muted", marks.filter(Boolean).join(" · "));
  return element("span", "chair-who", name, " ", small);
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function offer(room, seat) {
  if (room.you === null || room.status === "closed") return null;
  if (room.you === seat) return mayRename ? smallButton("Rename", offerRename) : null;
  const { status } = room.seats[seat];
  const [hosting, between] = [room.you === room.host, room.status !== "playing"];
  const removal = `Remove ${nameAt(room, seat)}`;
  if (status === "bot" && hosting && between) {
    return smallButton("Remove", () => live.send({ type: "remove", seat }), removal);
  }
  if (status === "empty" || status === "bot" || status === "left") {
    const sit = () => live.send({ type: "sit", seat });
    return between ? smallButton("Sit here", sit, `Sit here, ${whereItIs(room, seat)}`) : null;
  }
  return hosting ? smallButton("Remove", () => confirmRemoval(room, seat), removal) : null;
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function whereItIs(room, seat) {
  const partner = partnerOf(seat);
  const name = partner === undefined || partner === room.you ? "" : nameAt(room, partner);
  return name ? `as ${name}’s partner` : `in seat ${seat + 1}`;
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function confirmRemoval(room, seat) {
  const name = nameAt(room, seat);
  const remove = smallButton("Remove", () => {
    // They may have moved, and someone else sat down, while the host thought it over.
    if (live.room && nameAt(live.room, seat) === name) live.send({ type: "remove", seat });
    dialog.close();
  });
  remove.classList.add("danger");
  const cancel = smallButton("Cancel", () => dialog.close());
  const choices = element("div", "actions", cancel, remove);
  const why = element("p", "", "They can still watch, but cannot sit at this table again.");
  const dialog = live.openDialog(`Remove ${name}?`, element("div", "", why, choices));
}
