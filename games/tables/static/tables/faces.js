// Who sits in a seat, as a picture. The bots' drawings are in templates/tables/faces.html.

import { drawing, icon } from "./elements.js";

/**
 * A bot's own face, a robot for a stand-in, or a person's initial.
 * @param {{name: string, bot?: boolean}} sitter
 */
export function face({ name, bot }) {
  if (!bot) return ([...name][0] ?? "").toUpperCase();
  const id = `bot-face-${name.split(" ")[0].toLowerCase()}`;
  return document.getElementById(id) ? drawing(id, "bot-face") : icon("bot");
}
