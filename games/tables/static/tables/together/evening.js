// The evening's chips, on the plates of a private table that is past its first session.

import { ask } from "../../web/posting.js";
import { live } from "../live.js";
import { signed } from "../wording.js";

/** @type {Record<string, number>} By person. */
let totals = {};
let seated = "";

async function read() {
  if (live.room?.you === null) return;
  const answer = await ask(`/t/${live.code}/tonight.json`).catch(() => null);
  totals = answer?.totals ?? totals;
  draw();
}

function draw() {
  const notes = live.room?.seats.map(({ person }) =>
    person && person in totals ? `${signed(totals[person])} total` : null,
  );
  live.table.setPlateNotes(notes ?? []);
}

/** @param {import("../types.js").Room} room */
export function showEvening(room) {
  const before = seated;
  seated = [room.match, ...room.seats.map(({ person }) => person)].join();
  draw();
  if (seated !== before) read();
}

live.onSummary(read);
