// The ways to bring friends to a private table: link, share sheet, QR code and short code.

import { copyFrom } from "../../web/copying.js";
import { element, part } from "../../web/elements.js";
import { write } from "../../web/redrawing.js";
import { live } from "../live.js";

const COPIED_FOR_MS = 2500;

const panel = part(document, ".room-invite");
const link = /** @type {HTMLInputElement} */ (part(panel, "input"));
const copyButton = part(panel, ".room-copy");
const shareButton = part(panel, ".room-share");
const code = part(panel, ".room-code");

async function copy() {
  if (!(await copyFrom(link))) return live.notify("The link is selected: copy it from there.");
  copyButton.textContent = "Copied";
  live.announce("Link copied.");
  setTimeout(() => write(copyButton, "Copy link"), COPIED_FOR_MS);
}

async function share() {
  try {
    await navigator.share({
      title: part(document, ".room-title").textContent ?? "",
      url: link.value,
    });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy();
  }
}

function enlarge() {
  const large = element(
    "div",
    "room-large-qr",
    part(panel, "img").cloneNode(),
    element("p", "muted", `Or go to ${new URL(link.value).host} and type`),
    code.cloneNode(true),
  );
  live.openDialog("Scan to join", large);
}

link.addEventListener("focus", () => link.select());
copyButton.addEventListener("click", copy);
shareButton.addEventListener("click", share);
shareButton.hidden = !("share" in navigator);
copyButton.classList.toggle("primary", !("share" in navigator));
part(panel, ".room-qr").addEventListener("click", enlarge);

live.on("room", (/** @type {import("../types.js").Room} */ room) => {
  const letters = room.short_code ?? "";
  write(code, `${letters.slice(0, 3)} ${letters.slice(3)}`);
  code.setAttribute("aria-label", `Code: ${[...letters].join(" ")}`);
});
