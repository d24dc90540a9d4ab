// Who sits in a seat, as a picture. The bots' drawings are in templates/tables/faces.html.

import { element } from "../web/elements.js";
import { drawing, icon } from "./drawings.js";

/**
 * A bot's own face, a robot for a stand-in, or a person's initial.
 * @param {{name: string, bot?: boolean}} sitter
 */
export function face({ name, bot }) {
  if (!bot) return ([...name][0] ?? "").toUpperCase();
  const id = `bot-face-${name.split(" ")[0].toLowerCase()}`;
  return document.getElementById(id) ? drawing(id, "bot-face") : icon("bot");
}

/**
 * A seat's face, in its side's colour.
 * @param {number} seat
 * @param {import("./types.js").View} view
 * @param {import("./wording.js").Wording} wording
 */
export function portrait(seat, view, wording) {
  const sitter = wording.room.seats[seat];
  const name = sitter?.name || wording.nameOf(seat);
  const made = element("span", "plate-face", face({ ...sitter, name }));
  made.dataset.team = String(view.teams.findIndex((team) => team.includes(seat)));
  made.ariaHidden = "true";
  return made;
}
