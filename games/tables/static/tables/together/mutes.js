// Muting and reporting people. A mute is kept in this browser, for every table.

import { redraw } from "../../web/redrawing.js";
import { recall, remember } from "../../web/storage.js";
import { element } from "../elements.js";
import { live } from "../live.js";
import { send } from "./asking.js";
import { smallButton } from "./dom.js";

/** @typedef {{person: string, name: string, lines: {id: number, text: string}[]}} Speaker */

const MUTES_KEPT = 500;

/** @type {Set<string>} */
let muted = new Set(recall("muted") ?? []);
/** @type {Set<number>} */
const reported = new Set();

/** @param {string} person */
export const isMuted = (person) => muted.has(person);

/**
 * @param {string} person
 * @param {boolean} wanted
 */
export function setMuted(person, wanted) {
  // Another tab may have muted somebody since.
  muted = new Set(recall("muted") ?? muted);
  if (wanted) muted.add(person);
  else muted.delete(person);
  remember("muted", [...muted].slice(-MUTES_KEPT));
}

/**
 * @param {Speaker[]} speakers
 * @param {boolean} mayReport
 * @param {() => void} onChange
 */
export function offerMutes(speakers, mayReport, onChange) {
  const list = element("ul");
  const draw = () => redraw(list, ...speakers.map(row));
  /** @param {Speaker} speaker */
  function row(speaker) {
    const { person, name, lines } = speaker;
    const verb = isMuted(person) ? "Unmute" : "Mute";
    const toggle = () => [setMuted(person, !isMuted(person)), draw(), onChange()];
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
    element("div", "chat-players", why, element("ul", "", ...rows)),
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
