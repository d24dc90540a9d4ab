import { notedSeals } from "./seals.js";

const notice = document.querySelector("[data-seal]");
if (notice instanceof HTMLElement) {
  const noted = notedSeals()[notice.dataset.match ?? ""];
  if (noted) {
    const same = noted === notice.dataset.seal;
    notice.textContent = same
      ? "This browser noted the same seal at the table."
      : `This browser noted a different seal at the table: ${noted}`;
    notice.classList.add(same ? "success" : "error");
    notice.hidden = false;
  }
}
