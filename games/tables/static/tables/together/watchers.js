// The host's list of who is watching: letting them in to the chat, and removing them.

import { element, part, smallButton } from "../../web/elements.js";
import { redraw, write } from "../../web/redrawing.js";
import { live } from "../live.js";
import { postToTable } from "./asking.js";
import { onRoom } from "./sitters.js";

/** @typedef {{person: string, name: string | null, chat: boolean}} Watcher */

const list = element("ul", "chat-list");
const about = element("p", "muted");
const menuItem = live.addMenuItem({ label: "Watchers", onClick: open });
const openers = [part(document, ".room-watchers"), part(document, ".chat-watchers")];
/** @type {Set<string>} Those about whom the host has been asked. */
const answered = new Set();
/** @type {Watcher[]} */
let watchers = [];

/** @param {Watcher} watcher */
const letIn = ({ person }) => postToTable("watchers/let-in", { person });

function open() {
  const dialog = live.openDialog("Watching", element("div", "chat-players", about, list));
  // What opened it goes with the last watcher.
  dialog.addEventListener("close", () => watchers.length || part(document, ".menu-button").focus());
}

/** @param {Watcher} watcher */
function row(watcher) {
  const { person, name, chat } = watcher;
  const called = name ?? "Someone with no name";
  const remove = () => postToTable("watchers/remove", { person });
  return element(
    "li",
    "",
    element("bdi", name ? "" : "muted", called),
    chat && element("span", "badge good", "In the chat"),
    !chat && name !== null && smallButton("Let in", () => letIn(watcher), `Let in ${name}`),
    smallButton("Remove", remove, `Remove ${called}`),
  );
}

/** Before a match, whoever is watching is most likely about to sit down. */
function question() {
  const { room } = live;
  const asking = room?.requests.map(({ person }) => person) ?? [];
  const watcher = watchers.find(
    ({ person, name, chat }) => name && !chat && !answered.has(person) && !asking.includes(person),
  );
  if (!watcher || room?.status !== "playing") return null;
  const dismiss = () => [answered.add(watcher.person), draw()];
  const actions = [
    { label: "Let in to the chat", onClick: () => [dismiss(), letIn(watcher)] },
    { label: "Not now", onClick: dismiss },
  ];
  return { text: `${watcher.name} is watching.`, actions };
}

function draw() {
  for (const opener of [menuItem, ...openers]) {
    opener.hidden = !watchers.length;
    write(opener, `${watchers.length} watching`);
  }
  const terms = "Watchers see no hand, and hear no chat until you let them in.";
  write(about, watchers.length ? terms : "Nobody is watching now.");
  redraw(list, ...watchers.map(row));
  live.banner("watcher", question());
}

/** @param {Watcher[]} latest */
export function showWatchers(latest) {
  watchers = latest;
  draw();
}

for (const opener of openers) opener.addEventListener("click", open);
// A new socket is sent the list only if somebody is on it.
live.on("open", () => showWatchers([]));
onRoom(draw);
