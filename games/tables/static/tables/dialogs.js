import { button, element, unseen } from "../web/elements.js";
import { icon } from "./drawings.js";

/**
 * Shows a modal dialog, which is removed when it closes.
 * @param {string} title
 * @param {Node} content
 */
export function openDialog(title, content) {
  const close = button("table-dialog-close", () => dialog.close(), icon("close"), unseen("Close"));
  const body = element("div", "table-dialog-body", content);
  const dialog = element(
    "dialog",
    "table-dialog",
    element("div", "table-dialog-head", element("h2", "", title), close),
    body,
  );
  dialog.ariaLabel = title;
  // So that a long text scrolls by keyboard.
  body.tabIndex = 0;
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
