// The waiting room's seats, by team or in order of play, with what the viewer may do about each.

import { button, element, part, smallButton } from "../../web/elements.js";
import { redraw, write } from "../../web/redrawing.js";
import { face } from "../faces.js";
import { live } from "../live.js";
import { choose, send } from "./asking.js";
import { mayRename, offerRename } from "./naming.js";
import { freeSeats, hasPartners, hosting, nameAt, partnerOf, people, seatOf } from "./sitters.js";

/** @import { Room } from "../types.js" */

const chairs = part(document, ".room-chairs");
const pickHint = part(document, ".room-pick p");
const makeHost = part(document, ".room-pick button");

/** @type {{seat: number, person: string | null} | null} The seat that the host tapped first. */
let picked = null;

/** @param {Room} room */
export function drawSeats(room) {
  if (!hosting(room) || room.seats[picked?.seat ?? -1]?.person !== picked?.person) picked = null;
  const teams = hasPartners(room) ? room.teams : [[...room.seats.keys()]];
  const ownFirst = teams[1]?.includes(room.you ?? -1) ? [...teams].reverse() : teams;
  const lists = ownFirst.map((team, index) => {
    const list = element("ul", "chairs", ...team.map((seat) => chair(room, seat)));
    if (teams.length === 1) return list;
    const names =
      room.you === null ? ["First team", "Second team"] : ["Your team", "The other team"];
    list.ariaLabel = names[index];
    return element("div", "room-team", element("h4", "", names[index]), list);
  });
  redraw(chairs, ...lists);
  drawPick(room);
}

/** @param {Room} room */
function drawPick(room) {
  const between = room.status !== "playing";
  const first = between ? "Tap two seats to swap them." : "Tap a player to make them the host.";
  const second =
    between && picked ? `Now tap the seat to swap with ${called(room, picked.seat)}.` : "";
  write(pickHint, hosting(room) ? second || first : "");
  const seat = picked?.seat ?? -1;
  makeHost.hidden =
    seat === room.you || !people(room).includes(seat) || !live.connected.includes(seat);
  if (!makeHost.hidden) write(makeHost, `Make ${nameAt(room, seat)} the host`);
}

/**
 * @param {Room} room
 * @param {number} seat
 */
const called = (room, seat) => nameAt(room, seat) || "the empty seat";

/** @param {number} seat */
function pick(seat) {
  const { room } = live;
  if (!room) return;
  const swapping = picked && picked.seat !== seat && room.status !== "playing";
  if (swapping) send("swap", { seats: [picked?.seat, seat] });
  picked = swapping || picked?.seat === seat ? null : { seat, person: room.seats[seat].person };
  drawSeats(room);
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function chair(room, seat) {
  const sitter = [picture(room, seat), who(room, seat)];
  const top = hosting(room)
    ? button("chair-sitter", () => pick(seat), ...sitter)
    : element("div", "chair-sitter", ...sitter);
  if (hosting(room)) top.ariaPressed = String(picked?.seat === seat);
  const made = element("li", seat === room.you ? "own" : "", top, offer(room, seat));
  made.dataset.status = room.seats[seat].status;
  made.dataset.team = String(room.teams.findIndex((team) => team.includes(seat)));
  return made;
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function picture(room, seat) {
  const bot = room.seats[seat].status === "bot";
  const made = element("span", "chair-face", face({ name: nameAt(room, seat), bot }));
  made.ariaHidden = "true";
  return made;
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function who(room, seat) {
  const { status, person } = room.seats[seat];
  const other = person && seat !== room.you;
  const marks = [
    seat === room.you && "You",
    seat === room.host && "Host",
    status === "bot" && "Bot",
    status !== "empty" && partnerOf(room, seat) === room.you && "Your partner",
    other && (status === "left" ? "Left" : !live.connected.includes(seat) && "Offline"),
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
  const [between, removal] = [room.status !== "playing", `Remove ${nameAt(room, seat)}`];
  if (!freeSeats(room).includes(seat)) {
    return hosting(room) ? smallButton("Remove", () => askHowLong(seat), removal) : null;
  }
  if (!between) return null;
  if (room.seats[seat].status === "bot" && hosting(room)) {
    return smallButton("Remove", () => send("remove", { seat }), removal);
  }
  const partner = partnerOf(room, seat);
  // The seat across from one's own leads to the same team.
  if (partner === room.you) return null;
  const name = partner === undefined ? "" : nameAt(room, partner);
  const where = name ? `as ${name}’s partner` : `in seat ${seat + 1}`;
  return smallButton("Sit here", () => send("sit", { seat }), `Sit here, ${where}`);
}

/** @param {number} seat */
function askHowLong(seat) {
  const { room } = live;
  if (!room) return;
  const { person } = room.seats[seat];
  // They may move, and someone else sit down, while the host thinks it over.
  const remove = (/** @type {boolean} */ forGood) => () => {
    const now = seatOf(live.room ?? room, person);
    if (now >= 0) send("remove", { seat: now, for_good: forGood });
  };
  const which = room.status === "playing" ? "this" : "the next";
  choose(`Remove ${nameAt(room, seat)}?`, [
    {
      label: `For ${which} ${live.table.terms.match_word}`,
      about: "They can sit down again after it.",
      onClick: remove(false),
    },
    {
      label: "For good",
      about: "They can watch, but not sit or read the chat.",
      style: "danger",
      onClick: remove(true),
    },
  ]);
}

makeHost.addEventListener("click", () => send("make_host", { seat: picked?.seat }));
