// Coming back in another browser: asking for your seat, and saying yes to somebody who does.

import { element, part } from "../../web/elements.js";
import { postInPlace } from "../../web/posting.js";
import { redraw, write } from "../../web/redrawing.js";
import { live } from "../live.js";
import { send } from "./asking.js";
import { nameAt, onRoom, people } from "./sitters.js";

/** @import { Room } from "../types.js" */

export const claimForm = /** @type {HTMLFormElement} */ (part(document, ".room-claim"));
const choices = part(claimForm, ".room-choices");
const cancel = part(claimForm, ".room-cancel");

let presenceKnown = false;
/** @type {HTMLDialogElement | null} */
let dialog = null;
let asked = false;

/** @param {Room} room */
const ownClaim = (room) => room.requests.find((one) => one.person === room.me && one.seat !== null);

/**
 * The seats that the viewer might have had in another browser.
 * @param {Room} room
 */
export function unconnected(room) {
  if (!presenceKnown || room.you !== null || room.removed || room.status === "closed") return [];
  if (room.cards_held) return [];
  return room.seats.flatMap(({ person, guest }, seat) =>
    person && !live.connected.includes(seat) && (guest || claimForm.dataset.login) ? [seat] : [],
  );
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function choice(room, seat) {
  const name = element("bdi", "", nameAt(room, seat));
  if (!room.seats[seat].guest) {
    const logIn = element("a", "button", element("span", "", "Log in as ", name));
    return Object.assign(logIn, { href: claimForm.dataset.login });
  }
  const claim = element("button", "button primary", element("span", "", "I am ", name));
  return Object.assign(claim, { name: "seat", value: seat });
}

/** @param {Room} room */
function drawOffer(room) {
  const seats = unconnected(room);
  const claim = ownClaim(room);
  const pending = claim !== undefined && seats.includes(claim.seat ?? -1);
  const anyone = people(room).some((seat) => live.connected.includes(seat));
  const next = anyone
    ? "Anyone at the table can now say yes, and the seat is yours."
    : "Nobody at the table is connected to say yes. You can wait, or choose “Continue on another device” from the menu in your first browser.";
  claimForm.hidden = !seats.length;
  choices.hidden = pending;
  cancel.hidden = !pending;
  write(
    part(claimForm, "[role=status]"),
    pending ? next : "Sat down in another browser? Get your seat back.",
  );
  redraw(choices, ...seats.map((seat) => choice(room, seat)));
  if (asked && !claim && room.you === null) live.notify("The table said no.");
  asked = claim !== undefined;
  if (!room.allows.hosted) offerWithoutWaitingRoom();
}

function offerWithoutWaitingRoom() {
  const open = () => {
    dialog = live.openDialog("Is one of these you?", claimForm);
  };
  if (claimForm.hidden) dialog?.close();
  else if (!dialog) open();
  const offer = {
    text: "Is one of these seats yours?",
    actions: [{ label: "Get it back", onClick: open }],
  };
  live.banner("claim", claimForm.hidden ? null : offer);
}

/** @param {Room} room */
function question(room) {
  const claim = room.requests.find(({ seat }) => seat !== null && !live.connected.includes(seat));
  if (!claim || room.you === null || !presenceKnown) return null;
  const name = nameAt(room, claim.seat ?? 0);
  const answer = (/** @type {boolean} */ yes) => () => send("answer", { id: claim.id, yes });
  return {
    text: `Is this ${name}, back in another browser?`,
    actions: [
      { label: "Yes, give the seat", onClick: answer(true) },
      { label: "No", onClick: answer(false) },
    ],
  };
}

live.on("presence", () => {
  presenceKnown = true;
});
onRoom((room) => {
  drawOffer(room);
  live.banner("claimed", question(room));
});
// The socket was opened by a stranger; a new page opens it as the guest they have just become.
postInPlace(claimForm, () => live.room?.me || location.reload());
cancel.addEventListener("click", () => {
  const { room } = live;
  asked = false;
  if (room) send("answer", { id: ownClaim(room)?.id ?? 0, yes: false });
});
