/**
 * Copies the text of a box, or of any element. Where the browser refuses, it is left selected.
 * @param {HTMLElement} source
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyFrom(source) {
  const isBox = source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement;
  try {
    await navigator.clipboard.writeText(isBox ? source.value : (source.textContent ?? ""));
    return true;
  } catch {
    // Plain http, as on a home network, has no clipboard API.
    const focused = document.activeElement;
    source.focus();
    if (isBox) source.setSelectionRange(0, source.value.length);
    else getSelection()?.selectAllChildren(source);
    const copied = document.execCommand("copy");
    if (copied && focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
