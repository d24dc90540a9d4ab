// Refuses a large file before a slow connection has to carry it. The server checks too.

const MOST_BYTES = 1024 * 1024;

const input = document.getElementById("file");
if (input instanceof HTMLInputElement) {
  input.addEventListener("change", () => {
    const size = input.files?.[0]?.size ?? 0;
    const refusal = `That file is ${size.toLocaleString()} bytes, and the limit is 1 MB.`;
    input.setCustomValidity(size > MOST_BYTES ? refusal : "");
    input.reportValidity();
  });
}
