// The live page: joins the table to its socket, and is what add-ons import.

import { hearAnnouncements } from "../web/announcement.js";
import { button, element, part } from "../web/elements.js";
import { recall, remember } from "../web/storage.js";
import { levelOffer } from "./bot-level.js";
import { Connection } from "./connection.js";
import { openDialog } from "./dialogs.js";
import { PageControls } from "./page-controls.js";
import { PendingAction } from "./pending-action.js";
import { PreferencesForm } from "./preferences.js";
import { samePoint } from "./progress.js";
import { showRules } from "./rules.js";
import { createTable } from "./table.js";
import { keepAwake } from "./wake-lock.js";

/** @import { Position, Room, State } from "./types.js" */

/** A connection that is back within this many milliseconds is not worth a word. */
const BLIP = 1200;
/** Long enough to see what was led before a forced card goes. */
const BEFORE_FORCED_CARD = 700;
const OFFLINE = "You are offline. Try again once the table is back.";
const DECLINED_ONE_TAP = "declined one tap";

const root = part(document, ".table-layout");
const hintButton = part(root, ".felt-hint");
const plainTitle = document.title;
/** @type {Record<string, ((message: any) => void)[]>} */
const listeners = {};

const connection = new Connection(
  `/ws/t/${root.dataset.code}/`,
  (message) => emit(message.type, message),
  { greeting: "room", pings: true },
);
const pending = new PendingAction((message) => connection.send(message));
const table = createTable(root.querySelector(".felt"), {
  onAct: act,
  onEndEarly: endEarly,
  onRematch: rematch,
  patience: 2,
});
const controls = new PageControls(root, table);

export const live = {
  code: root.dataset.code ?? "",
  table,
  /** @type {Room | null} */
  room: null,
  /** @type {State | null} */
  state: null,
  /** @type {number[]} */
  connected: [],
  /** @type {Promise<unknown>[]} What an add-on must finish before anything is shown or read out. */
  preparing: [],
  /**
   * @param {string} type A socket message's type, or "open", "close" or "shown".
   * @param {(message: any) => void} listener
   */
  on(type, listener) {
    listeners[type] = [...(listeners[type] ?? []), listener];
  },
  /** @param {(slot: HTMLElement, state: State) => void} fill */
  onSummary(fill) {
    table.on("summary", (state) => fill(table.summarySlot, state));
  },
  send: connection.send.bind(connection),
  say: table.say.bind(table),
  announce: table.announce.bind(table),
  addButton: controls.addButton.bind(controls),
  addMenuItem: controls.addMenuItem.bind(controls),
  notify: controls.notify.bind(controls),
  banner: controls.banner.bind(controls),
  cover: controls.cover.bind(controls),
  openDialog,
};

/**
 * @param {string} type
 * @param {unknown} message
 */
function emit(type, message) {
  for (const listener of listeners[type] ?? []) {
    try {
      listener(message);
    } catch (error) {
      reportError(error);
    }
  }
}

// Playing

/** @param {string} action */
function act(action) {
  if (!table.shown || pending.send(action, table.shown)) return;
  table.refuse(OFFLINE);
}

/** @param {"finish" | "skip"} type */
function endEarly(type) {
  const { state } = live;
  if (state?.[type] && !state.view.result) sendOrSay({ type, seq: state.seq });
}

/** @param {object} message */
function sendOrSay(message) {
  if (!connection.send(message)) live.notify(OFFLINE);
}

function rematch() {
  sendOrSay({ type: "rematch" });
}

function newMatch() {
  const { room } = live;
  const word = table.terms.match_word;
  if (!room || room.you === null || !["playing", "finished"].includes(room.status)) return;
  if (room.status === "finished") return rematch();
  if (!room.allows.restart) return live.notify(`A shared table plays its ${word} to the end.`);
  const stay = button("button", () => dialog.close(), "Keep playing");
  const start = button("button primary", () => [dialog.close(), rematch()], `New ${word}`);
  const warning = element("p", "", `The ${word} under way will be left unfinished.`);
  const actions = element("div", "actions", stay, start);
  const dialog = openDialog(`Start a new ${word}?`, element("div", "", warning, actions));
  stay.focus();
}

/** @type {Position | null} */
let hintAskedAt = null;

function askForHint() {
  const { state } = live;
  if (!state?.legal.length || state.to_act === null) return live.notify("Hints are for your turn.");
  hintAskedAt = state;
  sendOrSay({ type: "hint", seq: state.seq });
}

/** Everyone knows that a last card is forced. Any other would tell people so by its speed. */
function playForcedCard() {
  const { shown } = table;
  const [action, ...others] = shown?.legal ?? [];
  if (!shown || others.length || !action?.startsWith("play")) return;
  const people = live.room?.seats.filter((seat) => seat.status !== "bot") ?? [];
  const wanted = table.preferences.play_forced && people.length <= 1;
  if (!wanted && shown.view.cards.length > 1) return;
  const play = () => table.shown && samePoint(shown, table.shown) && table.act(action);
  setTimeout(play, live.room?.pace === "instant" ? 0 : BEFORE_FORCED_CARD);
}

/** A table keeps the pace it was opened with until its player has chosen a speed. */
let paceIsDue = "speedChosen" in root.dataset;

function sendPace() {
  const { room } = live;
  const pace = table.preferences.speed;
  if (!room?.allows.set_pace || room.you === null || room.status === "closed") return;
  if (room.pace === "instant" || room.pace === pace) return;
  paceIsDue = !connection.send({ type: "pace", pace });
}

// What the server says

hearAnnouncements(live.on);

live.on("room", (/** @type {Room} */ room) => {
  live.room = room;
  table.setRoom(room);
  controls.setWaiting(room.status === "waiting");
  hintButton.hidden = !room.hints || room.you === null || room.status === "closed";
  newMatchItem.hidden = !room.allows.restart || room.you === null || room.status === "closed";
  const watching = room.you === null && room.status !== "waiting" && "Watching";
  const about = [watching, room.preset ?? "House rules", room.rated && "Rated"];
  part(root, ".bar-title p").textContent = about.filter(Boolean).join(" · ");
  const closed = { text: "This table is closed.", actions: [{ label: "Home", href: "/" }] };
  live.banner("closed", room.status === "closed" ? closed : null);
  if (Object.keys(room.explained).length) import("./house-rules.js");
  if (paceIsDue) sendPace();
  paceIsDue = false;
  keepAwake(room.status === "playing");
});

live.on("state", (/** @type {State} */ state) => {
  // Where there is no rematch, another match is the same one taken back.
  const jump = !live.room?.allows.rematch && state.match !== (live.state ?? state).match;
  live.state = state;
  pending.saw(state);
  table.show(state, { jump });
  keepAwake(live.room?.status === "playing");
});

live.on("presence", ({ connected }) => {
  live.connected = connected;
  table.setConnected(connected);
});

live.on("hint", async ({ action, why }) => {
  await (table.shown?.legal.length ? null : table.settled());
  if (hintAskedAt && table.shown && samePoint(hintAskedAt, table.shown)) table.suggest(action, why);
});

live.on("error", ({ code, message }) => {
  if (pending.refused(code)) table.refuse(message);
  else if (code !== "stale") live.notify(message);
});

let offlineTimer = 0;
let stalled = false;

/** @param {boolean} waiting */
function showStall(waiting) {
  if (stalled && !waiting) live.announce("The table carries on.");
  stalled = waiting;
  const text = "The table is waiting for the site’s database. Nothing is lost.";
  live.banner("stalled", waiting ? { text } : null);
  if (waiting) live.banner("offline", null);
}

live.on("stalled", (message) => showStall(message.stalled));

live.on("close", () => {
  pending.disconnected();
  const text = "Connection lost. Reconnecting…";
  offlineTimer ||= setTimeout(() => stalled || live.banner("offline", { text }), BLIP);
});

live.on("open", () => {
  clearTimeout(offlineTimer);
  offlineTimer = 0;
  if (controls.shows("offline")) live.announce("Connected.");
  live.banner("offline", null);
  table.retract(OFFLINE);
  controls.retract(OFFLINE);
  showStall(false);
  playForcedCard();
});

live.on("gone", () => {
  clearTimeout(offlineTimer);
  const actions = [{ label: "Home", href: "/" }];
  live.banner("offline", { text: "This table no longer exists.", actions });
});

table.on("shown", (/** @type {State} */ state) => {
  const yourTurn = state.legal.length > 0 && state.view.counts[state.to_act ?? -1] > 1;
  document.title = yourTurn ? `● Your turn · ${plainTitle}` : plainTitle;
  hintButton.ariaDisabled = yourTurn ? null : "true";
  playForcedCard();
  emit("shown", state);
});

// The page's own controls

const preferences = new PreferencesForm((change) => {
  table.setPreferences({ ...table.preferences, ...change });
  if (change.speed) sendPace();
  if (change.play_forced) playForcedCard();
});

table.on("hesitates", () => {
  if (table.preferences.play !== "usual" || recall(DECLINED_ONE_TAP)) return;
  const answer = (/** @type {boolean} */ yes) => () => {
    live.banner("one-tap", null);
    if (yes) preferences.set("play", "tap");
    else remember(DECLINED_ONE_TAP, true);
  };
  const actions = [
    { label: "Yes", onClick: answer(true) },
    { label: "No", onClick: answer(false) },
  ];
  live.banner("one-tap", { text: "Play cards with one tap instead?", actions });
});

live.onSummary((slot, { view }) => {
  live.banner("one-tap", null);
  const { room } = live;
  if (!view.winners.length || !room?.allows.restart || !room.allows.counts) return;
  const offer = levelOffer(room, view, root.dataset.play ?? "");
  if (offer) slot.prepend(offer);
});

const rules = () => showRules(root.dataset.rules ?? "", live.room);
const newMatchItem = live.addMenuItem({
  label: `New ${table.terms.match_word}`,
  onClick: newMatch,
});
live.addMenuItem({
  label: "Preferences",
  onClick: () => openDialog("Preferences", preferences.element),
  group: "you",
});
live.addMenuItem({ label: "Keys", onClick: () => table.keys.list(), group: "more" });
part(root, ".rules-button").addEventListener("click", rules);
hintButton.addEventListener("click", askForHint);
table.keys.add("g", "Get a hint", askForHint, () => !hintButton.hidden);
table.keys.add("n", `New ${table.terms.match_word}`, newMatch);

// Add-ons are modules too, so by this event they have all had their chance to listen.
document.addEventListener("DOMContentLoaded", async () => {
  await Promise.allSettled(live.preparing);
  connection.start();
});
