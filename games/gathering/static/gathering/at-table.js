// At a live table: who can play next time, the notifications, and saying when the page is hidden.

import { isTold } from "../notifications/tell-me.js";
import { live } from "../tables/live.js";
import { part } from "../web/elements.js";
import { post } from "../web/posting.js";

const parts = part(document, "#gathering-parts");
const switches = part(parts, ".tell-me");
const panel = parts.querySelector(".gathering");
let seated = false;

/**
 * Shows it in a dialog, and then puts it back.
 * @param {string} title
 * @param {Element} content
 */
function lend(title, content) {
  const place = new Comment();
  content.before(place);
  live.openDialog(title, content).addEventListener("close", () => place.replaceWith(content));
}

const refreshPanel = async () => (await import("./panel.js")).refresh();

function sayIfHidden() {
  if (!seated || !isTold()) return;
  const hidden = String(document.hidden);
  post(parts.dataset.hidden ?? "", { hidden }, { keepalive: true }).catch(() => {
    // The table plays on, and says by itself when the site cannot be reached.
  });
}

if (panel) {
  // With an evening in view, who is coming matters more than the rules.
  const next = panel.querySelector(".coming") ? ".room-rules" : ".room-foot";
  part(document, `#waiting-room ${next}`).before(panel);
  const onClick = () => [lend("Next time", panel), refreshPanel()];
  live.addMenuItem({ label: "Next time", onClick });
}
live.addMenuItem({
  label: "Notifications",
  onClick: () => lend("Notifications", switches),
  group: "more",
});

live.on("room", (/** @type {import("../tables/types.js").Room} */ room) => {
  const satDown = !seated && room.you !== null;
  seated = room.you !== null;
  if (!satDown) return;
  sayIfHidden();
  panel?.querySelector(".gathering-name")?.setAttribute("hidden", "");
});
document.addEventListener("visibilitychange", sayIfHidden);
