// The waiting room's seats, each with what the viewer may do about it.

import { element, part } from "../table/elements.js";
import { live } from "../table/live.js";
import { redraw, smallButton } from "./dom.js";
import { postInPlace } from "./posting.js";

/** @typedef {import("../table/types.js").Room} Room */

const section = part(document, ".room-seats");
/** @type {HTMLFormElement | null} A guest's; an account is renamed on its own page. */
const nameForm = document.querySelector("#rename");
if (nameForm) postInPlace(nameForm, () => nameForm.closest("dialog")?.close());

/** @param {Room} room */
export function drawSeats(room) {
  room.seats.forEach(({ status }, seat) => {
    const row = part(section, `[data-place="${seat}"]`);
    row.dataset.status = status;
    redraw(row, [who(room, seat), element("span", "seat-actions", ...actions(room, seat))]);
  });
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function who(room, seat) {
  const { status, name, joining } = room.seats[seat];
  if (status === "empty")
    return element("span", "seat-who muted", room.open ? "Open to anyone" : "Empty seat");
  const gone = status === "left" ? "Left" : !live.connected.includes(seat) && "Not connected";
  const marks = [
    seat === room.you && "You",
    seat === room.host && "Host",
    status === "bot" ? "Bot" : seat !== room.you && gone,
  ];
  return element(
    "span",
    "seat-who",
    element("bdi", "", joining ?? name),
    " ",
    element("small", "muted", marks.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {Room} room
 * @param {number} seat
 */
function actions(room, seat) {
  if (room.you === null || room.status === "closed") return [];
  if (room.you === seat)
    return nameForm ? [smallButton("Change name", () => rename(nameForm))] : [];
  const { status, name, joining } = room.seats[seat];
  const [hosting, between] = [room.you === room.host, room.status !== "playing"];
  const ask = (/** @type {string} */ type) => () => live.send({ type, seat });
  const buttons = [];
  if (between && ["empty", "bot", "left"].includes(status ?? "")) {
    buttons.push(smallButton("Sit here", ask("sit"), `Sit here, in seat ${seat + 1}`));
  }
  if (hosting && status === "empty") {
    buttons.push(smallButton("Add bot", ask("add_bot"), `Add bot to seat ${seat + 1}`));
  } else if (hosting && status === "bot") {
    if (between) buttons.push(smallButton("Remove", ask("remove"), `Remove ${name}`));
  } else if (hosting && status !== "left") {
    buttons.push(smallButton("Remove", () => confirmRemoval(seat), `Remove ${joining ?? name}`));
  }
  return buttons;
}

/** @param {HTMLFormElement} form */
function rename(form) {
  live.openDialog("Change name", form);
  const input = /** @type {HTMLInputElement} */ (part(form, "[name=name]"));
  input.focus();
  input.select();
}

/** @param {number} seat */
function confirmRemoval(seat) {
  const sitter = () => live.room?.seats[seat].joining ?? live.room?.seats[seat].name;
  const name = sitter();
  const remove = smallButton("Remove", () => {
    // They may have moved, and someone else sat down, while the host thought it over.
    if (sitter() === name) live.send({ type: "remove", seat });
    dialog.close();
  });
  remove.classList.add("danger");
  const choices = element(
    "div",
    "actions",
    smallButton("Cancel", () => dialog.close()),
    remove,
  );
  const why = element("p", "", "They can still watch, but cannot sit at this table again.");
  const dialog = live.openDialog(`Remove ${name}?`, element("div", "", why, choices));
}
