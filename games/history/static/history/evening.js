// Sharing and printing the evening's sheet.

import { part } from "../web/elements.js";
import { copy } from "./sharing.js";

const field = part(document, ".evening-text");
const text = part(field, "textarea").textContent ?? "";

part(document, "[data-print]").addEventListener("click", () => print());
part(document, "[data-share]").addEventListener("click", async () => {
  try {
    await navigator.share({ text });
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) copy(field, text, "text");
  }
});
