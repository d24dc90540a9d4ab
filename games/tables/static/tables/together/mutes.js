// Muting and reporting people. A player's mutes are the server's; a passer-by's are this browser's.

import { element, part, smallButton } from "../../web/elements.js";
import { redraw } from "../../web/redrawing.js";
import { recall, remember } from "../../web/storage.js";
import { live } from "../live.js";
import { postToTable, send } from "./asking.js";

/** @typedef {{person: string, name: string, lines: {id: number, text: string}[]}} Speaker */

const MUTES_KEPT = 500;

/** @type {Set<string>} */
const muted = new Set(JSON.parse(part(document, "#muted").textContent ?? "[]"));
/** @type {Set<number>} */
const reported = new Set();

/** @returns {string[]} */
const mutedHere = () => recall("muted") ?? [];

/** @param {string} person */
export const isMuted = (person) => muted.has(person) || mutedHere().includes(person);

/**
 * What the server says of someone who has just spoken.
 * @param {string} person
 * @param {boolean} isSo
 */
export function noteMuted(person, isSo) {
  if (isSo) muted.add(person);
  else muted.delete(person);
  if (live.room?.me && mutedHere().includes(person)) setMuted(person, true);
}

/**
 * @param {string} person
 * @param {boolean} wanted
 */
async function setMuted(person, wanted) {
  const asPlayer = Boolean(live.room?.me);
  if (asPlayer && !(await postToTable("mute", { person, yes: String(wanted) }))) return;
  const others = mutedHere()
    .filter((other) => other !== person)
    .slice(1 - MUTES_KEPT);
  remember("muted", wanted && !asPlayer ? [...others, person] : others);
  if (asPlayer) noteMuted(person, wanted);
}

/**
 * @param {Speaker[]} speakers
 * @param {boolean} mayReport
 * @param {() => void} onChange
 */
export function offerMutes(speakers, mayReport, onChange) {
  const list = element("ul", "chat-list");
  const draw = () => redraw(list, ...speakers.map(row));
  /** @param {Speaker} speaker */
  function row(speaker) {
    const { person, name, lines } = speaker;
    const verb = isMuted(person) ? "Unmute" : "Mute";
    const toggle = () =>
      setMuted(person, verb === "Mute")
        .then(draw)
        .then(onChange);
    const report = smallButton("Report", () => chooseLineToReport(speaker), `Report ${name}`);
    const mute = smallButton(verb, toggle, `${verb} ${name}`);
    return element(
      "li",
      "",
      element("bdi", "", name),
      mayReport && lines.length > 0 && report,
      mute,
    );
  }
  draw();
  live.openDialog("Mute or report", element("div", "chat-players", list));
}

/** @param {Speaker} speaker */
function chooseLineToReport({ name, lines }) {
  const rows = lines.slice(-10).map(({ id, text }) => {
    const report = () => [send("report", { id }), chooser.close()];
    const action = reported.has(id)
      ? element("span", "badge", "Reported")
      : smallButton("Report", report, `Report: ${text}`);
    return element("li", "", element("bdi", "", text), action);
  });
  const why = element("p", "muted", "Whoever runs the site will read the message you choose.");
  const chooser = live.openDialog(
    `Report ${name}`,
    element("div", "chat-players", why, element("ul", "chat-list", ...rows)),
  );
}

live.on("reported", (/** @type {{id: number}} */ { id }) => {
  reported.add(id);
  const thanks = element("p", "notice success", "Reported. Thank you.");
  thanks.role = "status";
  const open = document.querySelector("dialog[open] .chat-players");
  open?.querySelector(".notice")?.remove();
  open?.append(thanks);
});
