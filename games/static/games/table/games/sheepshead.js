import { capitalised, cardName, cardsOf, FACE_DOWN, theCards } from "../wording.js";

/** @import { Choice, Decision, Draft, Fact, Factor, GameModule, Tag, Turn, View } from "../types.js" */

/**
 * @typedef {View & {
 *   picker: number | null, blind: string[], bury: string[], called: string | null,
 *   partner: number | null, alone: boolean, under: string | null, leaster: boolean,
 *   cracker: number | null, raised: Factor[], doublers_waiting: number, points: number[],
 *   lonely_buries: string[]
 * }} SheepsheadView
 */

/** @type {Record<string, string>} */
const DOING = { bury: "burying", call: "calling a partner" };

/**
 * @param {SheepsheadView} view
 * @param {string[]} legal
 * @param {Draft} draft
 * @returns {Decision}
 */
function decide(view, legal, draft) {
  if (view.phase === "bury") return bury(view, legal, draft);
  if (view.phase === "call") return call(legal, draft);
  // What is left is a question of yes or no, named after its phase: pick, crack or recrack.
  const choices = [
    { label: "Pass", action: "pass" },
    { label: capitalised(view.phase), action: view.phase, primary: true },
  ].filter((choice) => legal.includes(choice.action));
  return { prompt: question(view, choices.length > 1), choices };
}

/**
 * @param {SheepsheadView} view
 * @param {boolean} free Whether both answers are open.
 */
function question(view, free) {
  if (view.phase === "pick") return free ? "Pick up the blind?" : "Everyone passed: you must pick.";
  if (view.phase === "recrack") return `{${view.cracker}} cracked. Double the stakes again?`;
  return free ? "Crack, and double the stakes?" : "You are the partner, so you cannot crack.";
}

/**
 * @param {SheepsheadView} view
 * @param {string[]} legal
 * @param {Draft} draft
 * @returns {Decision}
 */
function bury(view, legal, draft) {
  const action = ["bury", ...draft.cards.toSorted()].join(" ");
  const warns = view.lonely_buries.includes(action);
  return {
    prompt: warns
      ? "That bury leaves you no partner to call: you would have to go alone."
      : `The blind was {${view.blind[0]}} and {${view.blind[1]}}. Choose two cards to bury.`,
    warns,
    lift: { count: 2, from: legal.flatMap(cardsOf) },
    choices: [
      {
        label: warns ? "Bury anyway" : "Bury",
        action: legal.includes(action) ? action : null,
        primary: true,
      },
    ],
  };
}

/**
 * @param {string[]} legal
 * @param {Draft} draft
 * @returns {Decision}
 */
function call(legal, { stem, cards }) {
  if (stem) {
    const unders = legal.filter((action) => action.startsWith(stem));
    return {
      prompt: `Choose the under card for the {${cardsOf(stem)[0]}}. It is played face down.`,
      lift: { count: 1, from: unders.map((action) => action.slice(-2)) },
      choices: [
        { label: "Back", stem: null },
        { label: "Put under", action: cards.length ? `${stem} ${cards[0]}` : null, primary: true },
      ],
    };
  }
  const calls = new Set(
    legal
      .filter((action) => action !== "alone")
      .map((action) => action.replace(/(under) ..$/, "$1")),
  );
  /** @type {Choice[]} */
  const choices = [...calls].map((words) => ({
    label: `Call {${cardsOf(words)[0]}}`,
    ...(words.endsWith("under") ? { stem: words } : { action: words }),
  }));
  const under = choices.some((choice) => choice.stem) ? " with an under card" : "";
  return {
    prompt: calls.size ? `Call a partner${under}, or go alone.` : "You have no partner to call.",
    choices: [...choices, { label: "Go alone", action: "alone" }],
  };
}

/** @param {string} action */
function callWords(action) {
  const [called, under] = cardsOf(action);
  const words = `the ${cardName(called)}`;
  if (!action.includes("under")) return words;
  return `${words}, with ${under ? `the ${cardName(under)}` : "a card"} under`;
}

/** @param {string} action */
function advise(action) {
  const [verb] = action.split(" ");
  if (verb === "call") return `Call ${callWords(action)}`;
  if (verb === "alone") return "Go alone";
  return `${capitalised(verb)} ${theCards(cardsOf(action))}`.trim();
}

/** @param {Turn} bid */
function tell({ seat, action }) {
  const [verb] = action.split(" ");
  if (verb === "call") return `{${seat}} called ${callWords(action)}.`;
  if (verb === "bury") return `{${seat}} buried ${theCards(cardsOf(action)) || "two cards"}.`;
  return verb === "alone" ? `{${seat}} went alone.` : `{${seat}} ${verb}ed.`;
}

/**
 * @param {SheepsheadView | null} before
 * @param {SheepsheadView} view
 */
function news(before, view) {
  const lines = [];
  if (!before && view.raised.some((factor) => factor.name === "doubler")) {
    lines.push("This hand counts double.");
  }
  if (view.result) return lines;
  if (view.leaster && !before?.leaster) {
    lines.push("A leaster: take a trick, but the fewest points.");
  }
  if (view.partner !== null && view.partner !== before?.partner) {
    lines.push(`The partner is {${view.partner}}.`);
  }
  if (view.alone && view.called && !before?.alone) lines.push("The picker has no partner.");
  if (before?.under === FACE_DOWN && view.under && view.under !== FACE_DOWN) {
    lines.push(`The under card was the ${cardName(view.under)}.`);
  }
  return lines;
}

/**
 * @param {SheepsheadView} view
 * @param {number} seat
 * @returns {Tag[]}
 */
function tags(view, seat) {
  const said = view.bids.filter((bid) => bid.seat === seat).map((bid) => bid.action);
  /** @type {Tag[]} */
  const shown = [];
  if (seat === view.picker) shown.push({ text: "Picker", kind: "role" });
  if (seat === view.picker && view.alone) shown.push({ text: "Alone", kind: "role" });
  if (seat === view.partner) shown.push({ text: "Partner", kind: "role" });
  if (said[0] === "pass") shown.push({ text: "Pass", kind: "bid" });
  if (seat === view.cracker) shown.push({ text: "Crack", kind: "trouble" });
  if (said.includes("recrack")) shown.push({ text: "Recrack", kind: "trouble" });
  return shown;
}

/** @param {SheepsheadView} view */
function facts(view) {
  /** @type {Fact[]} */
  const shown = [];
  if (view.leaster) shown.push({ label: "Leaster", value: "Fewest points" });
  else if (view.picker !== null) shown.push({ label: "Picker", value: `{${view.picker}}` });
  if (view.called) {
    shown.push({ label: "Called", value: `{${view.called}}${view.under ? " under" : ""}` });
  }
  if (view.called || view.alone) {
    const unknown = view.alone ? "None" : "Secret";
    shown.push({ label: "Partner", value: view.partner === null ? unknown : `{${view.partner}}` });
  } else {
    shown.unshift({ label: "Trump", value: "Q, J, {D}" });
  }
  if (view.raised.length) {
    const stake = view.raised.reduce((product, factor) => product * factor.times, 1);
    shown.push({ label: "Stakes", value: `×${stake}`, byScore: true });
  }
  if (view.doublers_waiting) {
    shown.push({ label: "Doublers", value: `${view.doublers_waiting} more`, byScore: true });
  }
  return shown;
}

/** @type {GameModule<SheepsheadView>} */
export default {
  liftsToPlay: false,
  putsAway: ["bury"],
  decide,
  doing: (view) => DOING[view.phase] ?? `deciding whether to ${view.phase}`,
  advise,
  tell,
  news,
  tags,
  facts,
  middle(view) {
    const hidden = [FACE_DOWN, FACE_DOWN];
    if (view.phase === "pick")
      return { label: "Blind", cards: view.exposed?.aside.Blind ?? hidden };
    if (!["call", "crack", "recrack"].includes(view.phase)) return null;
    return { label: "Bury", cards: view.bury.length ? view.bury : hidden };
  },
  emblem: () => null,
  markOn: (view, card) => (card === view.under ? "Under" : card === view.called ? "Called" : ""),
  newCards: (view) => (view.phase === "bury" ? view.blind : []),
  sitsOut: () => false,
  cardPoints: (view, seat) => view.points[seat],
};
