/**
 * Copy a box's text. Where the browser refuses, it is left selected.
 * @param {HTMLInputElement} input
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyFrom(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Plain http, as on a home network, has no clipboard API.
    const focused = document.activeElement;
    input.focus();
    input.setSelectionRange(0, input.value.length);
    const copied = document.execCommand("copy");
    if (copied && focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
