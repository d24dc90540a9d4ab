// Tells a player the table's house rules: all of them on joining, and each as it first comes into play.

import { button, element, part } from "../web/elements.js";
import { recall, remember } from "../web/storage.js";
import { live } from "./live.js";

/** @import { Room, State } from "./types.js" */

const TOLD = "house rules told";
const MOST_REMEMBERED = 300;

/** @type {string[]} */
const told = recall(TOLD) ?? [];
const list = element("ul", "banner-lines");
const banner = element(
  "div",
  "table-banner house-rules",
  list,
  button("button small", hide, "Got it"),
);
list.tabIndex = 0;
list.ariaLabel = "House rules";
/** @type {{names: string[], hand: string} | null} What the banner says, and in which hand it came. */
let showing = null;

/** @param {State} state */
const handOf = ({ match, view }) => `${match} ${view.hand}`;

/**
 * Whether the rules are someone else's choice. Those are told at each table, and one's own just once.
 * @param {Room} room
 */
const joined = ({ allows, host, you }) => allows.chat && !(allows.hosted && host === you);

/**
 * Whether this is the first time. From now on it is not.
 * @param {Room} room
 * @param {string} what
 */
function isNews(room, what) {
  const key = `${joined(room) ? room.code : room.game} ${what}`;
  if (told.includes(key)) return false;
  told.push(key);
  remember(TOLD, told.slice(-MOST_REMEMBERED));
  return true;
}

/**
 * Adds these rules to whatever is still to be read.
 * @param {Room} room
 * @param {State} state
 * @param {string[]} names
 */
function show(room, state, names) {
  const shown = showing?.names ?? [];
  const added = names.filter((name) => !shown.includes(name));
  if (!added.length) return;
  const lines = added.map((name) =>
    element("li", "", element("b", "", `${room.rules[name]}.`), ` ${room.explained[name]}`),
  );
  list.prepend(...lines);
  if (!showing) part(document, ".table-banners").append(banner);
  showing = { names: [...shown, ...added], hand: handOf(state) };
  for (const line of lines) live.announce(`House rule. ${line.textContent}`);
}

function hide() {
  if (banner.contains(document.activeElement)) part(document, ".felt-prompt").focus();
  banner.remove();
  list.replaceChildren();
  showing = null;
}

function tell() {
  const { room } = live;
  if (!room || room.you === null) return;
  const all = Object.keys(room.explained);
  const greets = () => joined(room) && isNews(room, all.map((name) => room.rules[name]).join());
  // The waiting room has the same lines.
  if (room.status === "waiting") greets();
  const state = /** @type {State | null} */ (live.table.shown);
  if (room.status !== "playing" || !state) return;
  if (showing && showing.hand !== handOf(state)) hide();
  if (greets()) show(room, state, all);
  const news = state.in_play.filter((name) => all.includes(name) && isNews(room, room.rules[name]));
  show(room, state, news);
}

live.on("room", tell);
live.on("shown", tell);
tell();
