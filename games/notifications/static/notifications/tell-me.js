// The switches under "Tell me when". They may be added to the page at any time.

import { all, part } from "../web/elements.js";
import { messageOf, post } from "../web/posting.js";
import { write } from "../web/redrawing.js";
import { isSubscribed, needsInstalling, obstacle, subscribe } from "./subscribing.js";

/**
 * @typedef {object} Standing
 * @property {string[]} topics
 * @property {boolean} here Whether the site sends to this browser.
 * @property {number} elsewhere To how many others.
 * @property {string} address Their confirmed address, if the site sends mail.
 * @property {boolean} mailed
 */

const groups = () => /** @type {HTMLElement[]} */ (all(document, ".tell-me"));

/** @type {Standing} */
let standing = JSON.parse(groups()[0]?.dataset.standing ?? "null");
/** Taps are dealt with in order, so the last one holds. */
let queue = Promise.resolve();
let waiting = 0;

export const isTold = () => Boolean(standing?.topics.length);
const reachable = () => !obstacle() || Boolean(standing?.address);

function whereTold() {
  const { here, elsewhere, mailed, address } = standing;
  const others = elsewhere === 1 ? "on another device" : `on ${elsewhere} other devices`;
  const places = [here && "on this device", elsewhere && others, mailed && `at ${address}`];
  const list = new Intl.ListFormat("en-GB").format(places.filter((one) => typeof one === "string"));
  return list ? `You will be told ${list}.` : "There is nowhere to tell you yet.";
}

/** @param {HTMLElement} group */
function draw(group) {
  const switches = [...group.querySelectorAll("input")];
  if (!waiting) for (const one of switches) one.checked = standing.topics.includes(one.value);
  const on = switches.some((one) => one.checked) || (!switches.length && standing.topics.length);
  const why = standing.here || (!on && reachable()) ? "" : obstacle();
  write(
    part(group, "[role=status]"),
    [on && !waiting && whereTold(), why].filter(Boolean).join(" "),
  );
  part(group, ".tell-here").hidden = !on || waiting > 0 || standing.here || Boolean(obstacle());
  part(group, ".tell-install").hidden = !needsInstalling();
  part(group, ".tell-all").hidden = !on || !switches.length;
  for (const one of switches) {
    const byMail = "byMail" in one.dataset && standing.address;
    one.disabled = !one.checked && Boolean(obstacle()) && !byMail && !standing.elsewhere;
  }
}

/**
 * This browser if it can be told, and otherwise mail or another device.
 * @param {boolean} mayMail
 * @returns {Promise<Record<string, string>>}
 */
async function somewhere(mayMail) {
  if (standing.here) return {};
  try {
    return await subscribe();
  } catch (error) {
    if (mayMail && standing.address) return { mail: "true" };
    if (standing.elsewhere) return {};
    throw error;
  }
}

/**
 * @param {HTMLElement} group
 * @param {() => Promise<Standing>} request
 */
function change(group, request) {
  const alert = part(group, "[role=alert]");
  alert.hidden = true;
  waiting += 1;
  queue = queue.then(async () => {
    try {
      standing = await request();
    } catch (error) {
      write(alert, messageOf(error));
      // Otherwise the line above it says the same.
      alert.hidden = !reachable() && messageOf(error) === obstacle();
    }
    waiting -= 1;
    groups().forEach(draw);
  });
}

/** @param {Event} event */
function groupOf({ target }) {
  const group = target instanceof Element ? target.closest(".tell-me") : null;
  if (!(group instanceof HTMLElement)) return null;
  standing ??= JSON.parse(group.dataset.standing ?? "");
  return group;
}

document.addEventListener("change", (event) => {
  const [group, input] = [groupOf(event), event.target];
  if (!group || !(input instanceof HTMLInputElement)) return;
  const { checked, value, dataset } = input;
  change(group, async () => {
    if (!checked) return post("/notifications/off/", { topic: value });
    const where = await somewhere("byMail" in dataset);
    return post("/notifications/on/", { topic: dataset.signed ?? "", ...where });
  });
});

document.addEventListener("click", (event) => {
  const group = groupOf(event);
  if (group && event.target === part(group, ".tell-here"))
    change(group, async () => post("/notifications/on/", await subscribe()));
});

if (standing) {
  // Held here, since another script may move a group out of the page meanwhile.
  const drawn = groups();
  drawn.forEach(draw);
  isSubscribed().then((subscribed) => {
    if (!waiting) standing.here &&= subscribed;
    drawn.forEach(draw);
  });
}
