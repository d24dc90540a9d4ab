import { isSolved } from "./solved.js";

for (const badge of document.querySelectorAll("[data-solved]")) {
  badge.toggleAttribute("hidden", !isSolved(badge.getAttribute("data-solved") ?? ""));
}
