import { capitalised, cardName, cardsOf, FACE_DOWN, listed, theCards } from "../wording.js";

/** @import { Choice, Decision, Draft, Fact, Factor, GameModule, Tag, Turn, View } from "../types.js" */

/**
 * @typedef {View & {
 *   picker: number | null, blind: string[], bury: string[], called: string | null,
 *   partner: number | null, alone: boolean, under: string | null, leaster: boolean,
 *   moster: boolean, cracker: number | null, recracker: number | null, raised: Factor[],
 *   doublers_waiting: number, points: number[], lonely_buries: string[], multiplier: number,
 *   blitzes: {seat: number, cards: string[]}[]
 * }} SheepsheadView
 */

/** @type {Record<string, string>} */
const DOING = { misdeal: "showing a misdeal", bury: "burying", call: "calling a partner" };
/** @type {Record<string, string>} */
const DECLINING = { pick: "Pass", crack: "No crack", recrack: "No recrack" };

/** @param {number} count Of the blind's cards. */
const inWords = (count) => (count === 2 ? "two" : "four");

/**
 * @param {SheepsheadView} view
 * @param {string[]} legal
 * @param {Draft} draft
 * @returns {Decision}
 */
function decide(view, legal, draft) {
  if (view.phase === "misdeal") {
    const choices = [{ label: "Show them", action: "misdeal" }];
    return { prompt: "Your cards make it a misdeal.", choices };
  }
  if (view.phase === "bury") return bury(view, legal, draft);
  if (view.phase === "call") return call(legal, draft);
  // What is left is a question of yes or no, named after its phase: pick, crack or recrack.
  const choices = [
    { label: DECLINING[view.phase], action: "pass" },
    { label: capitalised(view.phase), action: view.phase },
  ].filter((choice) => legal.includes(choice.action));
  const blitzes = legal
    .filter((action) => action.includes("blitz"))
    .map((action, index) => ({ label: `Blitz ${action.split(" ")[2]}`, action, apart: !index }));
  const offer = blitzes.length ? ` Blitz: ${view.phase}, show two queens and double.` : "";
  return { prompt: question(view, choices.length > 1) + offer, choices: [...choices, ...blitzes] };
}

/**
 * @param {SheepsheadView} view
 * @param {boolean} free Whether both answers are open.
 */
function question(view, free) {
  if (view.phase === "pick") return free ? "Pick up the blind?" : "Everyone passed: you must pick.";
  if (view.phase === "crack") {
    return free ? "Crack, and double the stakes?" : "You are the partner, so you cannot crack.";
  }
  if (view.seat === view.picker) return `{${view.cracker}} cracked. Double the stakes again?`;
  return free
    ? `{${view.cracker}} cracked. Recrack, and show that you are the partner?`
    : "Only the partner may recrack. All are asked, so as not to tell who it is.";
}

/**
 * @param {SheepsheadView} view
 * @param {string[]} legal
 * @param {Draft} draft
 * @returns {Decision}
 */
function bury(view, legal, draft) {
  const action = ["bury", ...draft.cards.toSorted()].join(" ");
  const blind = listed(view.blind.map((card) => `{${card}}`));
  const warns = view.lonely_buries.includes(action);
  return {
    prompt: warns
      ? "That bury leaves you no partner to call: you would have to go alone."
      : `The blind was ${blind}. Choose ${inWords(view.blind.length)} cards to bury.`,
    warns,
    lift: { count: view.blind.length, from: view.cards.map((held) => held.card) },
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
    // Three of them and the word would not fit a phone.
    label: `${calls.size > 2 ? "" : "Call "}{${cardsOf(words)[0]}}`,
    spoken: `Call {${cardsOf(words)[0]}}`,
    ...(words.endsWith("under") ? { stem: words } : { action: words }),
  }));
  const under = choices.some((choice) => choice.stem) ? " with an under card" : "";
  return {
    prompt: calls.size ? `Call a partner${under}, or go alone.` : "You have no partner to call.",
    choices: [...choices, { label: "Go alone", action: "alone", apart: calls.size > 0 }],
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
const queens = (action) => `the ${action.split(" ")[2]} queens`;

/**
 * @param {string} action
 * @param {SheepsheadView} view
 */
function advise(action, view) {
  const [verb, blitz] = action.split(" ");
  if (verb === "call") return `Call ${callWords(action)}`;
  if (verb === "alone") return "Go alone";
  if (verb === "misdeal") return "Show your cards";
  if (verb === "pass" && view.phase !== "pick") return `Do not ${view.phase}`;
  if (blitz === "blitz") return `${capitalised(verb)}, and blitz with ${queens(action)}`;
  return `${capitalised(verb)} ${theCards(cardsOf(action))}`.trim();
}

/**
 * What a pass declined to do: pick, crack or recrack.
 * @param {Turn} bid
 * @param {SheepsheadView} view
 */
function declined(bid, view) {
  const said = view.bids.slice(0, view.bids.indexOf(bid)).map(({ action }) => action.split(" ")[0]);
  return said.includes("crack") ? "recrack" : said.includes("pick") ? "crack" : "pick";
}

/**
 * @param {Turn} bid
 * @param {SheepsheadView} view
 */
function tell(bid, view) {
  const { seat, action } = bid;
  const [verb, blitz] = action.split(" ");
  if (verb === "call") return `{${seat}} called ${callWords(action)}.`;
  if (verb === "alone") return `{${seat}} went alone.`;
  if (verb === "bury") {
    return `{${seat}} buried ${theCards(cardsOf(action)) || `${inWords(view.rest_size)} cards`}.`;
  }
  if (verb === "misdeal") return `{${seat}} showed a misdeal.`;
  if (verb === "pass" && declined(bid, view) !== "pick") {
    return `{${seat}} did not ${declined(bid, view)}.`;
  }
  const shown = blitz === "blitz" ? ` and blitzed with ${queens(action)}: the stakes double` : "";
  return `{${seat}} ${verb}ed${shown}.`;
}

/** @param {SheepsheadView} view */
function notice(view) {
  const blitz = view.blitzes.at(-1);
  if (!blitz || blitz.seat === view.seat || view.trick.length || view.tricks.length) return "";
  return `{${blitz.seat}} blitzed with ${blitz.cards.map((card) => `{${card}}`).join(" ")}.`;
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
  if (view.moster && !before?.moster) lines.push("A moster: whoever takes the most points pays.");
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
  const said = view.bids.findLast((bid) => bid.seat === seat);
  const bidding = view.phase !== "play" && !view.tricks.length;
  const blitz = view.blitzes.find((one) => one.seat === seat);
  /** @type {Tag[]} */
  const shown = [];
  if (seat === view.picker)
    shown.push({ text: wentAlone(view) ? "Alone" : "Picker", kind: "role" });
  if (seat === view.partner) shown.push({ text: "Partner", kind: "role" });
  if (bidding && said?.action === "pass" && seat !== view.picker) {
    shown.push({ text: declined(said, view) === "crack" ? "No crack" : "Pass", kind: "bid" });
  }
  if (seat === view.cracker) shown.push({ text: "Crack", kind: "trouble" });
  if (seat === view.recracker) shown.push({ text: "Recrack", kind: "trouble" });
  if (blitz)
    shown.push({ text: `Blitz ${blitz.cards.map(({ 1: suit }) => `{${suit}}`).join("")}` });
  return shown;
}

/**
 * Where there is no call the picker is always alone, which is not worth a word.
 * @param {SheepsheadView} view
 */
const wentAlone = (view) =>
  view.alone && view.bids.some(({ action }) => /^(call|alone)/.test(action));

/** @param {SheepsheadView} view */
function facts(view) {
  /** @type {Fact[]} */
  const shown = [];
  shown.push({ label: "Trump", value: `Q J {${view.trump}}`, kind: "trump-cards" });
  if (view.leaster) shown.push({ label: "Leaster", value: "Fewest" });
  if (view.moster) shown.push({ label: "Moster", value: "Most pays" });
  if (view.called)
    shown.push({ label: view.under ? "Called under" : "Called", value: `{${view.called}}` });
  const place = "unseen";
  if (view.picker !== null) shown.push({ label: "Picker", value: `{${view.picker}}`, place });
  if (view.called || wentAlone(view)) {
    const unknown = view.alone ? "None" : "Secret";
    const value = view.partner === null ? unknown : `{${view.partner}}`;
    shown.push({ label: "Partner", value, place });
  }
  if (view.multiplier > 1) {
    shown.push({ label: "Stakes", value: `×${view.multiplier}`, place: "score", kind: "raised" });
  }
  if (view.doublers_waiting) {
    shown.push({ label: "Doublers", value: `${view.doublers_waiting} more` });
  }
  return shown;
}

/**
 * @param {SheepsheadView | null} before
 * @param {SheepsheadView} view
 */
function highlight(before, view) {
  const margin = ["no-tricker", "schneider"].find((tag) => view.result?.tags.includes(tag));
  if (margin) return { text: `${capitalised(margin)}!` };
  if (!before || view.result) return null;
  const { partner, picker } = view;
  if (partner !== null && before.partner === null) {
    const text =
      partner === view.seat ? `{${partner}} are the partner` : `The partner is {${partner}}!`;
    return { text, seat: partner };
  }
  if (wentAlone(view) && !before.alone) return { text: `{${picker}} went alone!`, seat: picker };
  if (view.moster && !before.moster) return { text: "A moster!" };
  return view.leaster && !before.leaster ? { text: "A leaster!" } : null;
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
    const hidden = Array(view.rest_size).fill(FACE_DOWN);
    if (view.phase === "pick" || view.phase === "misdeal")
      return { label: "Blind", cards: view.exposed?.aside.Blind ?? hidden };
    if (!["call", "crack", "recrack"].includes(view.phase)) return null;
    return { label: "Bury", cards: view.bury.length ? view.bury : hidden };
  },
  highlight,
  notice,
  markOn: (view, card) => (card === view.under ? "Under" : ""),
  newCards: (view) => (view.phase === "bury" ? view.blind : []),
  cardPoints: (view, seat) => view.points[seat],
};
