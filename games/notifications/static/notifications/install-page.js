// Where the browser can install the site itself, one button takes the place of the directions.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {"directions" | "offer" | "installed"} wanted */
function show(wanted) {
  for (const id of ["directions", "offer", "installed"]) part(id).hidden = id !== wanted;
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  show("offer");
  part("install").onclick = async () => {
    // An offer can be made only once.
    await /** @type {Event & {prompt(): Promise<unknown>}} */ (event).prompt();
    if (part("installed").hidden) show("directions");
  };
});
addEventListener("appinstalled", () => show("installed"));
if (matchMedia("(display-mode: standalone)").matches) show("installed");
