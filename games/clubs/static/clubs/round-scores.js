// A round's scores from the keyboard. Each table is sent as it is left, and the server checks it.

import { all, part } from "../web/elements.js";
import { ask, inTurn, messageOf, post } from "../web/posting.js";
import { write } from "../web/redrawing.js";

const LOOK_MS = 4000;
const MOVED = "The seating has changed. Reload this page.";

/** @typedef {{values: Record<string, string>, state: string, words: string}} Row */
/** @typedef {{summary: string, rows: Record<string, Row>}} Sheet */

const form = /** @type {HTMLFormElement} */ (document.getElementById("round-scores"));
const lines = /** @type {HTMLElement[]} */ (all(form, "[data-table]"));
/** Lines with something typed that is not saved. News from the server leaves them alone. */
const unsaved = new Set(lines.filter(({ dataset }) => /wrong|doubted/.test(dataset.state ?? "")));
/** Lines whose latest typing the server has not yet seen. */
const unsent = new Set(lines.slice(0, 0));

/** @param {EventTarget | null} target */
const lineOf = (target) => lines.find((line) => target instanceof Node && line.contains(target));

/**
 * @param {HTMLElement} line
 * @param {{state: string, words: string}} verdict
 */
function mark(line, { state, words }) {
  line.dataset.state = state;
  write(part(line, "[data-said]"), words);
}

/** @param {Sheet} sheet */
function show({ summary, rows }) {
  write(part(form, "[data-summary]"), summary);
  for (const line of lines.filter((one) => !unsaved.has(one))) {
    const row = rows[line.dataset.table ?? ""];
    if (!row || !hasSameSeats(line, row)) {
      mark(line, { state: "wrong", words: MOVED });
      continue;
    }
    for (const box of all(line, ":not([type=checkbox])[name]")) {
      const value = row.values[box.name.replace(/^\d+-/, "")];
      if (box.value !== value) box.value = value;
    }
    mark(line, row);
  }
}

/**
 * @param {HTMLElement} line
 * @param {Row} row
 */
const hasSameSeats = (line, row) =>
  all(line, "[type=hidden]")[0].value.split("|")[0] === row.values.was.split("|")[0];

/** @param {HTMLElement} line */
async function send(line) {
  if (!unsent.delete(line)) return;
  const filled = all(line, ":is(input:not([type=checkbox]), :checked)");
  const fields = Object.fromEntries(filled.map(({ name, value }) => [name, value]));
  try {
    /** @type {Sheet} */
    const sheet = await post(form.action, fields);
    const row = sheet.rows[line.dataset.table ?? ""];
    if (row && /wrong|doubted/.test(row.state)) {
      mark(line, hasSameSeats(line, row) ? row : { state: "wrong", words: MOVED });
      write(part(form, "[data-alert]"), `Table ${line.dataset.table}: ${row.words}`);
    } else if (!unsent.has(line)) unsaved.delete(line);
    // They have typed on since, over a score that is their own.
    else if (row) all(line, "[type=hidden]")[0].value = row.values.was;
    show(sheet);
  } catch (error) {
    unsent.add(line);
    mark(line, { state: "wrong", words: `Not saved yet. ${messageOf(error)}` });
  }
}

/** @param {HTMLInputElement | undefined} box */
function goTo(box) {
  box?.focus();
  box?.select();
}

/** After a table's last score, the next table that has none. @param {HTMLInputElement} box */
function nextAfter(box) {
  const later = all(form, "[data-score-box]").filter(
    (other) => box.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  return later.find((other) => lineOf(other) === lineOf(box) || !other.value);
}

form.addEventListener("input", ({ target }) => {
  const line = lineOf(target);
  if (!line) return;
  unsaved.add(line);
  unsent.add(line);
  const [sure] = all(line, "[type=checkbox]");
  if (target === sure) return inTurn(() => send(line));
  sure.checked = false;
  mark(line, { state: "missing", words: "Not saved yet" });
});

form.addEventListener("focusout", ({ target, relatedTarget }) => {
  const line = lineOf(target);
  if (line && line !== lineOf(relatedTarget)) inTurn(() => send(line));
});

form.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || !(box instanceof HTMLInputElement)) return;
  event.preventDefault();
  const [chooser] = all(form, "[data-go-to]");
  if (box !== chooser) {
    const next = nextAfter(box);
    // Whoever chose this table by its number has a pile of cards in no order.
    const wasChosen = lineOf(box) === lines[Number(chooser.value) - 1];
    return goTo(next && (!wasChosen || lineOf(next) === lineOf(box)) ? next : chooser);
  }
  const line = lines[Number(chooser.value) - 1];
  goTo(line ? all(line, "[data-score-box]")[0] : chooser);
});

async function keepLooking() {
  // A table that could not be sent is tried again, unless it is being typed in.
  for (const line of [...unsent].filter((one) => !one.matches(":focus-within"))) {
    await inTurn(() => send(line));
  }
  if (!document.hidden) await inTurn(() => ask(form.action).then(show, () => {}));
  setTimeout(keepLooking, LOOK_MS);
}

setTimeout(keepLooking, LOOK_MS);
goTo(all(form, "[data-table]:not([data-state=saved]) [data-score-box]")[0]);
