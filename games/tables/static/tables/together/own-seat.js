// The viewer's own place at any table: watching, being stood in for, and leaving.

import { part } from "../../web/elements.js";
import { refreshToken } from "../../web/posting.js";
import { recall, remember } from "../../web/storage.js";
import { live } from "../live.js";
import { people } from "./sitters.js";

/** @import { Room } from "../types.js" */

const ACCOUNT_SAT_AT = "account sat at";
const TABLES_REMEMBERED = 30;

const form = /** @type {HTMLFormElement} */ (part(document, "#leave"));
for (const link of document.querySelectorAll("#log-in, #other-device")) {
  const group = link.id === "log-in" ? "you" : "more";
  if (link instanceof HTMLAnchorElement)
    live.addMenuItem({ label: link.text, href: link.href, group });
}
const leaveItem = live.addMenuItem({ label: "Leave the table", onClick: leave, group: "away" });
leaveItem.hidden = true;

export function leave() {
  const { room } = live;
  refreshToken(form);
  if (!room || (room.status !== "playing" && !endsInvitation(room))) return form.submit();
  part(form, ".leave-why").textContent = whatLeavingMeans(room);
  live.openDialog("Leave the table?", form);
}

/** @param {Room} room */
const isLast = (room) => people(room).length === 1;

/** @param {Room} room */
const endsInvitation = (room) => room.allows.hosted && isLast(room);

/** @param {Room} room */
function whatLeavingMeans(room) {
  if (endsInvitation(room))
    return "Nobody else is here, so the table closes. Anyone who has sat here can open it again, at the same link.";
  if (isLast(room) && !room.rated)
    return "The table closes. The hands you finished stay in your history.";
  const rated = room.rated ? " The result still counts towards your rating." : "";
  const unless = room.allows.hosted ? ", unless a friend has taken it" : "";
  return `A bot plays your cards. While the others play on, this link gives you the seat back${unless}.${rated}`;
}

/** @param {Room} room */
function standing(room) {
  if (room.you === null || room.status !== "playing") return null;
  const { status, name, kept } = room.seats[room.you];
  if (status === "joining") return { text: `You take ${name}’s seat at the next deal.` };
  if (status === "here") return null;
  const back = { label: kept ? "Join in" : "I’m back", onClick: () => live.send({ type: "back" }) };
  return {
    text: kept ? "A bot is keeping your seat." : "A bot is playing for you.",
    actions: [back],
  };
}

/** @param {Room} room */
function watching(room) {
  if (room.you !== null || room.status === "closed") return null;
  // A private table may have a seat to offer, and a night's has its own way onward.
  if (room.allows.hosted || live.table.afterMatch) return null;
  const play = { label: "Play your own", href: "/" };
  return { text: "You are watching.", actions: [play] };
}

/**
 * A browser that has been logged out is a stranger to the server, so it remembers for itself.
 * @param {Room} room
 */
export function loggedOut(room) {
  /** @type {string[]} */
  const tables = recall(ACCOUNT_SAT_AT) ?? [];
  const hadSeat = tables.includes(room.code);
  if (room.me && hadSeat !== (room.you !== null && !room.seats[room.you].guest)) {
    const others = tables.filter((code) => code !== room.code).slice(-TABLES_REMEMBERED);
    remember(ACCOUNT_SAT_AT, hadSeat ? others : [...others, room.code]);
  }
  const logIn = document.querySelector("#log-back-in");
  if (!hadSeat || !(logIn instanceof HTMLAnchorElement) || room.status === "closed") return null;
  const actions = [{ label: "Log in", href: logIn.href }];
  return { text: "You have been logged out here. Log in to get your seat back.", actions };
}

live.on("room", (/** @type {Room} */ room) => {
  leaveItem.hidden = room.you === null || room.status === "closed" || room.allows.keeps_seat;
  live.banner("own-seat", loggedOut(room) ?? standing(room) ?? watching(room));
});

// The page has no room to keep "You are logged in" on show for a whole match.
const messages = document.querySelector(".messages");
if (messages) live.notify(messages.textContent?.trim() ?? "");
messages?.remove();
